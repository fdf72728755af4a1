"""The players roll: defense rolls for attacks on them, saving attacks for their targets' saves."""

from dataclasses import replace
from enum import StrEnum

from rules import conditions
from rules.criticals import is_critical
from rules.derive import Derived
from rules.effects.applying import Facts
from rules.effects.model import Mode, Trigger
from rules.figures import Figure
from rules.phrases import Phrase
from rules.rolls import D20Test, Edge, Offer, Rolled, with_edge

OPPOSED_BASE = 22
_SWAPPED = {
    Edge.NORMAL: Edge.NORMAL,
    Edge.ADVANTAGE: Edge.DISADVANTAGE,
    Edge.DISADVANTAGE: Edge.ADVANTAGE,
}


class Outcome(StrEnum):
    """What becomes of an attack, whoever rolled for it."""

    AVOIDED = "avoided"
    HIT = "hit"
    CRITICAL = "critical"

    @property
    def label(self) -> Phrase:
        return Phrase(f"outcome.{self}")


def defense_roll(
    derived: Derived,
    attack_bonus: int | None = None,
    attacker: Edge = Edge.NORMAL,
    *,
    adjacent: bool = True,
) -> D20Test:
    """With a secret `attack_bonus` the test has no DC. `adjacent` is within 5 feet."""
    facts = ["adjacent"] if adjacent else []
    bonus = derived.apply(derived.ac, "defense", facts=facts)
    test = _opposed(derived, Phrase("roll.defense"), bonus, attack_bonus, attacker)
    test = derived.effects.roll(test, "defense", facts=facts)
    offers = derived.effects.offers("defense", "ac", facts=facts)
    return replace(test, offers=tuple(each for each in offers if not _begins_elsewhere(each)))


def is_reaction(offer: Offer) -> bool:
    return offer.effect.trigger == Trigger.REACTION and not offer.running


def _begins_elsewhere(offer: Offer) -> bool:
    """As Reckless Attack, which is chosen at an attack and only then hinders the defense."""
    effect = offer.effect
    attacks = "attack" in effect.targets
    return attacks and effect.trigger == Trigger.ROLL and effect.seconds > 0 and not offer.running


def defense_outcome(rolled: Rolled, crit_from: int = 20) -> Outcome | None:
    """None when only the GM, who knows the bonus, can tell."""
    if rolled.face == 20:
        return Outcome.AVOIDED
    if is_critical(rolled.face, crit_from, defending=True):
        return Outcome.CRITICAL
    if rolled.test.dc is None:
        return None
    return Outcome.AVOIDED if rolled.passed else Outcome.HIT


def hits_are_critical(states: conditions.Group, *, adjacent: bool = True) -> bool:
    """Against the helpless. Such a critical hit was not rolled, so it earns no MegaCrit die."""
    return adjacent and bool(states & conditions.AUTOMATIC_CRITICALS)


def blunted_by(derived: Derived) -> Phrase | None:
    """What makes an ordinary hit of each critical one, rolled or not. It still hits."""
    return next(iter(derived.effects.causes(Mode.GRANT, "trait.takes_no_criticals")), None)


def saving_attack(
    derived: Derived,
    spell_dc: Figure,
    save_bonus: int | None = None,
    target: Edge = Edge.NORMAL,
    facts: Facts = (),
) -> D20Test:
    """It lands when the roll has `passed`; 1 and 20 mean nothing special."""
    facts = tuple(facts)
    bonus = derived.apply(spell_dc, "saving_attack", facts=facts)
    test = _opposed(derived, Phrase("roll.saving_attack"), bonus, save_bonus, target)
    return derived.effects.roll(test, "saving_attack", facts=facts)


def attack_outcome(rolled: Rolled, ac: int | None = None, crit_from: int = 20) -> Outcome | None:
    """Of a character's own attack. None when it depends on an unknown AC."""
    if rolled.face == 1:
        return Outcome.AVOIDED
    if is_critical(rolled.face, crit_from):
        return Outcome.CRITICAL
    if ac is None:
        return None
    return Outcome.HIT if rolled.total >= ac else Outcome.AVOIDED


def face_needed(test: D20Test) -> int | None:
    """The lowest d20 that passes, before any other dice. Above 20 when none does."""
    return None if test.dc is None else max(1, test.dc - test.bonus.value)


def face_to_defend(test: D20Test, crit_from: int = 20) -> int | None:
    """As `face_needed`, but a 20 always defends and a critical hit never does."""
    needed = face_needed(test)
    return None if needed is None else min(20, max(needed, OPPOSED_BASE - crit_from))


def _opposed(
    derived: Derived, label: Phrase, bonus: Figure, their_bonus: int | None, their_edge: Edge
) -> D20Test:
    penalized = derived.house_rules.penalty_on_player_rolls
    test = D20Test(
        label,
        bonus,
        penalty_die=derived.exhaustion.penalty_die if penalized else None,
        dc=None if their_bonus is None else OPPOSED_BASE + their_bonus,
    )
    return with_edge(test, _SWAPPED[their_edge], Phrase("roll.opponent", edge=their_edge.label))
