"""Which line of the catalogue a file's gear stands for."""

import re
from collections.abc import Iterator

from rules import catalogue, item_names, magic_items
from rules.catalogue import Entry
from rules.search import fold
from rules.things import Kind, Thing
from rules.weights import POUND
from sheets.exchange.imports.characters.drafts import Gear

# By an entry's key: a name that it shares, with which entry, and from which weight that is meant.
_NAMESAKES = {"piton": ("Kletterhaken", "grappling-hook", POUND)}


def entry_for(gear: Gear) -> tuple[Entry | None, bool]:
    """Also whether it is a guess. The file's own identifiers come before the name."""
    thing, named = gear.thing, _named(gear)
    base = item_names.by_name(gear.based_on) if thing.weapon or thing.armor else None
    found = [
        entry
        for entry in (*(_by_any_name(each, base) for each in gear.identifiers), named)
        if entry and (base is None or entry.thing.key == base.thing.key)
    ]
    if found:
        # An enchanted thing keeps the identifier of what it was made from.
        is_more = named in found and named and _is_made_from(named.thing, found[0].thing)
        return (named, False) if is_more else (found[0], found[0] is not named)
    for name in _other_names(gear):
        entry = item_names.by_name(name)
        if entry and _is_plausible(gear, entry, name):
            return _enchanted(thing.name, entry) or entry, True
    return None, False


def _is_made_from(thing: Thing, plain: Thing) -> bool:
    is_magic = thing.magic and not plain.magic and thing.key == plain.key
    return bool(is_magic or (thing.healing and plain.healing))


def _by_any_name(name: str, base: Entry | None) -> Entry | None:
    entry = item_names.by_name(name)
    if entry and not item_names.bonus_in(name):
        return entry
    return item_names.variation_named(name) or entry or (base and _enchanted(name, base))


def _enchanted(name: str, base: Entry) -> Entry | None:
    """A "Flame Tongue" whose base item is a rapier."""
    item = magic_items.of(Thing(name))
    return catalogue.find(f"{item.key}:{base.key}") if item else None


def _named(gear: Gear) -> Entry | None:
    """Translations disagree on some names, so the file's figures have the last word."""
    thing = gear.thing
    entry = _by_any_name(thing.name, item_names.by_name(gear.based_on))
    if entry is None:
        return None
    name, other, lightest = _NAMESAKES.get(entry.key, ("", "", 0))
    if other and fold(thing.name) == fold(name) and (gear.weight or 0) >= lightest:
        return catalogue.find(other)
    if (armor := thing.armor) and entry.thing.armor and armor.kind != entry.thing.armor.kind:
        suits = ((each, each.thing.armor) for each in catalogue.mundane())
        alike = (e for e, suit in suits if suit and (suit.kind, suit.ac) == (armor.kind, armor.ac))
        return next(alike, entry)
    return entry


def _other_names(gear: Gear) -> Iterator[str]:
    """Its base item, its name without brackets, and ever shorter ends of that."""
    yield gear.based_on
    words = re.sub(r"\(.*?\)|\+ ?\d| of .*", "", gear.thing.name).split()
    yield re.sub(r"\(.*?\)", "", gear.thing.name)
    if gear.thing.kind != Kind.GEAR or gear.holds is not None:
        yield from (" ".join(words[at:]) for at in range(len(words)))


def _is_plausible(gear: Gear, entry: Entry, name: str) -> bool:
    thing, known = gear.thing, entry.thing
    if entry.parts or known.kind == Kind.COIN or (gear.weightless and not known.magical):
        return False
    if name == gear.based_on:
        return True
    if thing.armor and known.armor:
        return thing.armor.kind == known.armor.kind
    same_kind = thing.kind in (known.kind, Kind.GEAR)
    return same_kind and (gear.holds is None or known.capacity is not None)
