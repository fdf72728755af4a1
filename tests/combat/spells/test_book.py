from sheets.combat.spells.book import known_from, spells_of
from sheets.models.spells import Concentration, SpellRow
from sheets.table.demo.actions import make_demo
from tests.combat.spells.casters import knows, train, wizard_with
from tests.table import squeezed


def test_a_spell_is_learned_once_for_each_class(table):
    train(table, sorcerer=5, warlock=3)
    for name in ("Warlock", ""):
        table.owner.do("learn-spell", table.hero, key="shatter", class_name=name)
    assert [known.class_name for known in spells_of(table.hero)] == ["Warlock", "Sorcerer"]
    assert "already" in table.owner.refused("learn-spell", table.hero, key="shatter")


def test_the_search_opens_on_the_own_list_and_looks_further_if_nothing_fits(table):
    train(table, cleric=5)
    opened = table.owner.open("search-spells", table.hero).text
    assert "Sacred Flame" in opened
    assert "Fire Bolt" not in opened
    found = table.owner.open("search-spells", table.hero, q="Feuerball", class_name="Cleric").text
    assert '"key": "fireball"' in found


def test_the_list_is_by_level_and_then_by_the_names_that_are_shown(table):
    train(table, cleric=5)
    table.owner.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    opened = table.owner.open("search-spells", table.hero).text
    names = ["Ausbessern", "Göttliche Führung", "Heilige Flamme", "Licht", "Befehl", "Segnen"]
    assert sorted(names, key=opened.index) == names


def test_a_custom_cantrip_with_the_light_flag_scales_and_needs_concentration(table):
    figures = {"level": 0, "light": "on", "dice": "1d6", "more": "1d6", "effect": "radiant"}
    table.owner.do("make-up-spell", table.hero, name="Glimmer", **figures)
    table.owner.do("cast-spell", table.hero, spells_of(table.hero)[0].id)
    assert "Concentrating on Glimmer" in table.said()
    assert "2d6" in table.said()


def test_an_edit_in_german_stores_only_what_was_changed(table):
    blast = wizard_with(table, "eldritch-blast")
    table.owner.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    form = table.owner.open("spell-form", table.hero, blast).text
    assert all(text in form for text in ("Schauriger Strahl", "1 Aktion"))
    shown = {"was.adds_modifier": "", "was.notes": ""}
    table.owner.do("edit-spell", table.hero, blast, adds_modifier="on", notes="Qual", **shown)
    row = SpellRow.objects.get(pk=blast)
    assert (row.name, row.figures, row.notes) == ("Eldritch Blast", {"adds_modifier": True}, "Qual")
    assert "2 × (1d10+4)" in table.owner.open("sheet", table.hero).text


def test_the_sheet_counts_prepared_spells_and_an_unprepared_one_takes_no_slot(table):
    web = wizard_with(table, "web")
    knows(table, "sleep")
    assert "Prepared 2/9" in squeezed(table.owner.open("sheet", table.hero).text)
    table.owner.do("prepare-spell", table.hero, web)
    assert "Prepared 1/9" in squeezed(table.owner.open("sheet", table.hero).text)
    assert "not prepared" in table.owner.refused("cast-spell", table.hero, web, slot=2)
    assert "not prepared" in table.owner.refused("cast-spell", table.hero, web)


def test_a_spell_cannot_be_reached_through_another_character(table):
    web = wizard_with(table, "web")
    assert table.other.tap("forget-spell", table.friend, web).status_code == 404
    assert table.other.open("spell", table.friend, web).status_code == 404


def test_the_demo_has_four_casters_a_custom_spell_and_one_who_concentrates(db):
    campaign_id = make_demo().campaign_id
    rows = SpellRow.objects.filter(campaign_id=campaign_id)
    assert len({row.holder_id for row in rows}) == 4
    assert [known_from(row).spell.dice for row in rows if not row.key] == ["1d6"]
    assert Concentration.objects.get(campaign_id=campaign_id).name == "Hunter's Mark"
