"""Relentless Rage: a CON save in place of falling, harder with each try until a rest."""

from dataclasses import dataclass, replace

from rules import checks
from rules.character import Ability, Feature
from rules.damage import take_damage
from rules.derive import Derived
from rules.phrases import Phrase
from rules.rolls import D20Test

TRAIT = "trait.fights_on"
FIRST_DC = 10
HARDER_BY = 5


@dataclass(frozen=True)
class Stand:
    label: Phrase
    feature: Feature  # its `used` are the tries since the last rest

    def save(self, derived: Derived) -> D20Test:
        dc = FIRST_DC + HARDER_BY * self.feature.used
        return replace(checks.saving_throw(derived, Ability.CON, dc), label=self.label)

    @property
    def tried(self) -> Feature:
        return replace(self.feature, used=self.feature.used + 1)


def against(derived: Derived, damage: int) -> Stand | None:
    """The stand that this damage calls for, if its save would decide anything."""
    by_id = {each.id or each.name: each for each in derived.character.features}
    for step in derived.effects.steps([TRAIT]):
        if take_damage(derived, damage, stand=step.why) != take_damage(derived, damage):
            return Stand(step.why, by_id.get(step.held.origin_id, Feature("")))
    return None


def tried_since_resting(derived: Derived) -> list[Feature]:
    ids = {each.origin_id for each in derived.effects.held if TRAIT in each.effect.targets}
    return [each for each in derived.character.features if each.used and each.id in ids]
