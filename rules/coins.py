"""Counting, paying and sharing coins. Prices are in copper."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rules.catalogue import make
from rules.phrases import Refusal, money
from rules.stacks import MOST_QUANTITY, added, loose_first, replaced, split
from rules.things import Kind, Thing, walk

# How many of each coin, by key. Coins of which there are none are left out.
Coins: TypeAlias = Mapping[str, int]

COPPER = {"cp": 1, "sp": 10, "ep": 50, "gp": 100, "pp": 1000}
CHANGE = ("gp", "sp", "cp")

_SPELLINGS = {
    "cp": "cp c k km copper kupfer",
    "sp": "sp s sm silver silber",
    "ep": "ep e em electrum elektrum",
    "gp": "gp g gm gold",
    "pp": "pp p pm platinum platin",
}
_COIN_BY_WORD = {word: coin for coin, words in _SPELLINGS.items() for word in words.split()}
# Three digits after a mark are thousands; one or two are a fraction.
_AMOUNT = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?:[.,'’][0-9]{3}){1,3}|[0-9]{1,12})(?:[.,](?P<part>[0-9]{1,2}))?"
    r"\s*(?:(?P<coin>[a-z]+)[\s,+]*|$)"
)


@dataclass(frozen=True)
class Payment:
    given: Coins
    change: Coins


@dataclass(frozen=True)
class Shares:
    each: Coins
    remainder: Coins


def purse(things: Iterable[Thing]) -> dict[str, int]:
    """The coins that lie loose."""
    stacks = [thing for thing in things if thing.kind == Kind.COIN]
    return _tidy({coin: sum(t.quantity for t in stacks if t.key == coin) for coin in COPPER})


def all_coins(things: Iterable[Thing]) -> dict[str, int]:
    """The coins at any depth."""
    return purse(walk(things))


def worth(coins: Coins) -> int:
    return sum(COPPER[coin] * count for coin, count in coins.items())


def as_change(copper: int) -> dict[str, int]:
    """The fewest gold, silver and copper coins that make an amount."""
    _check_amount(copper)
    coins = {}
    for coin in CHANGE:
        coins[coin], copper = divmod(copper, COPPER[coin])
    return _tidy(coins)


def payment(coins: Coins, price: int) -> Payment:
    """Small coins go first, because they have as much bulk as large ones."""
    _check_amount(price)
    if worth(coins) < price:
        raise Refusal("coins.short", price=money(price), missing=money(price - worth(coins)))
    given, owed = {}, price
    for coin, value in COPPER.items():
        given[coin] = min(coins.get(coin, 0), max(0, -(-owed // value)))
        owed -= given[coin] * value
    return Payment(_tidy(given), as_change(-owed))


def pay(things: tuple[Thing, ...], price: int) -> tuple[Thing, ...]:
    """A holder's things after paying. Stowed coins are touched only if the purse falls short."""
    at_hand = purse(things)
    paid = payment(at_hand if worth(at_hand) >= price else all_coins(things), price)
    return receive(remove(things, paid.given), paid.change)


def unstowed(before: tuple[Thing, ...], after: tuple[Thing, ...]) -> dict[str, int]:
    """The coins that a payment has taken out of containers."""
    had, left = (Counter(all_coins(each)) - Counter(purse(each)) for each in (before, after))
    return _tidy(had - left)


def receive(things: tuple[Thing, ...], coins: Coins) -> tuple[Thing, ...]:
    """A holder's things with these coins added to the loose ones."""
    for coin, count in _checked(coins).items():
        things = added(things, make(coin, quantity=count))
    return things


def remove(things: tuple[Thing, ...], coins: Coins) -> tuple[Thing, ...]:
    """A holder's things without these very coins, taken from the loose ones first."""
    for coin, count in _checked(coins).items():
        stacks = [t for t in loose_first(things) if t.kind == Kind.COIN and t.key == coin]
        if (held := sum(stack.quantity for stack in stacks)) < count:
            raise Refusal("stack.not_that_many", name=make(coin).label, quantity=held)
        for stack in stacks:
            if taken := min(count, stack.quantity):
                things = replaced(things, stack, split(stack, taken)[0])
                count -= taken
    return things


def split_evenly(coins: Coins, heads: int) -> Shares:
    """Each kind of coin is dealt out by itself, as there is nobody to make change."""
    if heads < 1:
        raise Refusal("coins.nobody")
    return Shares(
        each=_tidy({coin: count // heads for coin, count in coins.items()}),
        remainder=_tidy({coin: count % heads for coin, count in coins.items()}),
    )


def parse_coins(text: str) -> dict[str, int]:
    """Coins from "12 gp 5 sp", "3 Silber" or "2,5". A number alone is gold."""
    coins = dict.fromkeys(COPPER, 0)
    rest = text.strip().lower()
    unnamed = "gp"
    while match := _AMOUNT.match(rest):
        coin = _COIN_BY_WORD.get(match["coin"] or unnamed)
        if coin is None:
            break
        copper, odd = divmod(int((match["part"] or "").ljust(2, "0")) * COPPER[coin], 100)
        if odd:
            break
        coins[coin] += int(re.sub(r"[^0-9]", "", match["whole"]))
        for small, count in as_change(copper).items():
            coins[small] += count
        rest, unnamed = rest[match.end() :], ""
        if not rest:
            return _checked(coins)
    raise Refusal("coins.unreadable")


def parse_money(text: str) -> int:
    return worth(parse_coins(text))


def _check_amount(copper: int) -> None:
    if copper < 0:
        raise Refusal("coins.negative")


def _checked(coins: Coins) -> dict[str, int]:
    if any(coin not in COPPER or not 0 <= n <= MOST_QUANTITY for coin, n in coins.items()):
        raise Refusal("coins.bad_count", most=MOST_QUANTITY)
    return _tidy(coins)


def _tidy(coins: Coins) -> dict[str, int]:
    return {coin: coins[coin] for coin in reversed(COPPER) if coins.get(coin)}
