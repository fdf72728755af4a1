"""Effects that run: on whom they can start, how long they last, and what ends them."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from rules.character import RestKind
from rules.clock import DAY, HOUR, MINUTE
from rules.conditions import Condition, Group
from rules.derive import Derived
from rules.effects import formula
from rules.effects.applying import Effects, Held
from rules.effects.catalogue import effects_of, keys_of
from rules.effects.costs import counter_for, numbers_for
from rules.effects.gathering import of_conditions, of_running, strength
from rules.effects.model import (
    OWN_COUNTER,
    ROUND,
    SLOT,
    Change,
    Effect,
    End,
    Mode,
    Reach,
    Running,
    Trigger,
)
from rules.features import Listed
from rules.phrases import Phrase, Refusal

MOST_ON_ONE = 30
_UNITS = (("day", DAY), ("hour", HOUR), ("minute", MINUTE))


@dataclass(frozen=True)
class Timer:
    """The time left of an effect, or of concentration, which its caster bears."""

    caster_id: str | None
    bearer_id: str
    left: int


def seconds_in_a_turn(
    timer: Timer, ended: str, begun: str, have_turns: Set[str], *, new_round: bool
) -> int:
    """A round passes as the caster's turn begins, and less than a round goes as it ends.

    Without a caster it passes as the bearer's turn ends, so that each round costs them a turn.
    """
    if (timer.caster_id or timer.bearer_id) not in have_turns:
        return ROUND if new_round else 0
    if timer.caster_id is None:
        return ROUND if timer.bearer_id == ended else 0
    if timer.caster_id == begun or (timer.caster_id == ended and timer.left < ROUND):
        return ROUND
    return 0


def to_start(derived: Derived) -> list[Held]:
    """All that a button starts. Spells are cast, and what forces a save is a saving attack."""
    actions = (effect for key in keys_of("action") for effect in effects_of(f"action:{key}"))
    own = [each for each in startable(derived.effects.held) if not comes_with_a_rest(each.effect)]
    return [
        *(each for each in own if not (each.effect.save and reaches_monsters(each.effect))),
        *(Held(each, each.label) for each in actions),
    ]


def comes_with_a_rest(effect: Effect) -> bool:
    """Free, and of use to hit dice alone: it needs no button, and starts with a short rest."""
    return effect.targets == {"hit_die"} and not effect.cost


def on_its_counter(derived: Derived, listed: Listed) -> Held | None:
    """What a use of this counter is for, if that is one effect."""
    own = [each for each in to_start(derived) if each.origin_id == listed.feature.id]
    pays = len(own) == 1 and own[0].effect.cost in ("", OWN_COUNTER, listed.key)
    return own[0] if pays else None


def started_by_using(derived: Derived, listed: Listed) -> Held | None:
    """What one use starts at once. Whoever cannot act only counts it, unless it would heal."""
    held = on_its_counter(derived, listed)
    if held and derived.has("cannot_act") and not held.effect.heals:
        return None
    if held and needs_no_choice(held.effect) and held.effect.points <= listed.left:
        return held
    return None


def before_starting(derived: Derived, held: Held) -> str:
    """What starting it moves on from, so that a double tap starts it once.

    Blank for what is only paid for, as Metamagic: there every tap counts.
    """
    effect = held.effect
    if not (effect.changes or effect.seconds or effect.heals):
        return ""
    counter = counter_for(derived, effect, held.origin_id)
    runs = (each.id for each in derived.character.running if each.effect.key == effect.key)
    return "-".join([str(counter.left if counter else 0), *runs])


def needs_no_choice(effect: Effect) -> bool:
    return effect.reach == Reach.SELF and effect.cost != SLOT


def startable(held: Iterable[Held]) -> list[Held]:
    """Several of one feature or spell are its variants, of which one is chosen."""
    return [each for each in held if each.effect.trigger == Trigger.STARTED and not each.running]


def reaches_companions(effect: Effect) -> bool:
    return effect.reach in (Reach.COMPANIONS, Reach.ANYONE)


def reaches_monsters(effect: Effect) -> bool:
    return effect.reach in (Reach.MONSTERS, Reach.ANYONE)


def most_of(derived: Derived, held: Held, slot: int = 0) -> int:
    numbers = numbers_for(derived, held, slot=slot)
    return max(1, formula.work_out(held.effect.most, numbers).modifier)


def check_targets(derived: Derived, held: Held, slot: int, companions: int, monsters: int) -> None:
    effect = held.effect
    if (companions and not reaches_companions(effect)) or (
        monsters and not reaches_monsters(effect)
    ):
        raise Refusal("running.out_of_reach", what=held.label)
    if companions + monsters > (most := most_of(derived, held, slot)):
        raise Refusal("spell.too_many_targets", name=held.label, most=most)


def supersedes(new: Running, old: Running) -> bool:
    """Of two from one caster. A stronger one stays, and counts for as long as it lasts."""
    return new.effect.key == old.effect.key and strength(new)[0] >= strength(old)[0]


def ended_by_rest(effect: Effect, rest: RestKind) -> bool:
    return End.SHORT_REST in effect.ends or (
        End.LONG_REST in effect.ends and rest != RestKind.SHORT
    )


def time_left(seconds: int) -> Phrase:
    """Rounded up, in the largest unit of which more than one is left."""
    unit, size = next((each for each in _UNITS if seconds > each[1]), ("round", ROUND))
    if unit == "minute" and seconds == HOUR:
        unit, size = "hour", HOUR
    return Phrase(f"measure.{unit}", count=-(-seconds // size))


def imposing(condition: Condition | None, name: str, note: str, seconds: int) -> Effect:
    """One of the SRD's conditions, one of the table's own, or the first under another name."""
    rolls = ("attack", "spell_attack", "defense", "saving_attack", "checks", "saves")
    changes = [Change((f"condition.{condition}",), Mode.GRANT)] if condition else []
    changes += [Change(rolls, Mode.NOTE, note=note)] if note else []
    key = f"imposed:own/{name.casefold()}" if name else f"imposed:{condition}"
    return Effect(tuple(changes), key, name, seconds=seconds)


def imposed_by(effect: Effect) -> list[Condition]:
    granted = {t for change in effect.changes if change.mode == Mode.GRANT for t in change.targets}
    return [each for each in Condition if f"condition.{each}" in granted] if granted else []


def on_a_monster(running: Sequence[Running], conditions: Set[Condition]) -> Effects:
    """As the monster has them, before they are turned round for the player's roll."""
    first: dict[str, Held] = {}
    for each in of_running(running):
        first.setdefault(each.effect.key, each)
    own = Effects.of(first.values())
    imposed = set(own.granted("condition")) - set(own.granted("condition", Mode.IMMUNE))
    every = sorted({*conditions, *map(Condition, imposed)})
    effects = Effects.of([*own.held, *of_conditions(every)])
    effects = effects.knowing((*every, *(f"running:{key}" for key in first)))
    return effects.knowing(effects.granted("trait"))


def conditions_in(effects: Effects) -> Group:
    return frozenset(each for each in Condition if each in effects.facts)
