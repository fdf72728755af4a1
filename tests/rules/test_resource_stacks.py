from dataclasses import replace

from rules import catalogue, resource_dice
from rules.things import Thing
from tests.rules.heroes import refused

ARROWS = catalogue.make("arrow")


def test_each_wand_is_in_use_but_only_one_stack_of_each_ammunition():
    wands = [Thing("Wand", die=die) for die in ("d6", "d4")]
    stacks = [replace(ARROWS, die=die) for die in ("0", "d12", "d8")]
    bolts = replace(catalogue.make("crossbow-bolt"), die="0")
    shown = resource_dice.in_use([*wands, Thing("Rock"), *stacks, bolts])
    assert [thing.die for thing in shown] == ["d6", "d4", "d8", "0"]


def test_a_die_goes_to_one_piece_and_never_to_coins():
    rest, piece = resource_dice.with_die(Thing("Torch", quantity=3), "d6")
    assert (rest.quantity, rest.die, piece.quantity, piece.die) == (2, "", 1, "d6")
    with refused("resource.counted"):
        resource_dice.with_die(catalogue.make("gp"), "d6")


def test_only_ammunition_is_bundled_and_the_rest_stays_loose():
    loose = replace(ARROWS, die="", quantity=30, bulk=5)
    assert [stack.die for stack in resource_dice.bundled(loose, 22)] == ["d12", "d4"]
    assert resource_dice.left_loose(loose, 22).quantity == 8
    assert resource_dice.left_loose(loose, 40) is None
    with refused("resource.not_ammunition"):
        resource_dice.bundled(Thing("Rock"), 3)
