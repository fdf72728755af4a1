import pytest

from rules import checks
from rules.skills import Skill
from sheets.table.demo.cast import thing
from tests.character.characters.routes import edit


def test_a_skill_is_rolled_with_armor_and_exhaustion_and_says_so(table):
    table.give(table.hero, thing("chain-mail", worn=True))
    table.set(exhaustion=1, skills={"stealth": "expert"})
    asked = table.owner.tap("roll-check", table.hero, what="skill.stealth")
    assert asked["Haversack-Outcome"] == "ask"
    table.owner.do("roll-check", table.hero, what="skill.stealth", **{"die.test": [18, 11, 3]})
    said = table.said()
    assert "Hilda, Stealth: 11 + 7 − 3 = 15" in said
    assert "Disadvantage: Chain Mail." in said


def test_a_save_that_a_condition_fails_asks_for_no_die(table):
    table.set(conditions=["stunned"])
    table.owner.do("roll-check", table.hero, what="save.dex")
    assert table.said() == "Hilda, DEX save: fails without a roll (Stunned)."


def test_training_changes_one_skill_and_leaves_the_others(table):
    table.gm.do("edit-skills", table.hero, **edit(arcana=("none", "half")))
    table.owner.do("edit-skills", table.hero, **edit(perception=("none", "expert")))
    derived = table.sheet().derived
    assert checks.skill_check(derived, Skill.ARCANA).bonus.value == 1
    assert checks.passive_score(derived, Skill.PERCEPTION).value == 16
    table.owner.do("edit-skills", table.hero, **edit(arcana=("half", "none")))
    assert table.sheet().record.skills == {"perception": "expert"}


def test_defenses_typed_on_the_sheet_reach_the_rules(table):
    changes = edit(
        natural_armor=(0, 13),
        resistances=("", ["fire", "cold"]),
        armor_training=(["light", "medium", "heavy", "shield"], []),
        crit_from=(20, 19),
    )
    table.owner.do("edit-proficiencies", table.hero, **changes)
    assert "AC: 11 → 14." in table.said()
    character = table.sheet().character
    assert (character.resistances, character.armor_training) == ({"fire", "cold"}, set())
    assert table.sheet().derived.crit_from.value == 19


def test_the_sheet_says_why_a_species_has_no_darkvision(table):
    table.owner.do("edit-character", table.hero, **edit(species=("Human", "Elf")))
    page = table.reader.open("sheet", table.hero).text
    assert "Low-light vision 30 ft" in page
    assert "By house rule" in page


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("score.str", "modifier is +3"),
        ("check.dex", "d20+1"),
        ("save.con", "d20+5"),
        ("skill.athletics", "d20+3"),
        ("initiative", "d20+1"),
        ("passive.insight", "Insight, passive"),
        ("proficiency", "level 5"),
        ("critical", "on the sheet"),
    ],
)
def test_each_number_explains_itself(table, name, shown):
    assert shown in table.sheet_reader.open("explain", table.hero, name).text
    assert table.owner.open("explain", table.hero, name + "x").status_code in (404, 422)
