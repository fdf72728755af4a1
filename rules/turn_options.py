"""All that a character could do in a turn, each with the action that it takes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import lru_cache

from rules import casting, charges, item_spells, magic_items, spell_effects, summaries
from rules.adjustments import magic_works
from rules.attacks import Attack, attacks_of, carried_weapons
from rules.checks import spell_attack
from rules.defense import saving_attack
from rules.derive import Derived
from rules.dice import Dice
from rules.effects import costs, running
from rules.effects.applying import Held
from rules.effects.model import Trigger
from rules.features import Listed, features_of
from rules.forcing import Force, forces_of
from rules.measures import seconds
from rules.phrases import Phrase
from rules.rolls import D20Test
from rules.spells import HEALING, KnownSpell
from rules.things import Thing, walk

_DC_BASE = 8
_ONE_FIGHT = 60  # seconds
_SHARED_OUT = ("feature.pool", "feature.slot_levels")


class Cost(StrEnum):
    ACTION = "action"
    BONUS = "bonus"
    REACTION = "reaction"
    OTHER = "other"


# In this order, since the later words are parts of the earlier.
_WORDS = {
    "bonus": Cost.BONUS,
    **dict.fromkeys(("reaction", "reaktion"), Cost.REACTION),
    **dict.fromkeys(("action", "aktion"), Cost.ACTION),
}


class Rank(IntEnum):
    """How likely a turn is to need it, the likeliest first."""

    LEAD = 0
    WEAPON = 1
    FEATURE = 2
    FIGHTING_SPELL = 3
    SPARE = 4
    UTILITY = 5
    LAST_RESORT = 6


@dataclass(frozen=True)
class Casting:
    id: str
    test: D20Test | None
    dice: str
    save: str
    level: int  # of the slot that would be offered first
    concentration: bool
    item: Phrase | None
    charges: int | None  # those that the item has left
    counter: Listed | None  # of a feature that pays for it


@dataclass(frozen=True)
class Use:
    """Of a feature, of an effect, or of both where the one is all that the other does."""

    feature: Listed | None = None
    held: Held | None = None  # what it starts
    force: Force | None = None
    counter: Listed | None = None  # what pays for the effect
    at: str = ""  # see `running.before_starting`

    @property
    def counted(self) -> Listed | None:
        """The feature, if it has uses of its own."""
        return self.feature if self.feature and self.feature.maximum else None

    @property
    def name(self) -> str:
        """The catalogue's, of the counter or else of the effect."""
        if self.counted:
            return self.counted.feature.key
        if self.held:
            return self.held.effect.key.partition(":")[2]
        return self.feature.key if self.feature else ""

    @property
    def at_once(self) -> bool:
        """Whether one tap is all that it takes."""
        if self.held:
            return not self.force and running.needs_no_choice(self.held.effect)
        # Points and slot levels have to be shared out first.
        detail = self.counted.detail if self.counted else None
        shared = isinstance(detail, Phrase) and detail.code in _SHARED_OUT
        return self.counted is not None and not shared


@dataclass(frozen=True)
class Gear:
    id: str
    left: int | None
    healing: str = ""
    to_draw: bool = False


@dataclass(frozen=True)
class Option:
    key: str  # holds no id, so that it outlasts a new copy of the thing, and an export
    label: Phrase
    cost: Cost
    rank: Rank
    what: Attack | Casting | Use | Gear
    worth: tuple[int, ...] = ()  # within its rank, the greater first
    at_will: bool = False  # it deals damage and uses nothing up
    spent: bool = False


@lru_cache(maxsize=256)
def cost_of(time: str) -> Cost:
    """From a casting time. An imported one may go on, as in "1 reaction, which you take…"."""
    text = time.casefold()
    return next((cost for word, cost in _WORDS.items() if word in text), Cost.OTHER)


def cost_key(name: str) -> str:
    """Where a sheet's marks hold what its player says that a feature or an attack takes."""
    return f"cost:{name}"


def attack_key(name: str) -> str:
    return f"attack:{name}"


def options_of(
    derived: Derived, book: Sequence[KnownSpell], marks: Mapping[str, str] | None = None
) -> list[Option]:
    ready = [*(known for known in book if known.ready), *item_spells.usable(derived)]
    spells = [_spell(derived, known) for known in ready]
    uses = (_behind(each, spells) for each in _uses(derived, marks or {}))
    return [*_attacks(derived, marks or {}), *spells, *uses, *_gear(derived)]


