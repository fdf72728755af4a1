from sheets.table.demo.cast import thing
from tests.things.stores.helpers import carrier


def test_a_character_left_behind_on_a_mule_does_not_eat_from_the_pile(table):
    mule = carrier(table)
    table.give(table.pile, thing("rations", 9))
    table.other.do("lift-body", table.friend, bearer=mule)
    table.other.do("leave-store", mule, place="Inn")
    table.gm.do("pass-day")
    assert table.things("rations", table.friend) == []
    assert sum(each.quantity for each in table.things("rations", table.pile)) == 8


def test_a_body_is_no_longer_dragged_once_its_bearer_is_deleted(table):
    table.gm.do("lift-body", table.friend, bearer=table.hero, dragged="on")
    table.owner.do("delete-character", table.hero)
    row = table.sheet(table.friend).row
    assert (row.bearer_id, row.dragged) == (None, False)
