import pytest

from sheets.table.demo.cast import bag, thing
from tests.vitals.health.states import asked


def dice(table, key="arrow"):
    return [each.die for each in table.things(key)]


def test_one_tap_at_a_time_a_stack_shrinks_to_nothing_and_frees_its_slot(table):
    load = table.sheet().carrying.used.value
    table.give(table.hero, thing("arrow"))
    seen = []
    for _tap in range(6):
        table.owner.do("shrink-resource", table.hero, table.item("arrow"))
        seen += dice(table)
    assert seen == ["d10", "d8", "d6", "d4", "1", "0"]
    assert table.sheet().carrying.used.value == load
    assert "Nothing is left" in table.owner.refused(
        "roll-resource", table.hero, table.item("arrow")
    )


@pytest.mark.parametrize(("face", "after"), [(2, "d10"), (3, "d12")])
def test_a_rolled_die_shrinks_on_1_or_2(table, face, after):
    table.give(table.hero, thing("arrow"))
    asked(table.owner.tap("roll-resource", table.hero, table.item("arrow")))
    table.owner.do("roll-resource", table.hero, table.item("arrow"), **{"die.resource": face})
    assert dice(table) == [after]


def test_the_last_use_takes_no_roll(table):
    table.give(table.hero, thing("wand", die="1"))
    table.owner.do("roll-resource", table.hero, table.item("wand"))
    assert dice(table, "wand") == ["0"]


def test_the_play_screen_offers_only_the_smallest_stack_that_is_not_empty(table):
    quiver = bag("quiver", thing("arrow", die="d6"))
    table.give(table.hero, thing("arrow"), thing("arrow", die="0"), quiver)
    page = table.owner.open("sheet", table.hero).text
    offered = [each.die for each in table.things("arrow") if f"{each.id}/die/shrink/" in page]
    assert offered == ["d6"]


def test_one_piece_of_any_stack_can_get_a_die_and_lose_it_again(table):
    table.owner.do("set-resource", table.hero, table.item("torch"), die="d20")
    rest, piece = table.things("torch")
    assert (rest.quantity, rest.die, piece.quantity, piece.die) == (2, "", 1, "d20")
    table.owner.do("set-resource", table.hero, piece.id, die="")
    assert set(dice(table, "torch")) == {""}
    table.owner.refused("shrink-resource", table.hero, piece.id)


def test_ammunition_never_passes_a_d12(table):
    table.give(table.hero, thing("arrow"))
    table.owner.refused("set-resource", table.hero, table.item("arrow"), die="d20")


def test_found_pieces_become_new_stacks_beside_the_old_one(table):
    table.give(table.hero, thing("arrow", die="d4"))
    table.owner.do("bundle-ammunition", table.hero, table.item("arrow"), pieces=29)
    assert dice(table) == ["d4", "d12", "d8"]


def test_counted_ammunition_turns_into_dice(table):
    table.give(table.hero, thing("arrow", die="", quantity=25, bulk=5))
    table.owner.do("bundle-ammunition", table.hero, table.item("arrow"), pieces=25)
    assert [(each.die, each.bulk) for each in table.things("arrow")] == [("d12", 100), ("d6", 100)]
