"""Which entry of the catalogue a name from elsewhere stands for."""

import re
from functools import cache

from rules.catalogue import Category, Entry, entries, mundane, variations
from rules.search import fold, stem

_BONUS = re.compile(r"\+\s?([0-9])(?![0-9])")
# Words that a base takes the place of, as in "Longsword of Wounding".
_OF_A_KIND = ("sword", "axe", "weapon", "spell", "schwert", "waffe", "rustung")


def by_name(text: str) -> Entry | None:
    """The entry that another tool's name stands for. Never a guess, and never a generic one."""
    return _by_full_name().get(fold(text)) or _by_spelling().get(_spelling(text))


def variation_named(text: str) -> Entry | None:
    """The variation that a name such as "Flame Tongue Rapier" or "Dagger, +1" stands for."""
    return _variations_by_name().get((_spelling(text, _OF_A_KIND), bonus_in(text)))


def bonus_in(text: str) -> int:
    """The 1 of "Longsword +1"."""
    match = _BONUS.search(text)
    return int(match[1]) if match else 0


def _spelling(text: str, but: tuple[str, ...] = ()) -> str:
    """A name without numbers, lengths, plurals, word order or the word "armor"."""
    words = re.sub(r"[0-9]", " ", fold(text)).split()
    filler = ("armor", "armour", "of", "ft", "feet", "foot", "fuss", *but)
    return " ".join(sorted(stem(word) for word in words if word not in filler))


@cache
def _variations_by_name() -> dict[tuple[str, int], Entry]:
    return {
        (_spelling(name, _OF_A_KIND), bonus_in(name)): entry
        for entry in variations()
        for name in entry.names
    }


@cache
def _by_full_name() -> dict[str, Entry]:
    # Only the plural tells a Kugel, which is an orb, from Kugeln for a sling.
    return {fold(name): e for e in entries() if not e.generic for name in e.names}


@cache
def _by_spelling() -> dict[str, Entry]:
    # Only our own brackets are optional: in "Potion of Healing (Greater)" they matter.
    plain = {
        _spelling(form): entry
        for entry in mundane()
        if entry.category != Category.VALUABLE
        for name in entry.names
        for form in (name, name.partition("(")[0])
    }
    magic = {
        _spelling(name): entry
        for entry in entries()
        if entry.thing.magic and not entry.generic
        for name in entry.names
        if not re.search("[0-9]", name)  # The number is what tells those apart.
    }
    return magic | plain
