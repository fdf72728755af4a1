import re
from html import unescape

import pytest

from campaigns.web.routes import to
from campaigns.wording import word
from rules import spells, summaries
from sheets.combat.spells.book import spells_of
from sheets.models import ListedItem
from sheets.table.demo.cast import thing
from tests.character.features.routes import feature_id, lucky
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


def test_it_knows_the_common_actions_and_each_scroll(table):
    assert found(table, q="opportunity attack") == ["Actions in a fight"]
    assert found(table, q="scroll of bless") == ["Spell Scroll (Bless)"]
    assert found(table, q="scroll of bless", kind="spell") == []
    assert "Common" in table.reader.open("look-up", q="potion of healing").text.split("</li>")[0]


def test_kind_class_and_level_narrow_it_and_list_without_a_word(table):
    assert found(table, q="poison", kind="condition") == ["Poisoned"]
    assert found(table, q="fire", class_name="Wizard", level=3) == ["Fireball"]
    assert len(found(table, kind="spell")) == len(spells.all_spells())
    assert "Bless" in found(table, class_name="Paladin", level=1)
    assert found(table, q="rope", kind="item", level=1)[0].startswith("Rope")
    assert found(table) == []


def test_features_are_found_by_class_and_level_also_through_a_subclass_or_a_choice(table):
    at_three = found(table, class_name="Paladin", level="class-3")
    assert {"Divine Health", "Sacred Weapon"} <= set(at_three)
    assert not {"Divine Smite", "Daylight", "Frenzy"} & set(at_three)
    barbarian = found(table, class_name="Barbarian")
    assert (barbarian[0], barbarian[-1]) == ("Rage", "Primal Champion")
    assert "Thirsting Blade" in found(table, class_name="Warlock", level="class-5")
    assert found(table, q="Tatendrang") == ["Action Surge"]
    assert {"Trance", "Tough"} <= set(found(table, kind="trait"))
    assert "Stonecunning" in found(table, q="dwarf")


def test_magic_items_are_found_in_either_language_by_rarity_and_with_a_base(table):
    assert found(table, q="Flammenzunge") == ["Flame Tongue"]
    assert "Holy Avenger" in found(table, q="legendary", kind="magic")
    assert "Cloak of Protection" not in found(table, kind="item")
    assert found(table, q="Langschwert +1") == ["Longsword +1"]


def test_the_gms_own_items_are_found_with_their_notes(table):
    ListedItem.objects.create(
        campaign_id=table.id, key="own:salt", name="Salt block", bulk=200, notes="Mules love it"
    )
    assert found(table, q="salt block") == ["Salt block"]
    assert "Mules love it" in card(table, "item", "own:salt")


def test_every_page_leads_to_the_search(table):
    for page in (table.owner.open("sheet", table.hero), table.gm.open("history")):
        assert f'hx-get="{to(table.id, "look-up-dialog")}"' in page.text


@pytest.mark.parametrize(
    ("kind", "key", "shown"),
    [
        ("feature", "divine-smite", "2d8"),
        ("feature", "frenzy", "Path of the Berserker 3"),
        ("feature", "archery", "Fighting Style"),
        ("item", "acid", "2d6"),
        ("item", "wand-of-fireballs", "Needs attunement"),
        ("item", "wand-of-fireballs", "kind=spell&amp;key=fireball"),
        ("item", "flame-tongue:rapier", "2d6"),
        ("rule", "supplies", "purse of 100 coins"),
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


def test_a_feature_shows_its_card_and_its_form_one_step_further(table):
    ids = table.hero, feature_id(table, "Second Wind")
    page = table.owner.open("feature", *ids).text
    assert "1d10" in page
    assert 'name="notes"' not in page
    assert to(table.id, "feature-form", *ids) in page
    assert to(table.id, "feature-form", *ids) not in table.reader.open("feature", *ids).text
    assert 'name="notes"' in table.owner.open("feature-form", *ids).text


def test_a_chosen_feature_has_the_catalogues_summary_and_ones_own_its_notes(table):
    table.owner.do("add-feature", table.hero, name="Archery")
    archery = table.owner.open("feature", table.hero, feature_id(table, "Archery")).text
    assert word(summaries.of_feature("archery").text) in unescape(archery)
    assert "Reroll" in table.owner.open("feature", *lucky(table)).text


def test_a_held_item_says_what_it_does(table):
    table.give(table.hero, thing("acid"))
    assert "2d6" in table.owner.open("item", table.hero, table.item("acid")).text


def test_a_sheets_cards_come_in_one_reply_under_the_addresses_that_its_page_opens(table):
    table.owner.do("learn-spell", table.hero, key="bless")
    table.owner.do("switch-condition", table.hero, condition="charmed", on="true")
    table.give(table.hero, thing("acid"), thing("spear", worn=True))
    table.set(tough=True)
    reply = table.owner.open("sheet-cards", table.hero)
    cards = reply.json()
    opened = unescape(table.owner.open("sheet", table.hero).text)
    shown = " ".join(html for address, html in cards.items() if f'hx-get="{address}"' in opened)
    for text in ("1d10", "cannot attack the charmer", "2d6", "In both hands", "Tough"):
        assert text in shown
    (bless,) = spells_of(table.hero)
    assert "add 1d4" in cards[to(table.id, "spell", table.hero, bless.id)]
    assert "hx-post" not in reply.text

    path, known = to(table.id, "sheet-cards", table.hero), {"If-None-Match": reply["ETag"]}
    table.set(hp=3)
    assert table.owner.get(path, headers=known).status_code == 304
    table.owner.do("learn-spell", table.hero, key="sleep")
    assert table.owner.get(path, headers=known).status_code == 200


def test_a_list_to_choose_from_says_what_each_does_once_it_is_short(table):
    assert "+2 to hit" in table.owner.open("new-feature", table.hero, q="archery").text
    assert "add 1d4" in table.owner.open("search-spells", table.hero, q="bless").text
    assert "add 1d4" not in table.owner.open("search-spells", table.hero, q="b").text
