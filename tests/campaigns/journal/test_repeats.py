"""A tap that comes twice acts once and says so."""

import re

import pytest

from campaigns.models import Evening
from campaigns.web.routes import to
from campaigns.web.taps import TAPS
from campaigns.wording import vocabulary
from sheets.repeats import DONE_ALREADY
from sheets.table.demo.cast import thing
from tests.campaigns.journal.repeating import repeated
from tests.combat.encounters import fights
from tests.exchange.exports.files import campaign_file, copy_of
from tests.routes.expectations import all_routes
from tests.routes.test_every_route import ACTIONS
from tests.table_wing.debts.routes import debt

RUN_OUT = "feature.too_few"


def named_state(html, path):
    """What the page's button for this path sends in `at`."""
    return re.search(rf'hx-post="{path}"\s+hx-vals=\'{{"at": "(\w*)"', html)[1]


def header_undo(browser):
    page = browser.open("party").text
    return re.search(r'<button[^>]*data-testid="undo"[^>]*>', page)[0]


def header_tap(browser):
    return {"at": named_state(header_undo(browser), to(browser.table.id, "undo"))}


def test_next_turn_tapped_twice_skips_nobody(table):
    fights.under_way(table)
    at = named_state(table.gm.open("encounters").text, to(table.id, "next-turn"))
    entry = table.gm.do("next-turn", at=at)
    assert f'"revision": "{entry.revision}"' in repeated(table.gm, "next-turn", at=at)
    assert fights.clock(table) == (1, table.hero)
    table.gm.do("undo", revision=entry.revision)
    table.gm.do("next-turn", at=at)
    table.gm.do("next-turn")
    assert fights.clock(table) == (1, "Zombie")


def test_a_die_shrinks_once_from_the_size_that_its_button_shows(table):
    table.give(table.hero, thing("arrow", die="d10"))
    arrows = table.hero, table.item("arrow")
    page = table.owner.open("sheet", table.hero).text
    at = named_state(page, to(table.id, "shrink-resource", *arrows))
    table.owner.do("shrink-resource", *arrows, at=at)
    repeated(table.owner, "shrink-resource", *arrows, at=at)
    assert table.things("arrow")[0].die == "d8"
    table.owner.do("set-resource", *arrows, die="d12")
    assert "has changed since" in table.owner.refused("shrink-resource", *arrows, at=at)


def test_a_day_passes_once_for_one_dialog(table):
    assert 'name="at" value="1"' in table.gm.open("day-form").text
    table.gm.do("pass-day", at=1)
    repeated(table.gm, "pass-day", at=1)
    assert table.campaign.day == 2


def state_in(dialog):
    return re.search(r'name="at" value="(.+?)"', dialog.text)[1]


def test_an_evening_is_closed_once_and_a_second_window_can_add_its_text(table):
    sent = {"at": state_in(table.gm.open("closing-evening")), "title": "Ford", "recap": "• Wet"}
    table.gm.do("close-evening", **sent)
    repeated(table.gm, "close-evening", **sent)
    said = table.gm.refused("close-evening", **sent | {"title": "Evening 1"})
    assert "“Ford” is closed already" in said and "Add my text" not in said

    typed = sent | {"recap": "• Wet\nMara waved.", "notes": "Boots."}
    assert "Add my text" in table.gm.refused("close-evening", **typed)
    assert "Shorten" in table.gm.refused("close-evening", **sent | {"recap": "x" * 1600}, add="on")
    table.gm.do("close-evening", **typed, add="on")
    evening = Evening.objects.get()
    assert (evening.recap, evening.notes) == ("• Wet\nMara waved.", "Boots.")

    table.gm.do("reopen-evening", evening.id)
    assert "has changed since" in table.gm.refused("close-evening", **typed)
    for _evening in range(2):
        table.gm.do("close-evening", **sent | {"at": state_in(table.gm.open("closing-evening"))})
    assert Evening.objects.count() == 2


def test_part_of_a_debt_that_player_and_gm_pay_together_is_paid_once(table):
    owed = debt(table, table.hero, table.friend, "12")
    at = state_in(table.owner.open("debt", owed))
    table.owner.do("settle-debt", owed, amount="5", at=at)
    repeated(table.gm, "settle-debt", owed, amount="5", at=at)
    table.owner.do("settle-debt", owed, amount="5", at=state_in(table.owner.open("debt", owed)))


