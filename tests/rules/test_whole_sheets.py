"""Four characters, each number worked by hand from the SRD."""

from dataclasses import dataclass, replace

import pytest

from rules import catalogue, checks, creation
from rules.character import Ability, Casting, ClassLevel, Feature, RestKind, Training
from rules.derive import derive
from rules.features import counters_of, in_step
from rules.house_rules import HouseRules
from rules.senses import senses_of
from rules.skills import PASSIVE_SKILLS, Skill

P, E, H = Training.PROFICIENT, Training.EXPERT, Training.HALF


def build(species, classes, scores, base_hp, skills, worn=(), **changes):
    levels = [c if isinstance(c, ClassLevel) else creation.class_level(*c) for c in classes]
    new = creation.new_character("Ada", species, levels, dict(zip(Ability, scores, strict=True)), 1)
    things = tuple(replace(catalogue.make(key, new.size), worn=True) for key in worn)
    character = replace(new, base_hp=base_hp, skills=new.skills | skills, things=things, **changes)
    features = in_step(derive(character, HouseRules()))
    return derive(replace(character, features=features), HouseRules())


@dataclass
class Worked:
    derived: object
    modifiers: tuple
    proficiency: int
    saves: tuple
    skills: tuple  # alphabetically, from Acrobatics
    passives: tuple  # Perception, Investigation, Insight
    initiative: int
    ac: int
    speed: int
    max_hp: int
    slot_limit: int
    hit_dice: list
    counters: dict
    senses: list


SHORT, LONG = RestKind.SHORT, RestKind.LONG
SHEETS = {
    "fighter 3, warlock 2": Worked(
        build(
            *("Human", [("Fighter", 3), ("Warlock", 2)], (16, 10, 14, 8, 12, 15)),
            10 + 6 + 6 + 5 + 5,
            {"athletics": P, "perception": P},
            ("chain-mail", "shield"),
            tough=True,
        ),
        *((3, 0, 2, -1, 1, 2), 3, (6, 0, 5, -1, 1, 2)),
        (0, 1, -1, 6, 2, -1, 1, 2, -1, 1, -1, 4, 2, 2, -1, 0, 0, 1),
        *((14, 9, 11), 0, 18, 30, 52, 21, [(10, 3), (8, 2)]),
        {"Second Wind": (1, SHORT), "Action Surge": (1, SHORT)},
        [],
    ),
    "sorcerer 5, warlock 3": Worked(
        build(
            *("Tiefling", [("Sorcerer", 5), ("Warlock", 3)], (8, 14, 14, 11, 10, 18)),
            6 + 4 * 4 + 3 * 5,
            {"arcana": P, "deception": P},
            ("leather-armor",),
            other_darkvision=120,
        ),
        *((-1, 2, 2, 0, 0, 4), 3, (-1, 2, 5, 0, 0, 7)),
        (2, 0, 3, -1, 7, 0, 0, 4, 0, 0, 0, 0, 4, 4, 0, 2, 2, 0),
        *((10, 10, 10), 2, 13, 30, 53, 20, [(8, 3), (6, 5)]),
        {
            "Sorcery Points": (5, LONG),
            "Infernal Legacy: Hellish Rebuke": (1, LONG),
            "Infernal Legacy: Darkness": (1, LONG),
        },
        [("sense.low_light", 30), ("sense.darkvision", 120)],
    ),
    "wizard 20": Worked(
        build(
            *("Elf", [("Wizard", 20)], (8, 16, 14, 20, 13, 10)),
            6 + 19 * 4,
            {"arcana": P, "investigation": P},
        ),
        *((-1, 3, 2, 5, 1, 0), 6, (-1, 3, 2, 11, 7, 0)),
        (3, 1, 11, -1, 0, 5, 1, 0, 11, 1, 5, 7, 0, 0, 5, 3, 3, 1),
        *((17, 21, 11), 3, 13, 30, 122, 20, [(6, 20)]),
        {"Arcane Recovery": (1, LONG), "Signature Spells": (2, SHORT)},
        [("sense.low_light", 30)],
    ),
    "homebrew 9": Worked(
        build(
            "Lizardfolk",
            [ClassLevel("Witch hunter", 9, 10, casting=Casting.THIRD, spell_ability=Ability.WIS)],
            (12, 18, 9, 10, 14, 7),
            10 + 8 * 6,
            {"stealth": E, "history": H, "insight": P},
            saves=frozenset({Ability.DEX, Ability.WIS}),
            natural_armor=13,
            speed=35,
            features=(Feature("Grit", maximum=3, restored_by=SHORT),),
        ),
        *((1, 4, -1, 0, 2, -2), 4, (1, 8, -1, 0, 6, -2)),
        (4, 2, 0, 1, -2, 2, 6, -2, 0, 2, 0, 2, -2, -2, 0, 4, 12, 2),
        *((12, 10, 16), 4, 17, 35, 49, 19, [(10, 9)]),
        {"Grit": (3, SHORT)},
        [],
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_every_derived_number_is_the_one_worked_by_hand(name):
    derived = SHEETS[name].derived
    assert SHEETS[name] == Worked(
        derived,
        tuple(checks.ability_check(derived, each).bonus.value for each in Ability),
        derived.proficiency.value,
        tuple(checks.saving_throw(derived, each).bonus.value for each in Ability),
        tuple(checks.skill_check(derived, each).bonus.value for each in Skill),
        tuple(checks.passive_score(derived, each).value for each in PASSIVE_SKILLS),
        checks.initiative(derived).bonus.value,
        derived.ac.value,
        derived.speed.value,
        derived.max_hp.value,
        derived.carrying.limit.value,
        [(pool.sides, pool.total) for pool in derived.hit_dice],
        {each.feature.name: (each.maximum, each.restored_by) for each in counters_of(derived)},
        [(each.label.code, each.label.values["feet"]) for each in senses_of(derived.character)],
    )


def test_a_second_class_teaches_only_its_multiclass_proficiencies():
    character = build("Human", [("Wizard", 1), ("Fighter", 1)], (10,) * 6, 10, {}).character
    assert character.armor_training == {"light", "medium", "shield"}
    assert {"simple", "martial"} <= character.weapon_training
    assert character.saves == {Ability.INT, Ability.WIS}


def test_another_species_brings_its_own_resistance_in_place_of_the_last():
    tiefling = SHEETS["sorcerer 5, warlock 3"].derived.character
    dwarf = creation.with_species(tiefling, "Zwergin")
    assert (tiefling.resistances, dwarf.resistances) == ({"fire"}, {"poison"})
    assert "warhammer" in dwarf.weapon_training
    assert all(catalogue.find(key) for key in dwarf.weapon_training - {"simple"})