def _behind(use: Option, spells: Sequence[Option]) -> Option:
    """A counter that only pays for a spell is shown on that spell."""
    counter = use.what.counted if isinstance(use.what, Use) else None
    payers = (each.what.counter for each in spells if isinstance(each.what, Casting))
    return replace(use, rank=Rank.LAST_RESORT) if counter and counter in payers else use


def usable_things(derived: Derived) -> list[Thing]:
    """Those that take an action. A beast's gear has melded."""
    things = walk(() if derived.form else derived.character.things)
    return [each for each in things if _cost_of_thing(each) != Cost.OTHER and _is_ready(each)]


def _is_ready(thing: Thing) -> bool:
    return magic_works(thing) and (thing.worn or not (thing.weapon or thing.armor))


def _cost_of_thing(thing: Thing) -> Cost:
    if magic_items.is_potion(thing):
        return Cost.ACTION
    return cost_of(summaries.action_of_item(*summaries.keys_of(thing)))


def _twice_the_mean(dice: Dice) -> int:
    return dice.total(dice.best_faces) + dice.total([1] * len(dice.sides))


def _attacks(derived: Derived, marks: Mapping[str, str]) -> Iterator[Option]:
    names = {each.id: each.name for each in derived.character.things}
    names |= {each.id: each.name for each in derived.character.attacks}
    seen: list[tuple[str, Attack]] = []
    for attack in attacks_of(derived):
        grip = attack.key.removeprefix(attack.thing_id) if attack.thing_id else ""
        key = attack_key(names.get(attack.thing_id or attack.key, attack.key) + grip)
        # Two daggers are one choice.
        figures = key, replace(attack, key="", thing_id="")
        if figures in seen:
            continue
        seen.append(figures)
        damage = attack.damage or Dice()
        rank = Rank.SPARE if grip not in ("", "-off") else Rank.WEAPON
        if not (attack.thing_id or attack.key in names or damage.terms or derived.form):
            rank = Rank.LAST_RESORT
        worth = attack.test.bonus.value, _twice_the_mean(damage) * attack.count
        cost = Cost.BONUS if grip == "-off" else Cost.ACTION
        if not attack.thing_id:
            cost = cost_of(marks.get(cost_key(key), cost))
        # Extra Attack belongs to the Attack action.
        shown = attack if cost == Cost.ACTION else replace(attack, count=1, along=())
        yield Option(key, attack.label, cost, rank, shown, worth, at_will=rank == Rank.WEAPON)


def _spell(derived: Derived, known: KnownSpell) -> Option:
    spell, way = known.spell, casting.way_to_cast(derived, known)
    cast = casting.cast_at(derived, known, way.level)
    test, bonus = None, 0
    if spell.attack:
        test = spell_attack(derived, cast.caster, casting.facts_of(spell))
        bonus = test.bonus.value
    elif spell.save:
        # A save counts as the worse bet, since it cannot be a critical hit.
        test, bonus = saving_attack(derived, cast.caster.dc), cast.caster.dc.value - _DC_BASE - 1
    thing = known.item.thing if known.item else None
    what = Casting(
        known.id,
        test,
        cast.formula,
        "" if spell.attack else spell.save,
        way.level,
        spell.needs_concentration,
        thing.label if thing else None,
        charges.left(thing) if thing else None,
        way.counter,
    )
    at_will = spell.harms and not (spell.level or thing)
    cost = cost_of(spell.casting_time or "action")
    worth = spell.effect == HEALING, spell.level, spell.harms
    return Option(
        f"spell:{spell.key or spell.name}" + (f"/{thing.name}" if thing else ""),
        spell.label,
        cost,
        _rank_of_spell(known, cost),
        what,
        (bonus, _twice_the_mean(cast.dice or Dice()) * cast.beams) if at_will else worth,
        at_will,
        spent=not way.open,
    )


def _rank_of_spell(known: KnownSpell, cost: Cost) -> Rank:
    """One damaging cantrip is enough, and that one leads."""
    spell = known.spell
    if cost == Cost.OTHER:
        return Rank.LAST_RESORT
    if spell.harms and not (spell.level or known.item):
        return Rank.UTILITY
    if spell.harms or spell.restores or cost != Cost.ACTION:
        return Rank.FIGHTING_SPELL
    if not (spell.save or spell_effects.effects_in(known)):
        return Rank.UTILITY
    is_brief = (seconds(spell.duration) or 0) <= _ONE_FIGHT
    return Rank.FIGHTING_SPELL if is_brief else Rank.SPARE


