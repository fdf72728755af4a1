"""A day on the road: who eats and drinks what, and who goes without."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.house_rules import HouseRules
from rules.phrases import Phrase
from rules.supplies import Stock, Supply, amount, consume, hand_over, storage_room, topped_up

DAYS_WITHOUT_FOOD = 3
THIRST_DC = 15
MOST_HUNGRY = 9999  # half days


@dataclass(frozen=True)
class Traveller:
    stock: Stock
    con_mod: int = 0
    exhaustion: int = 0
    hungry_half_days: int = 0  # half rations count as half a day without food
    provided: frozenset[Supply] = frozenset()  # what today costs nothing: an inn, a river


@dataclass(frozen=True)
class Outcome:
    """One traveller's day. The levels of exhaustion are proposals for the GM to confirm."""

    stock: Stock
    eaten: int
    drunk: int
    rations_short: int
    drinks_short: int
    hungry_half_days: int
    hunger_levels: int
    thirst_levels: int
    thirst_dc: int | None  # on half the water, a CON save avoids the thirst levels


@dataclass(frozen=True)
class Day:
    outcomes: tuple[Outcome, ...]  # in the travellers' order
    shared: tuple[Stock, ...]


@dataclass(frozen=True)
class Lasts:
    days: int  # until the first traveller goes short
    if_pooled: int  # if the travellers also share among themselves


def daily_need(house: HouseRules, supply: Supply) -> int:
    return house.rations_per_day if supply == Supply.FOOD else house.drinks_per_day


def days_without_food(con_mod: int) -> int:
    return max(1, DAYS_WITHOUT_FOOD + con_mod)


def hunger(half_days: int, con_mod: int) -> Phrase | None:
    """How long a character has gone without food, and how long it can before that exhausts."""
    if not half_days:
        return None
    days = f"{half_days // 2 or ''}{'½' * (half_days % 2)}"
    most = days_without_food(con_mod)
    return Phrase("days.starving" if half_days > 2 * most else "days.hungry", days=days, most=most)


def pass_day(travellers: Sequence[Traveller], shared: Sequence[Stock], house: HouseRules) -> Day:
    """Everyone uses their own supplies, then the shared ones in reach, and refills from both."""
    stocks, stores = [each.stock for each in travellers], list(shared)
    needs, used = {}, {}
    for supply in Supply:
        needs[supply] = [
            0 if supply in t.provided else daily_need(house, supply) for t in travellers
        ]
        used[supply] = _serve(stocks, stores, supply, needs[supply])
        _restock(stocks, stores, supply)
    outcomes = (
        _outcome(
            traveller,
            stocks[at],
            (used[Supply.FOOD][at], needs[Supply.FOOD][at]),
            (used[Supply.WATER][at], needs[Supply.WATER][at]),
        )
        for at, traveller in enumerate(travellers)
    )
    return Day(tuple(outcomes), tuple(stores))


def lasts(
    stocks: Sequence[Stock], shared: Sequence[Stock], supply: Supply, house: HouseRules
) -> Lasts | None:
    """How many more days the party has enough. None if nobody needs any."""
    pool = sum(amount(store, supply) for store in shared)
    return stretched([amount(stock, supply) for stock in stocks], pool, daily_need(house, supply))


def stretched(amounts: Sequence[int], pool: int, need: int) -> Lasts | None:
    """`lasts`, from what each traveller has, what they share and what one needs in a day."""
    if not need or not amounts:
        return None
    # The shared stock has to stretch over every group of the poorest travellers.
    days = []
    for heads, own in enumerate(sorted(amounts), start=1):
        pool += own
        days.append(pool // (need * heads))
    return Lasts(min(days), days[-1])


def _serve(stocks: list[Stock], stores: list[Stock], supply: Supply, needs: list[int]) -> list[int]:
    """Own supplies first; then the shared ones, a portion at a time to whoever had least."""
    used = [min(need, amount(stock, supply)) for stock, need in zip(stocks, needs, strict=True)]
    for at, count in enumerate(used):
        for _ in range(count):
            stocks[at] = consume(stocks[at], supply)
    for number in range(len(stores)):
        while amount(stores[number], supply) and used != needs:
            wanting = (at for at, need in enumerate(needs) if used[at] < need)
            used[min(wanting, key=used.__getitem__)] += 1
            stores[number] = consume(stores[number], supply)
    return used


def _restock(stocks: list[Stock], stores: list[Stock], supply: Supply) -> None:
    """The emptiest box or skin is served first, so that nobody runs out ahead of the rest."""
    stocks[:] = [topped_up(stock, supply) for stock in stocks]
    for number in range(len(stores)):
        while amount(stores[number], supply):
            rooms = [storage_room(stock, supply) for stock in stocks]
            if not any(rooms):
                return
            at = rooms.index(max(rooms))
            stores[number], stocks[at] = hand_over(stores[number], stocks[at], supply)


def _outcome(
    traveller: Traveller, stock: Stock, food: tuple[int, int], water: tuple[int, int]
) -> Outcome:
    (eaten, food_need), (drunk, water_need) = food, water
    hungry = 0
    if eaten < food_need:
        hungry = traveller.hungry_half_days + (1 if 2 * eaten >= food_need else 2)
    thirsty = drunk < water_need
    return Outcome(
        stock,
        eaten,
        drunk,
        rations_short=food_need - eaten,
        drinks_short=water_need - drunk,
        hungry_half_days=min(hungry, MOST_HUNGRY),
        hunger_levels=int(hungry > 2 * days_without_food(traveller.con_mod)),
        thirst_levels=(2 if traveller.exhaustion else 1) if thirsty else 0,
        thirst_dc=THIRST_DC if thirsty and 2 * drunk >= water_need else None,
    )
