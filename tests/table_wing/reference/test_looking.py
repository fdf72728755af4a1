import re

import pytest

from campaigns.wording import word
from rules import spells, summaries
from sheets.combat.spells.book import spells_of
from sheets.table.demo.cast import thing
from tests.table import squeezed


def found(table, **query):
    page = table.reader.open("look-up", **query).text
    return re.findall(r'<span class="grow">(.*?)</span>', page)


def card(table, kind, key):
    return squeezed(table.reader.open("reference-card", kind=kind, key=key).text)


def test_one_search_covers_rules_conditions_spells_and_items(table):
    hits = found(table, q="poison")
    assert {"Poisoned", "Poison Spray", "Poison, basic (vial)"} <= set(hits)
    assert found(table, q="overkill") == ["Minions"]
    assert found(table, q="Kugelblitz") == ["Chain Lightning"]


def test_kind_class_and_level_narrow_it_and_list_without_a_word(table):
    assert found(table, q="poison", kind="condition") == ["Poisoned"]
    assert found(table, q="fire", class_name="Wizard", level=3) == ["Fireball"]
    assert len(found(table, kind="spell")) == len(spells.all_spells())
    assert "Bless" in found(table, class_name="Paladin", level=1)
    assert found(table, q="rope", kind="item", level=1)[0].startswith("Rope")
    assert found(table) == []


@pytest.mark.parametrize(
    ("kind", "key", "shown"),
    [
        ("spell", "fireball", "Sphere, 20 ft radius"),
        ("spell", "revivify", "300 gp"),
        ("spell", "control-flames", "Concentration"),
        ("item", "rapier", "Use STR or DEX"),
        ("item", "half-plate-armor", "AC 15 + DEX (≤ 2)"),
        ("item", "explorers-pack", "10 × Torch"),
        ("condition", "charmed", "cannot attack the charmer"),
        ("property", "reach", "5 ft further"),
    ],
)
def test_a_card_opens_for_what_nobody_has(table, kind, key, shown):
    assert shown in card(table, kind, key)


def test_an_unknown_card_is_refused(table):
    assert table.reader.open("reference-card", kind="spell", key="rapier").status_code >= 400


def test_every_area_has_its_words():
    areas = [summary.area for s in spells.all_spells() if (summary := summaries.of_spell(s))]
    assert all(re.fullmatch(r"[^%]*\d+ ft.*", word(area)) for area in areas if area)


def test_a_known_spells_card_says_first_what_it_does(table):
    table.owner.do("learn-spell", table.hero, key="bless")
    (bless,) = spells_of(table.hero)
    page = table.owner.open("spell", table.hero, bless.id).text
    assert page.index("add 1d4 to every attack roll") < page.index("Casting time")


def test_conditions_explain_themselves_when_chosen(table):
    assert "cannot attack the charmer" in table.owner.open("conditions", table.hero).text


def test_an_attack_explains_its_weapons_properties(table):
    table.give(table.friend, thing("spear", worn=True))
    page = table.other.open("attack-details", table.friend, table.item("spear", table.friend)).text
    assert "In both hands it rolls its larger damage die" in page
