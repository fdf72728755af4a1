from dataclasses import dataclass

from campaigns.web.panels import Panel
from rules import checks
from rules.abilities import ability_label, ability_name, training_label
from rules.character import Ability, Training
from rules.derive import Derived
from rules.phrases import Phrase
from rules.rolls import D20Test, Edge
from rules.senses import senses_of
from rules.skills import PASSIVE_SKILLS, Skill
from sheets.character.abilities.forms import LISTS, skills_in_order, ticked
from sheets.core.screens import SheetAlone, sheet_alone


@dataclass(frozen=True)
class Roll:
    """A button that rolls one of `checks.named_test`."""

    name: str
    label: Phrase
    bonus: int
    edge: Edge | None
    training: Training | None

    @classmethod
    def of(cls, name: str, test: D20Test, training: Training = Training.NONE) -> "Roll":
        edge = None if test.edge == Edge.NORMAL else test.edge
        trained = None if training == Training.NONE else training
        return cls(name, test.label, test.bonus.value, edge, trained)

    @property
    def spoken(self) -> list[Phrase]:
        """What the marks on the button stand for."""
        training = [training_label(self.training)] if self.training else []
        return [self.label, *training, *([self.edge.label] if self.edge else [])]


def _can_roll(screen: SheetAlone) -> bool:
    return screen.can_edit and not screen.sheet.is_dead


def save_of(derived: Derived, ability: Ability) -> Roll:
    test = checks.saving_throw(derived, ability)
    return Roll.of(f"save.{ability}", test, checks.save_training(derived, ability))


def check_of(derived: Derived, ability: Ability) -> Roll:
    return Roll.of(f"check.{ability}", checks.ability_check(derived, ability))


def skill_of(derived: Derived, skill: Skill) -> Roll:
    training = checks.check_training(derived, derived.character.skills.get(skill, Training.NONE))
    return Roll.of(f"skill.{skill}", checks.skill_check(derived, skill), training)


@sheet_alone
def initiative(screen: SheetAlone) -> Panel:
    test = checks.initiative(screen.sheet.derived)
    return screen.panel(
        "character/abilities/_initiative.html",
        can_roll=_can_roll(screen),
        formula=test.formula,
        edge=Roll.of("initiative", test).edge,
        inspired=screen.sheet.record.inspiration,
    )


@sheet_alone
def scores(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    tiles = [
        {
            "label": ability_label(each),
            "name": ability_name(each),
            "why": f"score.{each},check.{each},save.{each}",
            "score": derived.scores[each].value,
            "adjusted": derived.scores[each].value != derived.character.scores[each],
            "check": check_of(derived, each),
            "save": save_of(derived, each),
        }
        for each in Ability
    ]
    return screen.panel(
        "character/abilities/_scores.html",
        can_roll=_can_roll(screen),
        tiles=tiles,
        proficiency=derived.proficiency.value,
        initiative=Roll.of("initiative", checks.initiative(derived)),
        penalty_die=derived.exhaustion.penalty_die,
    )


@sheet_alone
def skills(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    rolls = [(skill_of(derived, each), ability_label(each.ability)) for each in skills_in_order()]
    return screen.panel(
        "character/abilities/_skills.html",
        can_roll=_can_roll(screen),
        rolls=rolls,
        passives=[
            (f"passive.{each}", each.label, checks.passive_score(derived, each).value)
            for each in PASSIVE_SKILLS
        ],
        senses=senses_of(derived.character, derived.effects),
    )


@sheet_alone
def proficiencies(screen: SheetAlone) -> Panel:
    record = screen.sheet.record
    lists = [
        (str(label), [str(each) for each in ticked(name, stored).values()])
        for name, (label, _options) in LISTS.items()
        if (stored := getattr(record, name))
    ]
    return screen.panel(
        "character/abilities/_proficiencies.html",
        lists=lists,
        languages=record.languages,
        others=record.other_proficiencies,
        natural_armor=record.natural_armor,
        crit_from=screen.sheet.derived.crit_from.value,
    )
