import pytest

from rules import catalogue, item_names, monsters, spells
from rules.tables import rows


@pytest.mark.parametrize(
    ("typed", "key", "shown"),
    [
        ("Kugelblitz", "chain-lightning", "Kugelblitz"),
        ("Kettenblitz", "chain-lightning", "Kugelblitz"),
        ("Schwache Genesung", "lesser-restoration", "Lesser Restoration"),
        ("Vollständige Genesung", "greater-restoration", "Greater Restoration"),
        ("Bigbys Hand", "arcane-hand", "Arkane Hand"),
        ("Magisches Gefäß", "magic-jar", "Magisches Gefäss"),
    ],
)
def test_a_spell_is_found_and_imported_by_its_known_and_its_former_name(typed, key, shown):
    assert spells.search(typed)[0] is spells.by_name(typed) is spells.find(key)
    assert spells.find(key).name_de == shown


def test_every_name_and_alias_leads_to_its_own_entry():
    for spell in spells.all_spells():
        assert {spells.by_name(name) for name in spells.names_of(spell)} == {spell}
    for entry in (each for each in catalogue.entries() if not each.generic):
        assert {item_names.by_name(name).key for name in entry.names} == {entry.key}


@pytest.mark.parametrize("table", ["spells", "gear", "weapons", "armor", "packs", "monsters"])
def test_names_are_spelt_the_swiss_way_and_none_is_there_twice(table):
    names = [row["name_de"] for row in rows(table)]
    assert len(set(names)) == len(names) and "ß" not in "".join(names)


def test_a_stored_name_becomes_todays_only_if_it_was_the_catalogues():
    assert catalogue.german_today("plate-armor", "Plattenrüstung") == "Ritterrüstung"
    assert catalogue.german_today("plate-armor", "") == ""
    assert catalogue.german_today("", "Plattenrüstung") == "Plattenrüstung"
    assert monsters.german_today("Scout", "Späher") == "Kundschafter"
    assert monsters.german_today("Scout", "") == ""
    assert monsters.german_today("Old Tom", "Späher") == "Späher"


def test_a_monster_is_found_by_its_former_name():
    assert monsters.search("Späher")[0] is monsters.search("Kundschafter")[0]
