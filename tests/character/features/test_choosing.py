import pytest

from rules import attacks
from tests.character.characters.routes import class_id, edit
from tests.character.features.routes import counters, feature_id
from tests.table import squeezed


def names(table):
    return {each.name for each in table.sheet().character.features if not each.removed}


def maximum(table):
    return table.sheet().derived.max_hp.value


def subclass(table, was, now, index=0):
    table.owner.do("edit-class", table.hero, class_id(table, index), **edit(subclass=(was, now)))


def species(table, was, now):
    table.owner.do("edit-character", table.hero, **edit(species=(was, now)))


def crit_from(table):
    return attacks.attacks_of(table.sheet().derived)[0].crit_from


def test_a_subclass_brings_its_features_and_takes_them_away_again(table):
    subclass(table, "", "champion")
    assert "Improved Critical" in names(table) and "Remarkable Athlete" not in names(table)
    assert crit_from(table) == 19
    table.owner.do("remove-feature", table.hero, feature_id(table, "Improved Critical"))
    assert crit_from(table) == 20
    table.owner.do("put-back-feature", table.hero, feature_id(table, "Improved Critical"))
    assert crit_from(table) == 19
    subclass(table, "champion", "Duellant")
    assert "Improved Critical" not in names(table) and crit_from(table) == 20


def test_a_species_named_later_leaves_the_typed_maximum_and_counts_at_each_new_level(table):
    species(table, "Human", "Hügelzwerg")
    assert "The maximum HP stays 44. Of those, features give 5." in table.said()
    assert {"Dwarven Resilience", "Dwarven Toughness"} <= names(table) and maximum(table) == 44
    table.owner.do("level-up", table.hero, level=5, class_id=class_id(table))
    assert maximum(table) == 44 + 6 + 2 + 1
    species(table, "Hill Dwarf", "Waldelf")
    character = table.sheet().character
    assert (character.species, character.speed, character.resistances) == ("Waldelf", 30, set())
    assert "Fey Ancestry" in names(table) and "Stonecunning" not in names(table)
    assert maximum(table) == 53 - 6  # Dwarven Toughness has gone too


def test_a_subclass_named_later_leaves_the_typed_maximum(table):
    table.owner.do("add-class", table.hero, name="Sorcerer", level=3)
    before = maximum(table)
    subclass(table, "", "Drachenblutlinie", 1)
    assert (maximum(table), table.sheet().derived.ac.value) == (before, 14)
    table.owner.do("level-up", table.hero, level=8, class_id=class_id(table, 1))
    assert maximum(table) == before + 4 + 2 + 1


def test_a_removed_trait_takes_what_it_put_on_the_sheet(table):
    species(table, "Human", "Tiefling")
    table.owner.do("remove-feature", table.hero, feature_id(table, "Hellish Resistance"))
    derived = table.sheet().derived
    assert not derived.character.resistances and not derived.effects.steps(["taken.fire"])


def test_tough_as_a_feature_gives_its_hp_once_and_takes_them_back(table):
    table.owner.do("add-feature", table.hero, name="Tough")
    assert "44 → 54" in table.said()
    table.set(tough=True)
    assert maximum(table) == 54
    table.set(tough=False, hp=54)
    table.owner.do("remove-feature", table.hero, feature_id(table, "Tough"))
    assert (maximum(table), table.vitals().hp) == (44, 44)


def test_the_dialog_offers_what_is_open_and_finds_the_rest(table):
    offered = table.owner.open("new-feature", table.hero).text
    assert offered.index("Archery") < offered.index("Tough") and "Agonizing" not in offered
    found = squeezed(table.owner.open("new-feature", table.hero, q="qualvoll").text)
    assert '{"name": "Agonizing Blast"}' in found and "not open to this character yet" in found
    assert "Archery" not in found and "<form" not in found


def test_an_option_with_uses_gets_its_counter(table):
    table.owner.do("add-feature", table.hero, name="Mire the Mind")
    assert counters(table)["Mire the Mind"] == (1, 1)


@pytest.mark.parametrize(("amount", "hinted"), [(2, True), (1, False)])
def test_an_adjustment_that_adds_what_a_feature_adds_is_pointed_out(table, amount, hinted):
    table.owner.do("add-feature", table.hero, name="Archery")
    typed = {"name": "Bow", "target": "attack", "effect": "add", "amount": amount}
    table.owner.do("add-adjustment", table.hero, **typed)
    page = squeezed(table.owner.open("sheet", table.hero).text)
    assert ("“Bow” adds the same as Archery" in page) == hinted
