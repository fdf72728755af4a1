"""The SRD's conditions, grouped by what their effects do."""

from enum import StrEnum

from rules.character import Character, Life
from rules.effects.catalogue import effects_of
from rules.effects.model import Mode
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


def _those_that(target: str, mode: Mode, *when: str) -> Group:
    return frozenset(
        condition
        for condition in Condition
        for effect in effects_of(f"condition:{condition}")
        for change in effect.changes
        if target in change.targets and (change.mode, change.when) == (mode, when)
    )


AUTOMATIC_CRITICALS = _those_that("trait.helpless", Mode.GRANT)
FAILS_STR_AND_DEX_SAVES = _those_that("save.str", Mode.FAIL)
CANNOT_ACT = _those_that("trait.cannot_act", Mode.GRANT)
CANNOT_MOVE = _those_that("speed", Mode.AT_MOST)
EASY_TO_HIT = _those_that("defense", Mode.DISADVANTAGE)
HINDERS_CHECKS = _those_that("checks", Mode.DISADVANTAGE)
HINDERS_ATTACKS = _those_that("attack", Mode.DISADVANTAGE)
HINDERS_DEX_SAVES = _those_that("save.dex", Mode.DISADVANTAGE)
UNSEEN = _those_that("attack", Mode.ADVANTAGE)
ON_THE_GROUND = _those_that("defense", Mode.ADVANTAGE, "!adjacent")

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
