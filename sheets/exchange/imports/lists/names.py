"""What the name in a list's row stands for."""

import re
from functools import cache

from rules import carriers, item_names
from rules.catalogue import Entry
from rules.resource_dice import FULL_STACK
from rules.search import fold, stem, without_remark
from rules.things import Kind
from sheets.exchange.imports.lists.numbers import coin_in

STACK = 20  # pieces of ammunition
# Lists that are sorted by kind put it in front of the name, or in brackets behind it.
_KINDS = frozenset(
    map(
        stem,
        fold(
            "light medium heavy armor armour ammo ammunition instrument musical tool tools kit "
            "artisan's gaming game set pack weapon simple martial melee ranged arcane druidic "
            "focus holy symbol gear container leichte mittlere mittelschwere schwere Rüstung "
            "Munition Musikinstrument Werkzeug Spiel Paket Waffe Fokus Behälter"
        ).split(),
    )
)
_OF_COINS = re.compile(r"coins?|pieces?|munzen?|stucke?|geld|money|\d+")


def entry_for(name: str) -> Entry | None:
    """A "Longsword +1" or 100 feet of rope must not change the plain one."""
    entry = item_names.by_name(name) or item_names.by_name(_without_kind(name))
    if entry is None or (item_names.bonus_in(name) and not entry.thing.magic):
        return item_names.variation_named(name)
    is_counted = entry.thing.die == FULL_STACK
    return entry if is_counted or numbers_in(name) <= numbers_in(" ".join(entry.names)) else None


def _without_kind(name: str) -> str:
    parts = [part for part in re.split(r"[,:()]| [-–—] ", name) if part.strip()]
    return " ".join(part for part in parts if not _KINDS.issuperset(map(stem, fold(part).split())))


def numbers_in(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))


def is_money(name: str) -> bool:
    if entry := item_names.by_name(name):
        return entry.thing.kind == Kind.COIN
    words = without_remark(name).split()
    known = [word for word in words if _OF_COINS.fullmatch(word) or coin_in(word)]
    return words == known and not "".join(words).isdecimal() and bool(words)


def is_a_carrier(name: str) -> bool:
    """Also "Horse, riding" and "Donkey or mule"."""
    if item_names.by_name(name):
        return False
    return all(_unordered(each) in _carriers() for each in re.split(" or | oder |/", name))


@cache
def _carriers() -> set[tuple[str, ...]]:
    names = (n for each in carriers.carriers() for n in (each.name, each.name_de, *each.aliases))
    return {_unordered(each) for each in (*names, "Horse", "Pferd")}


def _unordered(name: str) -> tuple[str, ...]:
    return tuple(sorted(without_remark(name).split()))
