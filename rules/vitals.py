"""What every change to hit points and exhaustion shares, and gaining or losing levels.

Each transition takes a `Derived` and returns a `Change`. To chain two, use `Derived.with_vitals`.
"""

from dataclasses import dataclass, replace

from rules.character import Feature, Life, Vitals
from rules.derive import Derived
from rules.dice import LARGEST_NUMBER
from rules.exhaustion import DEADLY_LEVEL, exhaustion_at
from rules.hit_points import exhausted_maximum
from rules.phrases import Phrase, Refusal


@dataclass(frozen=True)
class Change:
    """The new vitals, and what happened on the way."""

    vitals: Vitals
    told: tuple[Phrase, ...] = ()
    spent: tuple[Feature, ...] = ()  # the features that paid for it, as they are now

    def after(self, *told: Phrase) -> "Change":
        return replace(self, told=(*told, *self.told))


def life_label(life: Life) -> Phrase:
    return Phrase(f"life.{life}")


def require_alive(derived: Derived) -> None:
    if derived.vitals.life == Life.DEAD:
        raise Refusal("dying.is_dead", name=derived.character.name)


def check_amount(amount: int) -> None:
    if not 0 <= amount <= LARGEST_NUMBER:
        raise Refusal("hp.bad_amount", most=LARGEST_NUMBER)


def die(vitals: Vitals, cause: Phrase) -> Change:
    dead = replace(vitals, life=Life.DEAD, hp=0, temp_hp=0, death_saves_owed=0, tough_saves_owed=0)
    return Change(dead, (cause,))


def afresh(vitals: Vitals, life: Life, hp: int) -> Vitals:
    """In a new state, with the tallies and the round count cleared."""
    vitals = replace(vitals, stable_for=0, waking_hours=0)
    return replace(
        vitals, life=life, hp=hp, successes=0, failures=0, rounds_down=0, death_saves_owed=0
    )


def settle(derived: Derived) -> Change:
    """Cut HP to the maximum. Call it after anything that may have lowered that."""
    return _cut(derived.vitals, derived.max_hp.value)


def gain_exhaustion(derived: Derived, levels: int = 1) -> Change:
    """With Tough, each new level waits for `settle_tough_save`."""
    require_alive(derived)
    if not 1 <= levels <= DEADLY_LEVEL:
        raise Refusal("exhaustion.bad_level", lowest=1, most=DEADLY_LEVEL)
    vitals = derived.vitals
    if derived.has("tough"):
        waiting = replace(vitals, tough_saves_owed=vitals.tough_saves_owed + levels)
        return Change(waiting, (Phrase("exhaustion.tough_owed"),))
    return _move_to(derived, vitals, vitals.exhaustion + levels)


def require_tough_save(derived: Derived) -> None:
    if not derived.vitals.tough_saves_owed:
        raise Refusal("exhaustion.no_tough_save")


def settle_tough_save(derived: Derived, *, made: bool) -> Change:
    """The save is `checks.tough_save`."""
    require_tough_save(derived)
    vitals = replace(derived.vitals, tough_saves_owed=derived.vitals.tough_saves_owed - 1)
    if made:
        return Change(vitals, (Phrase("exhaustion.tough_made"),))
    return _move_to(derived, vitals, vitals.exhaustion + 1).after(Phrase("exhaustion.tough_failed"))


def require_exhausted(derived: Derived) -> None:
    require_alive(derived)
    if not derived.vitals.exhaustion:
        raise Refusal("exhaustion.none", name=derived.character.name)


def lose_exhaustion(derived: Derived) -> Change:
    require_exhausted(derived)
    return _move_to(derived, derived.vitals, derived.vitals.exhaustion - 1)


def _move_to(derived: Derived, vitals: Vitals, level: int) -> Change:
    exhaustion = exhaustion_at(level)
    told = Phrase("exhaustion.changed", before=vitals.exhaustion, after=exhaustion.level)
    vitals = replace(vitals, exhaustion=exhaustion.level)
    if exhaustion.dead:
        return die(vitals, Phrase("exhaustion.died")).after(told)
    return _cut(vitals, exhausted_maximum(derived.rested_max_hp, exhaustion).value).after(told)


def _cut(vitals: Vitals, maximum: int) -> Change:
    if vitals.hp <= maximum:
        return Change(vitals)
    return Change(replace(vitals, hp=maximum), (Phrase("hp.cut", maximum=maximum),))
