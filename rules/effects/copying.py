"""What an effect can be copied from, and the copy."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules import magic_items, spells
from rules.catalogue import mundane
from rules.class_features import all_features
from rules.conditions import Condition
from rules.effects import catalogue
from rules.effects.model import Effect, Trigger
from rules.phrases import Phrase, named
from rules.search import ranked


@dataclass(frozen=True)
class Model:
    """Something to start from."""

    key: str
    label: Phrase
    effects: tuple[Effect, ...]
    aliases: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        own = [str(each) for each in self.label.values.values()] or [self.key.partition(":")[2]]
        return [*own, *self.aliases]


def patterns() -> list[Model]:
    found = ((key, catalogue.effects_of(key)) for key in _keys("pattern"))
    return [Model(key, effects[0].label, effects) for key, effects in found]


def all_models() -> Iterator[Model]:
    yield from patterns()
    known = {
        **{f"feature:{each.key}": (each.label, each.names) for each in all_features()},
        **{f"spell:{s.key}": (s.label, spells.names_of(s)) for s in spells.all_spells()},
        **{f"item:{each.key}": (each.label, each.names) for each in mundane()},
        **{f"item:{each.key}": (each.label, each.names) for each in magic_items.all_items()},
        **{f"condition:{each}": (each.label, ()) for each in Condition},
    }
    for key in (key for kind in ("feature", "spell", "item", "condition") for key in _keys(kind)):
        label, names = known.get(key) or (
            named(key.partition(":")[2].replace("-", " ").title()),
            (),
        )
        yield Model(key, label, catalogue.effects_of(key), names)


def search(query: str, own: Sequence[Model]) -> list[Model]:
    """Without a query, the table's own and the patterns."""
    if not query.strip():
        return [*own, *patterns()]
    return ranked(query, [*own, *all_models()], lambda model: model.names)


def copied(effects: Sequence[Effect], stem: str) -> tuple[Effect, ...]:
    """With keys of their own, so that they count beside the originals."""
    keys = {each.key: f"own:{stem}/{place}" for place, each in enumerate(effects)}
    return tuple(
        replace(each, key=f"own:{stem}/{place}", needs=keys.get(each.needs or " ", each.needs))
        for place, each in enumerate(effects)
    )


def as_cast(effect: Effect) -> Effect:
    """Knowing a spell does nothing, so what is always on elsewhere starts when this is cast."""
    return replace(effect, trigger=Trigger.STARTED) if effect.trigger == Trigger.ALWAYS else effect


def joined(had: Iterable[Effect], new: Iterable[Effect]) -> tuple[Effect, ...]:
    """Both lists as one. A new effect takes the place of an old one with its key."""
    return tuple({each.key or id(each): each for each in (*had, *new)}.values())


def _keys(kind: str) -> list[str]:
    return [f"{kind}:{key}" for key in catalogue.keys_of(kind)]
