"""The SRD's conditions, grouped by what they do to speed and rolls."""

from enum import StrEnum

from rules.character import Character, Life
from rules.phrases import Phrase


class Condition(StrEnum):
    BLINDED = "blinded"
    CHARMED = "charmed"
    DEAFENED = "deafened"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"

    @property
    def label(self) -> Phrase:
        return Phrase(f"condition.{self}")


Group = frozenset[Condition]

AUTOMATIC_CRITICALS: Group = frozenset({Condition.PARALYZED, Condition.UNCONSCIOUS})
FAILS_STR_AND_DEX_SAVES: Group = AUTOMATIC_CRITICALS | {Condition.PETRIFIED, Condition.STUNNED}
CANNOT_ACT: Group = FAILS_STR_AND_DEX_SAVES | {Condition.INCAPACITATED}
CANNOT_MOVE: Group = FAILS_STR_AND_DEX_SAVES | {Condition.GRAPPLED, Condition.RESTRAINED}
EASY_TO_HIT: Group = FAILS_STR_AND_DEX_SAVES | {Condition.BLINDED, Condition.RESTRAINED}
HINDERS_CHECKS: Group = frozenset({Condition.FRIGHTENED, Condition.POISONED})
HINDERS_ATTACKS: Group = HINDERS_CHECKS | {Condition.BLINDED, Condition.PRONE, Condition.RESTRAINED}
HINDERS_DEX_SAVES: Group = frozenset({Condition.RESTRAINED})
UNSEEN: Group = frozenset({Condition.INVISIBLE})
ON_THE_GROUND: Group = frozenset({Condition.PRONE, Condition.UNCONSCIOUS})

_BY_NAME = {str(condition): condition for condition in Condition}


def conditions_of(character: Character) -> Group:
    """The known conditions that are set, and unconscious for anyone who is down."""
    found = frozenset(_BY_NAME[name] for name in character.conditions if name in _BY_NAME)
    return found if character.vitals.life == Life.CONSCIOUS else found | {Condition.UNCONSCIOUS}


def causes(conditions: Group, group: Group) -> list[Phrase]:
    """The labels of those conditions that belong to the group."""
    return [condition.label for condition in sorted(conditions & group)]


def effects(condition: Condition) -> list[Phrase]:
    """What the sheet applies by itself while the condition lasts."""
    groups = (
        (CANNOT_ACT, Phrase("condition_effect.cannot_act")),
        (CANNOT_MOVE, Phrase("condition_effect.cannot_move")),
        (FAILS_STR_AND_DEX_SAVES, Phrase("condition_effect.fails_saves")),
        (HINDERS_CHECKS, Phrase("condition_effect.checks")),
        (HINDERS_ATTACKS, Phrase("condition_effect.attacks")),
        (HINDERS_DEX_SAVES, Phrase("condition_effect.dex_saves")),
        (EASY_TO_HIT, Phrase("condition_effect.easy_to_hit")),
        (UNSEEN, Phrase("condition_effect.unseen")),
    )
    return [effect for group, effect in groups if condition in group]
