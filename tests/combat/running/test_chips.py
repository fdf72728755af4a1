"""Where running effects show, and what a tap on one tells."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.wording import word
from rules import checks
from rules.character import Ability
from tests.combat.encounters.fights import row, under_way
from tests.combat.running.casting import at, cast, chips, effect_id, running
from tests.table import squeezed

BLESS = "Concentration: Bless 10 rounds"


def party_rows(table):
    page = table.gm.open("party").text
    return re.findall(r'data-testid="party-row".*?</tr>', page, re.DOTALL)


def test_each_effect_is_a_chip_on_its_bearers_sheet_and_in_their_row(table):
    cast(table, "aid", table.friend)
    cast(table, "bless", table.friend)
    table.set(table.friend, conditions=["prone"])
    shown = ["Prone", "Aid 8 hours", "Bless 10 rounds"]
    assert chips(table.other.open("sheet", table.friend).text) == shown
    assert [chips(each) for each in party_rows(table)] == [[], shown]


def test_the_caster_sees_their_concentration_once(table):
    cast(table, "bless", table.friend)
    for html in (table.owner.open("sheet", table.hero).text, party_rows(table)[0]):
        assert (chips(html), chips(html, "concentrating")) == (
            [],
            ["Concentrating: Bless 10 rounds"],
        )
    cast(table, "bless", table.hero)
    page = table.owner.open("sheet", table.hero).text
    assert (chips(page), chips(page, "concentrating")) == ([BLESS], [])


@pytest.mark.parametrize("on_the_caster", [True, False])
def test_the_caster_alone_is_marked_as_concentrating(table, on_the_caster):
    under_way(table)
    cast(table, "bless", table.friend, *[table.hero] * on_the_caster)

    def marks(html):
        return re.findall(r"(Concentrati\w+: )?Bless 10 rounds", squeezed(strip_tags(html)))

    caster = "Concentration: " if on_the_caster else "Concentrating: "
    assert list(map(marks, party_rows(table))) == [[caster], [""]]
    for page in ("encounters", "print-party"):
        assert sorted(marks(table.gm.open(page).text)) == ["", caster]
    for holder_id, mark in ((table.hero, "Concentrating: "), (table.friend, "")):
        assert marks(table.gm.open("print-sheet", holder_id).text) == [mark]
    assert "It needs concentration." in table.other.open("running-effects", table.friend).text


def test_a_tap_tells_what_it_does_and_from_whom_and_offers_what_the_reader_may_do(table):
    cast(table, "bless", table.hero, table.friend)

    def dialog(browser):
        only = effect_id(table, table.friend)
        return squeezed(browser.open("running-effects", table.friend, only=only).text)

    assert all(each in dialog(table.other) for each in ("+1d4", "From: Hilda.", "Also on: Hilda."))
    assert "End for everyone" in dialog(table.owner)
    assert "End for everyone" not in dialog(table.other) and "hx-post" in dialog(table.other)
    assert "hx-post" not in dialog(table.reader)
    assert "Frode" not in table.sheet_reader.open("running-effects", table.hero).text


def test_monsters_have_chips_in_the_tracker_unless_they_are_hidden(table):
    under_way(table)
    table.owner.do("cast-at-targets", table.hero, **at(table, "hold-person", 20, Wight=1))
    table.gm.do("impose-on-monster", row(table, "Ghoul").id, name="Lurking")
    held = "Hold Person: Paralyzed 10 rounds"
    for page in ("party", "encounters"):
        assert chips(table.gm.open(page).text) == [held, "Lurking"]
    assert chips(table.other.open("party").text) == [held]
    assert chips(table.other.open("sheet", table.friend).text) == [held]
    assert table.other.open("monster-effects", row(table, "Ghoul").id).status_code == 404


def test_a_condition_has_a_source_and_a_time_and_counts_like_one_set_by_hand(table):
    spider = {"condition": "poisoned", "source": "Giant spider", "lasts": 2, "unit": 3600}
    table.gm.do("impose-condition", table.hero, **spider)
    page = table.owner.open("sheet", table.hero).text
    assert chips(page) == ["Poisoned 2 hours"] and "<strong>Poisoned</strong>" in page
    assert checks.ability_check(table.sheet().derived, Ability.STR).disadvantages
    assert "From: Giant spider." in table.owner.open("running-effects", table.hero).text
    assert table.sheet().record.conditions == []


def test_a_condition_can_be_made_up_with_a_reminder_on_rolls(table):
    table.owner.do("impose-condition", table.hero, name="Bleeding", note="1d4 each turn")
    assert running(table) == [("Bleeding", 0)]
    save = checks.saving_throw(table.sheet().derived, Ability.CON)
    assert list(map(word, save.remarks)) == ["Bleeding: 1d4 each turn."]
    assert "Choose a condition" in table.owner.refused("impose-condition", table.hero, lasts=3)


def test_paper_shows_what_runs(table):
    cast(table, "aid", table.hero)
    for page in (table.gm.open("print-sheet", table.hero), table.gm.open("print-party")):
        assert re.search(r"Aid\s*8 hours", strip_tags(page.text))


def test_the_demos_ranger_has_marked_her_quarry(table):
    party = table.stranger.post("/demo/", follow=True)
    assert "Concentration: Hunter&#x27;s Mark 1 hour" in chips(
        table.stranger.get(f"/c/{party.request['PATH_INFO'].split('/')[2]}/party/").text
    )
