import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.days import Lasts, Traveller, lasts, pass_day
from rules.house_rules import HouseRules
from rules.supplies import Stock, Supply, amount
from tests.rules.things import item

FOOD, WATER = Supply
USUAL = HouseRules()
DOUBLE = HouseRules(rations_per_day=2, drinks_per_day=2)


def stock(rations, water=None):
    return Stock((item("rations", rations),) if rations else (), water)


def alone(traveller, house=USUAL):
    return pass_day([traveller], [], house).outcomes[0]


def test_a_day_takes_a_ration_and_a_drink_and_ends_hunger():
    outcome = alone(Traveller(stock(3, 5), hungry_half_days=9))
    assert outcome.stock == stock(2, 4)
    assert (outcome.hungry_half_days, outcome.hunger_levels, outcome.thirst_levels) == (0, 0, 0)


def test_what_is_provided_is_not_used_up():
    outcome = alone(Traveller(stock(3, 0), provided=frozenset({WATER})))
    assert (outcome.stock, outcome.drinks_short) == (stock(2, 0), 0)


def test_the_mule_feeds_the_hungry_before_it_refills_boxes_emptiest_first():
    mule = Stock((item("rations", 4), item("waterskin", 2)))
    day = pass_day([Traveller(stock(3, 5)), Traveller(stock(0, 0))], [mule], USUAL)
    assert [outcome.stock for outcome in day.outcomes] == [stock(3, 5), stock(2, 5)]
    assert [amount(day.shared[0], supply) for supply in Supply] == [0, 3]


def test_too_little_is_shared_evenly():
    day = pass_day([Traveller(stock(0, 5))] * 2, [stock(1), stock(1)], DOUBLE)
    assert [(o.eaten, o.rations_short, o.hungry_half_days) for o in day.outcomes] == [(1, 1, 1)] * 2


@pytest.mark.parametrize(("con_mod", "safe_days"), [(2, 5), (0, 3), (-4, 1)])
def test_hunger_exhausts_only_after_three_days_plus_con(con_mod, safe_days):
    levels = [
        alone(Traveller(stock(0, 5), con_mod, hungry_half_days=2 * days)).hunger_levels
        for days in (safe_days - 1, safe_days)
    ]
    assert levels == [0, 1]


@pytest.mark.parametrize(
    ("water", "exhaustion", "levels", "dc"),
    [(2, 1, 0, None), (1, 0, 1, 15), (1, 1, 2, 15), (0, 0, 1, None), (0, 3, 2, None)],
)
def test_half_the_water_allows_a_save_and_the_exhausted_suffer_twice(water, exhaustion, levels, dc):
    outcome = alone(Traveller(stock(5, water), exhaustion=exhaustion), DOUBLE)
    assert (outcome.thirst_levels, outcome.thirst_dc) == (levels, dc)


def test_supplies_last_longer_when_pooled_and_for_ever_when_not_needed():
    party = [stock(10, 5), stock(0, 5)]
    assert lasts(party, [stock(2)], FOOD, USUAL) == Lasts(days=2, if_pooled=6)
    assert lasts(party, [], FOOD, HouseRules(rations_per_day=0)) is None
    assert lasts([], [stock(2)], FOOD, USUAL) is None


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.integers(0, 12), min_size=1, max_size=4), st.integers(0, 25), st.integers(1, 4))
def test_food_lasts_as_long_as_promised_and_none_is_lost(own, on_mule, need):
    house = HouseRules(rations_per_day=need)
    party, shared = [stock(rations, 5) for rations in own], [stock(on_mule)]
    promised, eaten = lasts(party, shared, FOOD, house).days, 0
    for number in range(promised + 1):
        day = pass_day([Traveller(each) for each in party], shared, house)
        assert any(outcome.rations_short for outcome in day.outcomes) == (number == promised)
        party, shared = [outcome.stock for outcome in day.outcomes], day.shared
        eaten += sum(outcome.eaten for outcome in day.outcomes)
    assert eaten + sum(amount(each, FOOD) for each in (*party, *shared)) == sum(own) + on_mule
