"""Short, long and full rests, one hit die at a time.

Every step returns the whole character and saves nothing, so `finish` is its own preview.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.character import Ability, Character, Life, RestKind, Vitals
from rules.checks import recovery_save
from rules.derive import Derived
from rules.dice import check_faces
from rules.dying import determine_if_dying, wake
from rules.effects.applying import EffectStep
from rules.figures import Figure
from rules.healing import heal, recover
from rules.hit_points import dice_spent
from rules.phrases import Phrase, Refusal
from rules.rolls import D20Test
from rules.vitals import Change, require_alive, require_exhausted


@dataclass(frozen=True)
class RestRule:
    label: Phrase
    takes: Phrase
    recovery_dc: int | None  # None: no hit dice are spent, because all comes back
    levels: int  # of exhaustion removed at most; Durable adds one
    halves_back: int  # hit dice that return, in halves of the character's level
    overnight: bool  # returns spell slots, ends temporary HP and outlasts being stable


RESTS: Mapping[RestKind, RestRule] = {
    RestKind.SHORT: RestRule(Phrase("rest.short"), Phrase("rest.short_takes"), 15, 1, 0, False),
    RestKind.LONG: RestRule(Phrase("rest.long"), Phrase("rest.long_takes"), 10, 2, 1, True),
    RestKind.FULL: RestRule(Phrase("rest.full"), Phrase("rest.full_takes"), None, 0, 2, True),
}


@dataclass(frozen=True)
class Rest:
    """A rest in progress."""

    kind: RestKind
    levels_removed: int = 0


@dataclass(frozen=True)
class RestStep:
    character: Character
    rest: Rest | None  # None: it is over, or could not begin
    told: tuple[Phrase, ...]


@dataclass(frozen=True)
class Returning:
    dice: tuple[int, ...]  # their sides, largest first
    wasted: int  # would return, had they been spent


def start(derived: Derived, kind: RestKind, faces: Sequence[int] = ()) -> RestStep:
    """`faces` answers `dying.owed_dice`. They stand even if the rest then cannot begin."""
    found = determine_if_dying(derived, faces)
    character = replace(derived.character, vitals=found.vitals)
    if found.vitals.life in (Life.DYING, Life.DEAD):
        return RestStep(character, None, (*found.told, Phrase("rest.cannot_begin")))
    told = (*found.told, Phrase("rest.began", rest=RESTS[kind].label))
    return RestStep(character, Rest(kind), told)


def level_cap(derived: Derived, kind: RestKind) -> int:
    return RESTS[kind].levels + derived.has("durable")


def check_healing(derived: Derived, rest: Rest, sides: int) -> None:
    """Refuses what `spend_to_heal` would, before any die is rolled."""
    _check_spending(derived, rest, sides)
    if derived.vitals.hp >= derived.max_hp.value:
        raise Refusal("rest.hp_full")


def hit_die_healing(derived: Derived, sides: int, face: int) -> Figure:
    check_faces([sides], [face])
    con = derived.modifiers[Ability.CON]
    figure = Figure.base(face, Phrase("rest.hit_die", sides=sides)).add(con, Phrase("ability.con"))
    if derived.has("durable"):
        return figure.at_least(max(2, 2 * con), Phrase("rest.durable"))
    return figure.at_least(0, Phrase("limit.lowest"))


def besides_a_hit_die(derived: Derived) -> list[EffectStep]:
    """What heals along with one, as a Song of Rest. Nothing is rolled for the unhurt."""
    hurt = derived.vitals.hp < derived.max_hp.value
    return derived.effects.steps(["hit_die"]) if hurt else []


def spend_to_heal(derived: Derived, rest: Rest, sides: int, face: int) -> RestStep:
    check_healing(derived, rest, sides)
    healing = hit_die_healing(derived, sides, face).value
    told = Phrase("rest.spent_to_heal", sides=sides, face=face, healing=healing)
    return _spend(derived, rest, sides, heal(derived, healing).after(told))


def recovery_test(derived: Derived, rest: Rest, sides: int) -> D20Test:
    """The save to roll. Refuses what `spend_to_recover` would, before any die is rolled."""
    dc = _check_spending(derived, rest, sides)
    require_exhausted(derived)
    cap = level_cap(derived, rest.kind)
    if rest.levels_removed >= cap:
        raise Refusal("rest.cap_reached", count=cap)
    return recovery_save(derived, dc)


def spend_to_recover(derived: Derived, rest: Rest, sides: int, *, made: bool) -> RestStep:
    """`made` is the player's word, `Rolled.passed` or `D20Test.passes(total)`."""
    recovery_test(derived, rest, sides)
    change = recover(derived, made=made).after(Phrase("rest.spent_to_recover", sides=sides))
    return _spend(derived, replace(rest, levels_removed=rest.levels_removed + made), sides, change)


