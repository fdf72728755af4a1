"""Paying for an effect, and fixing its values at the moment that it begins."""

from dataclasses import replace

from rules import charges, features
from rules.character import Character, Feature
from rules.derive import Derived
from rules.effects import formula
from rules.effects.applying import Held
from rules.effects.model import OWN_COUNTER, SLOT, VALUED, Change, Effect, Mode, Running
from rules.effects.reading import LONGEST_TIME
from rules.figures import Figure
from rules.phrases import Phrase, Refusal
from rules.spell_slots import mark_slot
from rules.things import Thing

# These are the bearer's, or are known only at the roll.
_LATE = frozenset({"now", "weapon"})


def counter_for(derived: Derived, effect: Effect, origin_id: str) -> features.Listed | None:
    """The counter that pays. None too where it has no limit, as Rage at level 20."""
    for each in features.counters_of(derived):
        is_own = effect.cost == OWN_COUNTER and origin_id in (each.feature.id, each.feature.name)
        if is_own or (effect.cost and effect.cost == each.key):
            return each
    things = derived.character.things if effect.cost == OWN_COUNTER else ()
    return next((_charges_of(each) for each in things if each.id == origin_id), None)


def _charges_of(thing: Thing) -> features.Listed | None:
    """`pay` only checks these. `charges.spent` takes them."""
    left = charges.left(thing)
    if left is None:
        return None
    most = max(left, thing.max_uses or 0)
    counter = Feature(thing.name, used=most - left, id=thing.id)
    return features.Listed(counter, thing.label, None, "", Figure(most), None)


def pay(derived: Derived, effect: Effect, origin_id: str = "", slot: str = "") -> Character:
    """`slot` is the key of a pool of spell slots."""
    character = derived.character
    if effect.cost == SLOT:
        return mark_slot(character, slot, 1)
    counter = counter_for(derived, effect, origin_id)
    if counter is None:
        endless = any(each.key == effect.cost and not each.removed for each in character.features)
        if effect.cost and effect.cost != OWN_COUNTER and not endless:
            raise Refusal("effect.no_counter")
        return character
    return features.with_spent(character, counter, effect.points)


def numbers_for(derived: Derived, held: Held, **more: int) -> dict[str, int]:
    """What the formulas of this effect can name."""
    return {**derived.effects.numbers, **held.numbers, **more}


def begun(derived: Derived, held: Held, **more: int) -> Running:
    """With its caster's values, so that it needs nothing of them from now on."""
    numbers = numbers_for(derived, held, **more)

    def fixed(change: Change) -> Change:
        late = change.mode not in VALUED - {Mode.BASE} or _LATE & {*formula.names_in(change.value)}
        return (
            change if late else replace(change, value=str(formula.work_out(change.value, numbers)))
        )

    name, name_de = _names(held.label)
    changes = tuple(map(fixed, held.effect.changes))
    effect = replace(held.effect, changes=changes, name=name, name_de=name_de)
    if effect.damage and not effect.save:
        effect = replace(effect, damage=str(formula.work_out(effect.damage, numbers)))
    times = max(0, formula.work_out(effect.longer, numbers).modifier)
    seconds = min(effect.seconds * times, LONGEST_TIME)
    return Running(replace(effect, seconds=seconds, longer="1"), seconds)


def _names(label: Phrase) -> tuple[str, str]:
    return str(label.values.get("english", "")), str(label.values.get("german", ""))
