from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import clock, days, dying, journeys
from rules.character import Life, Vitals
from rules.clock import DAY, HOUR
from rules.days import Traveller
from rules.house_rules import HouseRules
from rules.journeys import Catering
from rules.phrases import Refusal
from rules.supplies import Stock, Supply, amount
from tests.rules.things import item

USUAL = HouseRules()


def test_a_day_runs_from_dawn_to_dawn():
    evening, night = clock.moment_at(4, 23, 0), clock.moment_at(4, 2, 5)
    assert night - evening == 3 * HOUR + 300
    assert clock.label(night).values == {"day": 4, "time": "02:05"}
    assert clock.label(night + clock.until_dawn(night)).values == {"day": 5, "time": "06:00"}
    assert list(clock.days_ended(evening, night)) == []
    assert list(clock.days_ended(night, night + 2 * DAY)) == [4, 5]
    assert clock.next_at(evening, 2, 5) == night
    assert clock.next_at(evening, 23, 0) == evening + DAY


@pytest.mark.parametrize(
    ("now", "seconds", "code"),
    [
        (0, 0, "clock.backwards"),
        (DAY, -60, "clock.backwards"),
        (0, 366 * DAY + 1, "clock.too_long"),
        (clock.moment(clock.LAST_DAY), DAY, "clock.last_day"),
    ],
)
def test_a_step_runs_forwards_and_not_too_far(now, seconds, code):
    assert clock.later(5, 366 * DAY) == 5 + 366 * DAY
    with pytest.raises(Refusal, match=code):
        clock.later(now, seconds)


@pytest.mark.parametrize(
    ("seconds", "parts"),
    [
        (0, [("minute", 0)]),
        (6, [("minute", 1)]),
        (HOUR - 24, [("hour", 1)]),
        (5 * HOUR + 1200, [("hour", 5), ("minute", 20)]),
        (26 * HOUR, [("day", 1), ("hour", 2)]),
    ],
)
def test_a_span_has_at_most_two_units(seconds, parts):
    span = clock.span(seconds)
    said = span.values.values() if span.code == "clock.span" else [span]
    assert [(each.code.removeprefix("measure."), each.values["count"]) for each in said] == parts


def test_time_counts_the_rounds_of_the_dying_up_to_the_sixth():
    down = Vitals(hp=0, life=Life.DYING, rounds_down=2)
    assert dying.after_lying(down, 600) == replace(down, rounds_down=6, death_saves_owed=4)
    assert dying.after_lying(Vitals(hp=3), 600) == Vitals(hp=3)


def test_the_waking_die_matters_from_the_first_hour_to_the_fourth():
    lain = [
        dying.after_lying(Vitals(hp=0, life=Life.STABLE), seconds)
        for seconds in (HOUR - 1, HOUR, 4 * HOUR)
    ]
    assert list(map(dying.needs_waking_die, lain)) == [False, True, False]
    assert dying.seconds_to_waking(dying.with_waking_hours(lain[1], 3)) == 2 * HOUR
    assert dying.seconds_to_waking(lain[2]) == 0


def test_hunger_shows_in_half_days_and_turns_to_starving_past_the_limit():
    assert days.hunger(0, 0) is None
    shown = [days.hunger(half_days, 0) for half_days in (1, 6, 7)]
    assert [(each.code, each.values["days"]) for each in shown] == [
        ("days.hungry", "½"),
        ("days.hungry", "3"),
        ("days.starving", "3½"),
    ]


def test_thirst_counts_yesterdays_level_and_stops_at_the_deadly_one():
    walker = Traveller(Stock((), 1, "a"), provided=Catering(frozenset({"all"})).provides("a"))
    journey = journeys.travel([walker], [], USUAL, range(3, 10))
    wants = [(each.day, each.levels) for each in journey.wants]
    assert wants == [(4, 1), (5, 2), (6, 2), (7, 2), (8, 0), (9, 0)]
    assert (journey.eaten, journey.drunk) == (0, 1)


@pytest.mark.parametrize("exhaustion", range(9))
def test_hunger_and_thirst_add_up_to_the_deadly_level_and_no_further(exhaustion):
    walker = Traveller(Stock((), 0, "a"), exhaustion=exhaustion)
    journey = journeys.travel([walker], [], USUAL, range(12))
    assert sum(each.levels for each in journey.wants) == max(0, 7 - exhaustion)


def test_a_journey_keeps_the_gear_and_stacks_the_empty_skins():
    rope, sack = item("rope-hempen"), replace(item("sack"), contents=(item("waterskin", 4),))
    idle = Stock((rope,), None, "cart")
    mule = Stock((rope, sack), None, "mule")
    journey = journeys.travel([Traveller(Stock((), 5))], [mule, idle], USUAL, range(15))
    kept, emptied = journey.shared[0].things
    assert kept is rope and journey.shared[1] is idle
    assert sorted((skin.uses, skin.quantity) for skin in emptied.contents) == [(0, 3), (5, 1)]


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.integers(0, 9), min_size=1, max_size=3), st.integers(1, 20), st.integers(1, 8))
def test_a_journey_equals_its_days_one_by_one(own, on_mule, length):
    party = [
        Traveller(Stock((item("rations", count),) if count else (), 5, str(at)))
        for at, count in enumerate(own)
    ]
    shared = [Stock((item("rations", on_mule), item("waterskin", 2)))]
    whole, wants = journeys.travel(party, shared, USUAL, range(length)), ()
    for day in range(length):
        step = journeys.travel(party, shared, USUAL, range(day, day + 1))
        party, shared, wants = step.travellers, step.shared, wants + step.wants
    assert whole.wants == wants
    stocks = [*whole.shared, *(each.stock for each in whole.travellers)]
    assert whole.eaten + sum(amount(each, Supply.FOOD) for each in stocks) == sum(own) + on_mule


def test_feed_comes_from_one_stock_after_the_other():
    stocks = [Stock((item("animal-feed", count),)) for count in (2, 3, 1)]
    after, fed = journeys.feed(stocks, 4)
    assert ([[t.quantity for t in each.things] for each in after], fed) == ([[], [1], [1]], 4)
    assert journeys.feed(stocks, 9)[1] == 6