def test_buttons_that_count_count_every_tap_and_are_refused_at_the_end(table):
    for _tap in range(5):
        table.owner.do("eat", table.hero)
    assert table.things("rations") == []
    table.owner.refused("eat", table.hero)
    for _tap in range(2):
        table.owner.do("exhaustion-up", table.hero)
    assert table.vitals().exhaustion == 2


def test_damage_that_player_and_gm_accept_together_is_taken_once(table):
    call = fights.attacked(table, damage="8", type="fire")
    table.owner.do("answer-call", call, **{"die.call": 2})
    taken = table.owner.do("accept-call", call)
    said = repeated(table.gm, "accept-call", call)
    assert "Done already (Olga): Hilda takes 8" in said
    assert f'"revision": "{taken.revision}"' in said
    assert "as-in-header" not in said
    assert table.vitals().hp == 36


def test_of_two_who_take_one_sword_for_themselves_the_second_is_refused(table):
    table.give(table.pile, thing("greatsword"))
    sword = table.pile, table.item("greatsword", table.pile)
    table.owner.do("move-item", *sword, to=table.hero)
    repeated(table.owner, "move-item", *sword, to=table.hero)
    table.other.refused("move-item", *sword, to=table.friend)


def test_an_earlier_tap_whose_work_is_gone_is_no_answer(table):
    table.owner.do("start-rest", table.hero, kind="long")
    table.owner.do("break-off-rest", table.hero)
    table.owner.do("start-rest", table.hero, kind="short")
    table.owner.refused("start-rest", table.hero, kind="long")


def test_a_switch_that_is_set_already_says_so(table):
    table.owner.do("switch-condition", table.hero, condition="prone", on="true")
    repeated(table.owner, "switch-condition", table.hero, condition="prone", on="true")


def test_an_undo_that_comes_twice_offers_its_redo(table):
    hit = table.owner.do("damage", table.hero, amount=5)
    table.owner.do("undo", revision=hit.revision)
    assert "Redo" in repeated(table.gm, "undo", revision=hit.revision)


def test_the_headers_undo_names_its_change_and_takes_back_only_that(table):
    table.owner.do("damage", table.hero, amount=1)
    table.owner.do("damage", table.hero, amount=5)
    table.owner.do("free-roll", **all_routes()["free-roll"].prepare(table).data)
    assert "Undo my last change: Hilda takes 5" in header_undo(table.owner)
    sent = header_tap(table.owner)
    assert "Undo my last change: Hilda takes 1" in table.owner.tap("undo", **sent).text
    repeated(table.owner, "undo", **sent)
    assert table.vitals().hp == 43


def test_the_headers_undo_takes_back_a_tap_that_waited_in_the_queue_before_it(table):
    table.owner.do("damage", table.hero, amount=1)
    sent = header_tap(table.owner)
    assert "last change: Hilda takes 5" in table.owner.tap("damage", table.hero, amount=5).text
    table.owner.do("undo", **sent)
    assert table.vitals().hp == 43


def test_the_headers_undo_stops_at_an_evening_that_ended_a_loan(table):
    table.gm.do("close-evening", title="First")
    table.owner.do("lend-character", table.hero, player=table.other_link.player_id)
    table.gm.do("close-evening", title="Second")
    assert "cannot be undone" in header_undo(table.gm)
    for sent in ({}, header_tap(table.gm)):
        assert "“Second”" in table.gm.refused("undo", **sent)
    assert "“Second”" in copy_of(campaign_file(table)).gm.refused("undo")


def test_the_headers_undo_stops_at_a_change_that_the_journal_does_not_record(table):
    table.gm.do("damage", table.hero, amount=5)
    table.gm.do("replace-link", table.other_link.id)
    assert "Theo has a new link" in table.gm.refused("undo")


def test_the_list_of_repeats_names_real_actions_and_refusals():
    assert DONE_ALREADY.keys() <= vocabulary().keys()
    assert set(" ".join(DONE_ALREADY.values()).split()) <= set(TAPS.values())


@pytest.mark.slow
@pytest.mark.sqlite_only
@pytest.mark.parametrize("name", ACTIONS)
def test_no_action_sent_twice_reports_failure_because_its_work_is_done(table, name):
    route = all_routes()[name]
    request = route.prepare(table)
    browser, path = route.actor(table), route.path(table, request)
    browser.send(path, request.data)
    reply = browser.send(path, request.data)
    if reply["Haversack-Outcome"] == "refused":
        assert reply.context["refusal"].code not in {"access.gone", *DONE_ALREADY} - {RUN_OUT}
