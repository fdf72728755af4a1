import pytest

from campaigns.wording import vocabulary
from rules import carriers, catalogue, item_names
from rules.coins import COPPER
from rules.phrases import named
from rules.sizes import Size
from rules.things import Kind
from tests.rules.things import refused


def test_every_entry_has_its_own_key_two_names_and_a_worded_category():
    entries = catalogue.entries()
    assert len({entry.key for entry in entries}) == len(entries) > 200
    for entry in entries:
        assert entry.thing.name and entry.thing.name_de
        assert "ß" not in entry.thing.name_de
        assert entry.category.label.code in vocabulary()


def test_every_name_leads_back_to_its_own_entry():
    for entry in (each for each in catalogue.entries() if not each.generic):
        for name in entry.names:
            assert item_names.by_name(name) is entry, name
        for name in (entry.thing.name, entry.thing.name_de):
            assert catalogue.search(name)[0] is entry, name


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("Seil", "rope-hempen"),
        ("rope", "rope-hempen"),
        ("seil silk", "rope-silk"),
        ("ruestung leder", "leather-armor"),
        ("bolt", "crossbow-bolt"),
        ("oel", "oil"),
        ("langs", "longsword"),
        ("Munition Pfeil", "arrow"),
    ],
)
def test_search_puts_the_likely_entry_first(query, key):
    assert catalogue.search(query)[0].key == key


def test_search_can_run_over_another_list():
    silk = catalogue.require("rope-silk")
    assert catalogue.search("rope", [silk]) == [silk]


@pytest.mark.parametrize(
    ("name", "key", "bonus"),
    [
        ("Longsword +1", "longsword", 1),
        ("Quarterstaff, +2", "quarterstaff", 2),
        ("+3 Plate", "plate-armor", 3),
        ("Arrows (20)", "arrow", 0),
        ("Rope, Hempen", "rope-hempen", 0),
        ("Hempen Rope (50 ft.)", "rope-hempen", 0),
        ("Light Crossbow", "crossbow-light", 0),
        ("Fackeln", "torch", 0),
        ("Potion of Healing (Greater)", "potion-of-greater-healing", 0),
    ],
)
def test_other_tools_names_are_recognised(name, key, bonus):
    assert (item_names.by_name(name).key, item_names.bonus_in(name)) == (key, bonus)


@pytest.mark.parametrize("name", ["Wand of the War Mage", "Shield (cursed)", "Armor", "", "+1"])
def test_an_unknown_name_is_never_guessed(name):
    assert item_names.by_name(name) is None


def test_armor_is_made_in_the_size_asked_for_and_gear_has_none():
    plate = catalogue.make("plate-armor", Size.LARGE)
    assert (plate.bulk, plate.armor.size, plate.armor.natural_size) == (1100, "large", "large")
    assert catalogue.make("torch", Size.LARGE) == catalogue.make("torch")


def test_every_weapon_that_shoots_names_a_d12_stack_of_one_bulk():
    weapons = [entry.thing.weapon for entry in catalogue.entries() if entry.thing.weapon]
    assert all(weapon.ammunition for weapon in weapons if "ammunition" in weapon.properties)
    stacks = [catalogue.make(key) for key in {weapon.ammunition for weapon in weapons} - {""}]
    assert len(stacks) == 5
    assert {(s.kind, s.die, s.bulk) for s in stacks} == {(Kind.AMMUNITION, "d12", 100)}


def test_kits_potions_and_coins_carry_their_figures():
    assert catalogue.make(catalogue.HEALERS_KIT).uses == 10
    assert catalogue.make("potion-of-healing").healing == "2d4+2"
    assert {coin: catalogue.make(coin).cost_cp for coin in COPPER} == COPPER


def test_an_unknown_key_or_a_whole_pack_cannot_be_made():
    with refused("catalogue.unknown"):
        catalogue.make("moon-blade")
    with refused("catalogue.is_pack", "Explorer's Pack"):
        catalogue.make("explorers-pack")


def test_animals_use_the_slot_formula_and_vehicles_have_fixed_slots():
    limits = [carriers.find(key).limit.value for key in ("mule", "pony", "cart")]
    assert limits == [26, 20, 60]
    assert carriers.find("mule").label == named("Mule", "Maultier")
    assert carriers.find("dragon") is None
