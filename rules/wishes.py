"""What someone types to get things: "10 torches", "20 Pfeile", "grosser Schild"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rules import catalogue
from rules.catalogue import Entry
from rules.resource_dice import FULL_STACK, MOST_PIECES, dice_for
from rules.search import fold
from rules.sizes import Size
from rules.things import Kind

_COUNT = r"(?P<count>[1-9][0-9]{0,2}[.,'’][0-9]{3}|[1-9][0-9]{0,5})"
_BEFORE = re.compile(rf"{_COUNT}(\s*(?P<times>[x×])\s+|\s+|(?=[^\W\d]{{3}}))(?P<rest>.+)")
_AFTER = re.compile(rf"(?P<rest>.+)\s(?P<times>[x×])\s?{_COUNT}")
_NUMERALS = {
    fold(word): count
    for count, words in enumerate(
        (
            *("a an one ein eine einen", "two zwei", "three drei", "four vier", "five fünf"),
            *("six sechs", "seven sieben", "eight acht", "nine neun", "ten zehn"),
        ),
        start=1,
    )
    for word in words.split()
}
_GERMAN_SIZES = {
    "winzig": Size.TINY,
    "klein": Size.SMALL,
    "mittel": Size.MEDIUM,
    "mittelgross": Size.MEDIUM,
    "gross": Size.LARGE,
    "riesig": Size.HUGE,
    "gigantisch": Size.GARGANTUAN,
}
_SIZES = {size.value: size for size in Size} | {
    word + ending: size
    for word, size in _GERMAN_SIZES.items()
    for ending in ("", "e", "er", "es", "en", "em")
}


@dataclass(frozen=True)
class Wish:
    words: str
    count: int = 1
    in_pieces: bool = False  # "20 arrows" counts arrows, but "2x arrows" counts stacks

    def dice_of(self, entry: Entry) -> list[str]:
        """The stacks that the count makes, if it counts pieces of this ammunition."""
        loose = entry.thing.kind == Kind.AMMUNITION and entry.thing.die == FULL_STACK
        counted = loose and self.in_pieces and self.count <= MOST_PIECES
        return dice_for(self.count) if counted else []


def read(query: str) -> Wish:
    query = query.strip()
    if match := _BEFORE.fullmatch(query) or _AFTER.fullmatch(query):
        count = int(re.sub("[^0-9]", "", match["count"]))
        return Wish(match["rest"].strip(), count, in_pieces=not match["times"])
    first, _, rest = query.partition(" ")
    count = _NUMERALS.get(fold(first), 0)
    # "Nine Lives Stealer" is one sword.
    if count and rest and (count == 1 or not catalogue.search(query)):
        return Wish(rest.strip(), count, in_pieces=count > 1)
    return Wish(query)


def search(words: str, among: Sequence[Entry]) -> tuple[list[Entry], Size | None]:
    """Words that name no entry may name armor and its size, as "large plate" does."""
    entries = _ordinary_first(words, among)
    typed = fold(words).split()
    sized = next((word for word in typed if word in _SIZES), None)
    if entries or sized is None:
        return entries, None
    rest = " ".join(word for word in typed if word != sized)
    return _ordinary_first(rest, [entry for entry in among if entry.thing.armor]), _SIZES[sized]


def _ordinary_first(words: str, among: Sequence[Entry]) -> list[Entry]:
    """Then magic items, then their variations. One or two letters would find nearly all those."""
    with_magic = len(words) > 2 or "+" in words
    wanted = (each for each in among if not each.generic and (with_magic or not each.own_key))
    return sorted(
        catalogue.search(words, wanted), key=lambda e: (bool(e.own_key), ":" in e.own_key)
    )
