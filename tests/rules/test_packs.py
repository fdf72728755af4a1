from collections import Counter

import pytest

from rules import catalogue
from rules.containers import check_tree
from rules.packs import unpack
from rules.supplies import Stock
from rules.things import walk
from tests.rules.things import counts, item

PACKS = [entry for entry in catalogue.entries() if entry.parts]


def tally(things):
    return Counter(thing.key for thing in walk(things) for _ in range(thing.quantity))


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.key)
def test_a_pack_unpacks_whole_and_within_its_bag(pack):
    on_mule, on_character = unpack(pack.parts, Stock(())), unpack(pack.parts, Stock((), 0))
    check_tree(on_mule.things + on_character.things)
    assert (tally(on_mule.things), on_mule.water) == (tally(pack.parts), None)
    assert tally(on_character.things) == tally(pack.parts) - Counter(["waterskin"])


def test_rations_and_the_waterskin_fill_supply_storage_first():
    unpacked = unpack(catalogue.require("explorers-pack").parts, Stock((item("rations", 2),), 1))
    backpack, *loose = unpacked.things
    assert (counts(loose), unpacked.water) == ([("rations", 3)], 5)
    assert ("rations", 7) in counts(backpack.contents)


def test_what_does_not_fit_stays_loose():
    sack, *loose = unpack([item("sack"), item("torch", 8), item("pouch")], Stock(())).things
    assert counts(sack.contents) == [("torch", 6), ("pouch", 1)]
    assert counts(loose) == [("torch", 2)]
