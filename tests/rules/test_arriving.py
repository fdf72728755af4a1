from dataclasses import replace

import pytest

from rules import beginnings, catalogue, creation, levelling, options, spells, starting_scores
from rules.character import Ability, Feature, Training
from rules.derive import derive
from rules.gains import gains_and_losses
from rules.house_rules import HouseRules
from rules.open_choices import as_finished, class_skills, open_choices, spells_to_choose, untrained
from rules.spells import KnownSpell
from rules.spells_known import as_learned


def hero(species="Human", **levels):
    classes = [creation.class_level(name, level) for name, level in levels.items()]
    return creation.new_character("A", species, classes, dict.fromkeys(Ability, 14), None)


def of(character):
    return derive(character, HouseRules())


def subclassed(character, name):
    return replace(character, classes=(replace(character.classes[0], subclass=name),))


def missing(character, book=(), settled=()):
    return {c.key: c.missing for c in open_choices(of(character), book, dict(settled))}


def known(key, **changes):
    return KnownSpell(replace(spells.find(key), **changes))


@pytest.mark.parametrize(
    ("character", "counts"),
    [
        (hero(Rogue=6), {"skills": 6, "expertise": 4, "improvement": 1, "subclass-rogue": 1}),
        (hero(Fighter=1, Rogue=1, Paladin=2), {"skills": 5, "fighting-style": 2, "expertise": 2}),
        (subclassed(hero(Fighter=10), "Champion"), {"fighting-style": 2, "improvement": 3}),
        (subclassed(hero("Halbelfe", Bard=3), "Lore"), {"skills": 10, "spells-bard": 6}),
        (subclassed(hero(Druid=3), "Land"), {"cantrips-druid": 3, "circle-spells": 1}),
        (hero(Warlock=5), {"pact-boon": 1, "eldritch-invocations": 3, "cantrips-warlock": 3}),
        (hero(Sorcerer=10), {"metamagic": 3}),
        (hero("High Elf", Wizard=3), {"spells-wizard": 10, "species-cantrip": 1, "skills": 4}),
    ],
)
def test_what_each_class_subclass_and_species_leaves_open(character, counts):
    assert missing(character).items() >= counts.items()


def test_a_homebrew_class_has_only_its_backgrounds_skills_open():
    character = hero(Witch=4)
    witch = replace(character.classes[0], spell_ability=Ability.WIS)
    assert missing(replace(character, classes=(witch,))) == {"skills": 2}
    assert beginnings.equipment_for(character) == []


def test_what_is_on_the_sheet_or_was_settled_is_not_open():
    skills = {"athletics": Training.PROFICIENT, "arcana": Training.HALF}
    paladin = replace(hero(Paladin=5), skills=skills, features=(Feature("Defense"),))
    settled = {"equipment": 1, "subclass-paladin": 1, "improvement": 1}
    assert missing(paladin, [known("bless")], settled) == {"skills": 3, "spells-paladin": 3}
    assert class_skills(paladin)[1] == 1 and len(untrained(paladin)) == 17
    assert missing(paladin, settled=as_finished(of(paladin))) == {}


def test_a_finished_sheet_is_asked_only_about_a_species_that_is_in_doubt():
    def asked(species, **changes):
        return len(open_choices(of(replace(hero(species, Bard=3), **changes)), (), None))

    assert [asked("Human"), asked(""), asked("Waldelf"), asked("Moth")] == [0, 0, 0, 1]
    assert asked("Waldelf", species_darkvision=False) == 1


def test_each_class_chooses_spells_as_if_it_were_the_only_one():
    derived = of(hero("High Elf", Warlock=3, Cleric=1))
    book = [known("bless")]
    choices = {each.key: each for each in open_choices(derived, book, {})}

    def offered(key):
        return spells_to_choose(derived, book, choices[key])

    assert {each.level for each in offered("spells-warlock")} == {1, 2}
    assert {each.level for each in offered("spells-cleric")} == {1}
    assert "bless" not in [each.key for each in offered("spells-cleric")]
    assert {(each.level, each.ability) for each in offered("species-cantrip")} == {(0, "int")}


