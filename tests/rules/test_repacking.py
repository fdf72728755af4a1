from dataclasses import replace

from rules.catalogue import make
from rules.containers import check_tree
from rules.repacking import repacked
from rules.sizes import Size
from rules.things import Thing


def bag(key, *contents):
    return replace(make(key), contents=contents)


def worn(key):
    return replace(make(key), worn=True)


def packed(*things):
    things, told = repacked(things, Size.SMALL)
    check_tree(things)
    return things, [phrase.code.removeprefix("repacked.") for phrase in told]


def test_what_does_not_fit_is_carried_loose_and_joins_loose_supplies():
    sack = bag("sack", make("torch", quantity=8), make("rope-silk"), make("gp", quantity=3))
    (sack, gold, torches, rope), told = packed(sack, make("gp"))
    assert [thing.quantity for thing in (*sack.contents, torches, rope, gold)] == [6, 2, 1, 4]
    assert told == ["full"]


def test_armor_takes_the_size_and_only_the_first_suit_stays_on():
    things, told = packed(worn("plate-armor"), bag("backpack", worn("hide-armor"), worn("torch")))
    plate, backpack, hide = things
    assert [(plate.bulk, plate.worn), (hide.bulk, hide.worn)] == [(700, True), (500, False)]
    assert backpack.contents == (make("torch"),)
    assert told == ["worn", "taken_off"]


def test_forbidden_nesting_is_undone():
    deep = make("sack")
    for _ in range(5):
        deep = bag("sack", deep)
    magic = bag("bag-of-holding", bag("sack", make("portable-hole")))
    things, told = packed(deep, magic, bag("torch", make("candle")))
    assert [thing.key for thing in things[3:]] == ["sack", "portable-hole", "candle"]
    assert told == ["too_deep", "magic_in_magic", "no_container"]


def test_a_fourth_attunement_ends():
    things, told = packed(*[Thing("Ring", needs_attunement=True, attuned=True)] * 4)
    assert ([thing.attuned for thing in things], told) == ([True, True, True, False], ["unattuned"])