def returning_dice(derived: Derived, kind: RestKind, picked: Sequence[int] = ()) -> Returning:
    """The `picked` sides come back first, then the largest of the others."""
    allowance = -(-derived.level * RESTS[kind].halves_back // 2)
    spent = Counter({pool.sides: pool.spent for pool in derived.hit_dice})
    if len(picked) > allowance or not Counter(picked) <= spent:
        raise Refusal("rest.bad_pick", most=min(allowance, spent.total()))
    others = sorted((spent - Counter(picked)).elements(), reverse=True)
    dice = sorted([*picked, *others][:allowance], reverse=True)
    return Returning(tuple(dice), wasted=allowance - len(dice))


def finish(derived: Derived, rest: Rest, picked: Sequence[int] = ()) -> RestStep:
    _check_resting(derived)
    rule = RESTS[rest.kind]
    returning = returning_dice(derived, rest.kind, picked).dice
    change = _rested_vitals(derived, rest.kind)
    character = replace(derived.character, vitals=change.vitals, pact_slots_used=0)
    told = [Phrase("rest.ended", rest=rule.label), *change.told]
    for sides in returning:
        character = _mark(character, sides, -1)
    if returning:
        dice = [f"{count}d{sides}" for sides, count in Counter(returning).items()]
        told.append(Phrase("rest.dice_back", dice=dice))
    if (pact := derived.pact_slots) and pact.left < pact.maximum:
        told.append(Phrase("rest.pact_slots_back", count=pact.maximum - pact.left))
    if rule.overnight:
        character = replace(character, slots_used={})
        if used := sum(slots.maximum - slots.left for slots in derived.spell_slots):
            told.append(Phrase("rest.slots_back", count=used))
    return RestStep(character, None, tuple(told))


def _rested_vitals(derived: Derived, kind: RestKind) -> Change:
    vitals = derived.vitals
    if not RESTS[kind].overnight:
        return Change(vitals)
    ended = [Phrase("rest.temp_hp_ended")] if vitals.temp_hp else []
    if kind == RestKind.FULL:
        hp = derived.rested_max_hp.value
        return Change(Vitals(hp=hp), (*ended, Phrase("rest.all_back", hp=hp)))
    change = wake(derived) if vitals.life == Life.STABLE else Change(vitals)
    return Change(replace(change.vitals, temp_hp=0), (*ended, *change.told))


def _check_resting(derived: Derived) -> None:
    require_alive(derived)
    if derived.vitals.life == Life.DYING:
        raise Refusal("rest.dying", name=derived.character.name)


def _check_spending(derived: Derived, rest: Rest, sides: int) -> int:
    """Returns the rest's recovery DC."""
    _check_resting(derived)
    dc = RESTS[rest.kind].recovery_dc
    if dc is None:
        raise Refusal("rest.no_dice_needed")
    if not any(pool.sides == sides and pool.left for pool in derived.hit_dice):
        raise Refusal("rest.no_die_left", sides=sides)
    return dc


def _spend(derived: Derived, rest: Rest, sides: int, change: Change) -> RestStep:
    character = _mark(replace(derived.character, vitals=change.vitals), sides, 1)
    return RestStep(character, rest, change.told)


def _mark(character: Character, sides: int, spent: int) -> Character:
    """Spends one die, or returns one, in the first class that can."""
    classes = list(character.classes)
    index = next(
        index
        for index, each in enumerate(classes)
        if each.hit_die == sides and 0 <= dice_spent(each) + spent <= each.level
    )
    classes[index] = replace(classes[index], hit_dice_spent=dice_spent(classes[index]) + spent)
    return replace(character, classes=tuple(classes))