def test_a_spell_is_learned_unprepared_only_past_a_limit_that_it_counts_towards():
    cleric = of(hero(Cleric=1))
    book = [known(key) for key in ("bless", "bane", "command")]
    assert as_learned(cleric, book[:2], known("sanctuary")).prepared
    assert not as_learned(cleric, book, known("sanctuary")).prepared
    assert as_learned(cleric, book, known("guidance")).prepared
    assert as_learned(of(hero(Sorcerer=1)), book, known("sleep")).prepared


def test_equipment_is_offered_only_to_those_who_can_use_it():
    def keys(character):
        lines = beginnings.equipment_for(character)
        return {key for line in lines for bundle in line for key, _count in bundle}

    human = hero(Cleric=1)
    dwarf = hero("Dwarf", Cleric=1)
    life = creation.with_classes(dwarf, subclassed(dwarf, "Life").classes)
    assert keys(life) - keys(human) == {"warhammer", "chain-mail"}
    assert "shield" in keys(replace(human, armor_training=frozenset()))


@pytest.mark.parametrize(
    ("keys", "worn"),
    [
        ("longsword shield javelin chain-mail leather-armor torch", "longsword shield chain-mail"),
        ("greataxe shield", "greataxe"),
    ],
)
def test_new_equipment_is_worn_as_far_as_hands_allow(keys, worn):
    things = beginnings.dressed(tuple(map(catalogue.make, keys.split())), keys.split())
    assert [thing.key for thing in things if thing.worn] == worn.split()


def test_starting_scores():
    array = starting_scores.assigned(starting_scores.STANDARD_ARRAY, "Half-Elf", "Paladin")
    assert [array[ability] for ability in Ability] == [16, 10, 14, 8, 12, 16]
    raised = starting_scores.increases("Half-Elf", "Paladin")
    assert starting_scores.points_spent(array, raised) == 27
    assert starting_scores.points_spent(array, {}) is None
    assert starting_scores.assigned(range(1, 7), "Moth", "Witch")[Ability.STR] == 6
    assert starting_scores.rolled([2, 6, 2, 5]) == 13


@pytest.mark.parametrize(
    "name",
    ["Waldelf", "Waldelfin", "Dunkelelbin", "Bergzwergin", "Tiefengnom", "Elf (Wood)", "Halb-Elfe"],
)
def test_subraces_and_german_forms_keep_their_darkvision(name):
    assert hero(name, Bard=1).species_darkvision


def test_a_new_species_replaces_what_the_old_one_gave_and_leaves_what_was_set_by_hand():
    def body(character, name):
        after = creation.with_species(character, name)
        return after.size, after.speed, after.species_darkvision

    gnome = hero("Gnome", Bard=1)
    assert body(gnome, "Human") == body(gnome, "Moth") == ("medium", 30, False)
    assert body(replace(gnome, size="large", speed=40), "Elf") == ("large", 30, True)
    assert body(replace(gnome, species="Moth"), "Human") == ("small", 30, False)
    (lost,) = gains_and_losses(of(gnome), of(creation.with_species(gnome, "Human")))
    assert (lost.code, lost.values["features"][0].code) == ("level.lost", "sense.low_light")


def test_hp_and_xp_follow_the_levels():
    both = hero(Fighter=2, Wizard=2)
    assert (both.vitals.hp, levelling.xp_at(both.level)) == (10 + 6 + 4 + 4 + 8, 2700)
    wizard = replace(both, classes=both.classes[1:])
    assert creation.with_hp_of_levels(both.classes, wizard, 2, {}).base_hp == 6 + 4
    assert levelling.hp_of_levels(wizard.classes, -3, {"Wizard 2": 1}) == 6 + 4


def test_an_option_lapses_with_its_level_unless_it_was_written_on():
    rows = Feature("Defense"), Feature("Dueling", notes="mine"), Feature("Tough")
    before, after = (replace(hero(Paladin=level), features=rows) for level in (2, 1))
    assert options.lapsed(before, after) == [rows[0]]
    assert "tough" not in [feat.key for feat in options.feats_for(after)]