def _uses(derived: Derived, marks: Mapping[str, str]) -> Iterator[Option]:
    by_origin: dict[str, list[Use]] = {}
    forcing = ((each.held, each) for each in forces_of(derived))
    for held, force in (*((each, None) for each in running.to_start(derived)), *forcing):
        counter = costs.counter_for(derived, held.effect, held.origin_id)
        use = Use(None, held, force, counter, running.before_starting(derived, held))
        by_origin.setdefault(held.origin_id, []).append(use)

    for listed in features_of(derived):
        own = by_origin.pop(listed.feature.id or listed.feature.name, [])
        time = marks.get(cost_key(listed.feature.name)) or summaries.action_of_feature(listed.key)
        yield from _of_feature(derived, listed, own, cost_of(time))
    for thing in derived.character.things:
        if own := by_origin.pop(thing.id or thing.name, []):
            yield from _effects(f"item:{thing.name}", _cost_of_thing(thing), own)
    # What anyone can do, and a class's features that an older sheet does not list yet.
    for use in by_origin.get("", ()):
        assert use.held
        kind, _, name = use.held.effect.key.partition(":")
        time = summaries.action_of_feature(name.partition("/")[0]) if kind == "feature" else kind
        option = _use(use.held.effect.key, use.held.label, cost_of(time), use)
        yield option if kind == "feature" else replace(option, rank=Rank.SPARE)


def _of_feature(derived: Derived, listed: Listed, own: list[Use], cost: Cost) -> Iterator[Option]:
    key = f"feature:{listed.key or listed.feature.name}"
    if not listed.maximum and own:
        yield from _effects(key, cost, [replace(each, feature=listed) for each in own])
    elif len(own) == 1 and (own[0].counter == listed or running.on_its_counter(derived, listed)):
        yield _use(key, listed.label, cost, replace(own[0], feature=listed))
    elif listed.maximum or cost != Cost.OTHER or _rides_on_rolls(derived, listed):
        yield _use(key, listed.label, cost, Use(listed))
        yield from _effects(f"{key}/effect", cost, own)


def _rides_on_rolls(derived: Derived, listed: Listed) -> bool:
    origin = listed.feature.id or listed.feature.name
    own = (each for each in derived.effects.held if each.origin_id == origin)
    return any(each.effect.trigger == Trigger.ROLL for each in own)


def _effects(key: str, cost: Cost, uses: list[Use]) -> Iterator[Option]:
    for place, use in enumerate(uses):
        assert use.held
        yield _use(f"{key}/{place}" if place else key, use.held.label, cost, use)


def _use(key: str, label: Phrase, cost: Cost, use: Use) -> Option:
    counted, payer = use.counted is not None, use.counted or use.counter
    points = use.held.effect.points if use.held and not counted else 1
    rank = Rank.FEATURE if counted or use.held or cost != Cost.ACTION else Rank.SPARE
    spent = payer is not None and payer.left < points
    worth = counted, bool(use.held), use.counted.maximum if use.counted else 0
    return Option(key, label, cost, rank, use, worth, spent=spent)


def _gear(derived: Derived) -> Iterator[Option]:
    """The first stack of each name. What casts or starts something is listed as that."""
    starts = {each.origin_id for each in running.startable(derived.effects.held)}
    found: dict[str, Option] = {}
    for thing in usable_things(derived):
        if not (thing.spells or thing.id in starts):
            left = thing.quantity if thing.uses is None else thing.uses
            rank = Rank.SPARE if thing.healing else Rank.UTILITY
            key, gear = f"item:{thing.name}", Gear(thing.id, left, thing.healing)
            option = Option(key, thing.label, _cost_of_thing(thing), rank, gear, spent=not left)
            found.setdefault(key, option)
    for thing in carried_weapons(derived):
        key, gear = f"draw:{thing.name}", Gear(thing.id, None, to_draw=True)
        label = Phrase("turn.draw", weapon=thing.label)
        found.setdefault(key, Option(key, label, Cost.OTHER, Rank.SPARE, gear))
    return iter(found.values())
