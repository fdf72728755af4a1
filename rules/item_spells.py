"""The spells of wands, staffs and scrolls. They are cast as any other, and the thing pays."""

from collections.abc import Iterator
from dataclasses import replace

from rules import casting, magic_items, spells
from rules.derive import Derived
from rules.effects.gathering import at_work
from rules.granted_spells import added_to_list
from rules.magic_items import Build
from rules.phrases import Phrase
from rules.spell_slots import pools
from rules.spells import FromItem, KnownSpell
from rules.things import Thing, walk

# The last letter of a spell's id, which has the form of a row's.
_PLACES = "abcdefghijklmnopqrstuvwxyz"
MOST_SPELLS = len(_PLACES)
SCROLL_DC = 10


def of_thing(thing: Thing) -> Iterator[KnownSpell]:
    for place, terms in zip(_PLACES, thing.spells, strict=False):
        if spell := spells.find(terms.key):
            known = KnownSpell(spell, id=thing.id[:-1] + place)
            yield replace(known, item=FromItem(thing, terms))


def casting_things(derived: Derived) -> list[Thing]:
    """Those in hand, and scrolls wherever they are packed. A beast's gear has melded."""
    things = () if derived.form else derived.character.things
    if not any(each.spells for each in walk(things)):
        return []
    packed = (inner for thing in things for inner in walk(thing.contents))
    usable = [*at_work(derived.character), *filter(magic_items.is_single_use, packed)]
    return [each for each in usable if each.spells]


def usable(derived: Derived) -> list[KnownSpell]:
    return [known for thing in casting_things(derived) for known in of_thing(thing)]


def caveat(derived: Derived, known: KnownSpell) -> Phrase | None:
    """What stands between a reader and a scroll. It is said, and left to the table."""
    item = magic_items.of(known.item.thing) if known.item else None
    if item is None or item.build != Build.SCROLL:
        return None
    classes = (casting.english_name(each.source) for each in derived.casters)
    if not any(
        spells.on_list(known.spell, name)
        or known.spell.key in added_to_list(derived.character, name)
        for name in classes
    ):
        return Phrase("scroll.foreign")
    highest = max((each.level for each in pools(derived.character).values()), default=0)
    if known.spell.level > highest:
        return Phrase("scroll.check", dc=SCROLL_DC + known.spell.level)
    return None
