from dataclasses import replace

import pytest

from campaigns.web.routes import to
from rules.character import Life
from rules.effects.catalogue import effects_of
from rules.effects.model import Running
from sheets.combat.encounters.actions import add_encounter
from sheets.combat.running.actions import put_on
from sheets.core import hooks
from sheets.core.loader import load_party
from tests.vitals.clock.routes import RITUAL
from tests.vitals.days.test_days import has

DYING = {"hp": 0, "life": "dying", "rounds_down": 2, "death_saves_owed": 2}


def let_pass(table, amount, unit="minutes", **more):
    return table.gm.do("pass-time", amount=amount, unit=unit, **more)


def preview(table, name, **query):
    return table.gm.get(to(table.id, name), query, headers={"Haversack-Preview": "1"}).text


def begin(table, spell, seconds):
    effect = Running(replace(effects_of(f"spell:{spell}")[0], name=spell.title()), seconds)
    table.write(lambda scene: put_on(scene, effect, [load_party(scene.campaign)[table.hero]]))


def left(table):
    return [each.seconds_left for each in table.sheet().character.running]


def test_a_step_is_shown_first_and_is_one_entry_and_one_undo(table):
    begin(table, "bless", 60)
    before, revision = table.rows(), table.campaign.revision
    shown = preview(table, "pass-time", amount=25, unit="hours")
    assert "Day 2, 07:00" in shown and "Bless" in shown and "Frode goes hungry" in shown
    assert table.rows() == before
    assert let_pass(table, 25, "hours").revision == revision + 1
    assert (left(table), has(table)) == ([], (4, 4))
    assert "Day 2, 07:00" in table.sheet_reader.open("sheet", table.hero).text
    table.gm.do("undo")
    assert table.rows() == before


@pytest.mark.parametrize(
    ("amount", "why"), [(-5, "only runs forwards"), (0, "only runs forwards"), (367, "366 days")]
)
def test_absurd_amounts_are_refused(table, amount, why):
    assert why in table.gm.refused("pass-time", amount=amount, unit="days")
    assert why in table.gm.refused("pass-day", days=amount)


def test_setting_the_clock_lets_no_time_pass_and_a_day_goes_to_the_next_dawn(table, monkeypatch):
    dawns = []
    monkeypatch.setattr(hooks, "at_dawn", lambda scene, count: dawns.append(count))
    begin(table, "mage-armor", 8 * 3600)
    table.gm.do("set-clock", day=4, time="02:00")
    assert (left(table), has(table), dawns) == ([8 * 3600], (5, 5), [])
    table.gm.do("pass-day")
    assert "Day 5, 06:00" in table.reader.open("party").text
    assert (left(table), has(table)) == ([4 * 3600], (4, 4))
    table.gm.do("pass-day", days=3)
    assert dawns == [1, 3]


def test_a_called_rest_passes_once_for_all_and_a_lone_one_leaves_the_clock(table):
    begin(table, "longstrider", 3600)
    table.gm.do("call-rest", kind="short", at=0)
    table.gm.do("call-rest", kind="short", at=0)
    table.gm.do("end-rest-call")
    table.owner.do("finish-rest", table.hero)
    assert (left(table), table.campaign.since_dawn) == ([3000], 600)
    table.owner.do("start-rest", table.hero, kind="short")
    table.owner.do("finish-rest", table.hero)
    assert (left(table), table.campaign.since_dawn) == ([2400], 600)


def test_a_full_rest_at_an_inn_takes_a_day_and_no_supplies(table):
    table.gm.do("call-rest", kind="full", food="all", water="all")
    assert (table.campaign.day, has(table)) == (2, (5, 5))


def test_time_first_determines_the_dying_who_then_eat_nothing_if_dead(table):
    table.set(**DYING)
    assert table.gm.tap("pass-day")["Haversack-Outcome"] == "ask"
    table.gm.do("pass-day", **{f"die.death.{table.hero}": [1, 2]})
    assert (table.vitals().life, has(table)) == (Life.DEAD, (5, 5))


def test_whoever_is_still_dying_owes_the_rounds_up_to_the_sixth(table):
    table.set(**DYING)
    let_pass(table, 10, **{f"die.death.{table.hero}": [2, 12]})
    vitals = table.vitals()
    assert (vitals.successes, vitals.failures, vitals.death_saves_owed) == (1, 1, 4)


def test_a_fight_moves_the_clock_by_its_rounds_and_does_not_stop_a_longer_step(table):
    encounter = table.write(lambda scene: add_encounter(scene, "Ambush"))
    table.gm.do("start-encounter", encounter.id)
    table.set(hp=0, life="dying")
    for _turn in range(4):
        table.gm.do("next-turn")
    assert table.campaign.since_dawn == 6
    let_pass(table, 1, **{f"die.death.{table.hero}": [2, 12]})
    assert (table.campaign.since_dawn, table.vitals().death_saves_owed) == (66, 4)


def test_the_stable_wake_after_their_hours_on_the_clock(table):
    table.set(hp=0, life="stable")
    let_pass(table, 50)
    let_pass(table, 50, **{f"die.hours.{table.hero}": 2})
    assert "Until waking: 20 minutes" in table.owner.open("sheet", table.hero).text
    let_pass(table, 20)
    assert (table.vitals().hp, table.vitals().stable_for) == (1, 0)


def test_hours_that_the_player_has_rolled_count(table):
    table.set(hp=0, life="stable")
    table.owner.do("waking-hours", table.hero, **{"die.hours": 1})
    let_pass(table, 1, "hours")
    assert table.vitals().life == Life.CONSCIOUS


def test_a_reminder_rings_once_and_is_the_gms_unless_it_is_public(table):
    table.gm.do("add-reminder", **RITUAL)
    table.gm.do("add-reminder", name="The ferry leaves", time="9", public="on")
    assert "Day 1, 09:00: The ferry leaves" in table.owner.open("sheet", table.hero).text
    let_pass(table, 18, "hours")
    assert "It is time: The ritual ends (Day 1, 00:00)" in table.said()
    assert "It is time" not in table.said(let_pass(table, 10))
    assert "The ritual ends" in table.gm.open("party").text
    for page in ("party", "history"):
        text = table.owner.open(page).text
        assert "The ferry leaves" in text and "ritual" not in text
    assert "over already" in table.gm.refused("add-reminder", **RITUAL, day=1)


def test_a_number_names_a_bound_only_where_that_helps(table):
    said = table.gm.refused("pass-time", amount="1,5", unit="hours")
    assert "How long: Enter a whole number." in said
    assert "366 days" in table.gm.refused("pass-time", amount="9" * 30, unit="hours")
    assert "366 days" in table.gm.refused("pass-day", days="9" * 30)
    told = {"x": "a whole number.", "0": "1 or more.", "1000001": "1000000 or less."}
    for day, what in told.items():
        assert f"Day: Enter {what}" in table.gm.refused("set-clock", day=day, time="12:00")
