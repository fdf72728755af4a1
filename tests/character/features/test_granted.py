"""What features do beyond numbers: spells, slots, and staying up."""

from rules.character import Life
from rules.spells import KnownSpell, find
from sheets.combat.spells.actions import learn
from sheets.combat.spells.book import spells_of
from tests.character.characters.routes import edit
from tests.character.features.routes import counters, feature_id
from tests.character.features.test_choosing import species, subclass


def book(table):
    return [(each.spell.key, each.prepared) for each in spells_of(table.hero)]


def spell_id(table, key):
    return next(each.id for each in spells_of(table.hero) if each.spell.key == key)


def test_domain_spells_join_the_book_stay_prepared_and_leave_with_the_domain(table):
    table.owner.do("add-class", table.hero, name="Cleric", level=1)
    table.owner.do("learn-spell", table.hero, key="bless")
    table.owner.do("prepare-spell", table.hero, spell_id(table, "bless"))
    assert book(table) == [("bless", False)]
    subclass(table, "", "Life", 1)
    assert "Always prepared: Cure Wounds." in table.said()
    table.owner.do("prepare-spell", table.hero, spell_id(table, "cure-wounds"))
    assert book(table) == [("bless", True), ("cure-wounds", True)]
    page = table.owner.open("sheet", table.hero).text
    assert "Cure Wounds" in page and "Prepared: Cure Wounds" not in page
    subclass(table, "Life", "", 1)
    assert book(table) == [("bless", True)]


def test_a_granted_spell_that_an_import_brings_too_is_there_once_and_stays(table):
    table.owner.do("add-class", table.hero, name="Warlock", level=2)
    table.owner.do("add-feature", table.hero, name="Armor of Shadows")
    imported = KnownSpell(find("mage-armor"), prepared=False)
    table.write(lambda _scene: learn(table.sheet().row, [imported]))
    assert book(table) == [("mage-armor", True)]
    table.owner.do("remove-feature", table.hero, feature_id(table, "Armor of Shadows"))
    assert book(table) == [("mage-armor", True)]


def test_a_granted_spell_with_notes_outlasts_its_feature(table):
    species(table, "Human", "Tiefling")
    darkness = spell_id(table, "darkness")
    table.owner.do("edit-spell", table.hero, darkness, **edit(notes=("", "Smells of sulphur")))
    species(table, "Tiefling", "Human")
    assert book(table) == [("darkness", True)]


def test_natural_recovery_returns_slots_by_the_druid_level(table):
    table.owner.do("add-class", table.hero, name="Druid", level=3)
    subclass(table, "", "Land", 1)
    table.set(slots_used={"1": 3})
    dialog = table.owner.open("feature", table.hero, feature_id(table, "Natural Recovery")).text
    assert 'value="natural-recovery"' in dialog
    table.owner.refused("arcane-recovery", table.hero, feature="natural-recovery", **{"slots.1": 3})
    table.owner.do("arcane-recovery", table.hero, feature="natural-recovery", **{"slots.1": 2})
    assert table.sheet().character.slots_used == {1: 1}
    assert counters(table)["Natural Recovery"] == (0, 1)


def test_relentless_endurance_turns_one_fall_into_1_hp_without_exhaustion(table):
    species(table, "Human", "Half-Orc")
    table.owner.do("damage", table.hero, amount=50)
    assert "Relentless Endurance: still standing" in table.said()
    vitals = table.vitals()
    assert (vitals.hp, vitals.life, vitals.exhaustion) == (1, Life.CONSCIOUS, 0)
    assert counters(table)["Relentless Endurance"] == (0, 1)
    table.owner.do("damage", table.hero, amount=1)
    assert (table.vitals().life, table.vitals().exhaustion) == (Life.DYING, 1)
