from rules.sizes import Size
from rules.things import Thing
from tests.character.adjustments.routes import BOON, standing
from tests.character.characters.routes import edit


def limit(table, holder_id=None):
    return table.sheet(holder_id).carrying.limit.value


def test_a_standing_adjustment_is_switched_off_and_on(table):
    ids = standing(table)
    assert "STR: 16 → 19. Inventory slots: 21 → 22." in table.said()
    table.owner.do("switch-adjustment", *ids, on="false")
    assert limit(table) == 21
    table.owner.do("switch-adjustment", *ids, on="true")
    assert limit(table) == 22


def test_enlarge_and_reduce_replace_each_other_and_change_the_slots(table):
    seen = []
    for steps in (1, -1, 0):
        table.owner.do("resize", table.hero, steps=steps)
        seen.append((table.sheet().size, limit(table)))
    assert seen == [(Size.LARGE, 28), (Size.SMALL, 17), (Size.MEDIUM, 21)]
    assert table.sheet().character.adjustments == ()


def test_an_adjustment_that_lowers_the_maximum_cuts_current_hp(table):
    curse = {"name": "Curse", "target": "max_hp", "effect": "add", "amount": -10}
    table.owner.do("add-adjustment", table.hero, **curse)
    assert table.vitals().hp == 34


def test_any_item_takes_magic_that_works_once_worn_and_attuned_and_travels_with_it(table):
    table.give(table.hero, Thing("Gauntlets", key="gauntlets"))
    ids = table.hero, table.item("gauntlets")
    table.owner.do("add-boon", *ids, **BOON)
    table.owner.do("edit-item-magic", *ids, **edit(needs_attunement=("", "on")))
    table.owner.do("wear-item", *ids)
    assert limit(table) == 21
    table.owner.do("attune", *ids, on="true")
    assert limit(table) == 22
    table.owner.do("move-item", *ids, to=table.friend)
    (given,) = table.things("gauntlets", table.friend)
    assert (limit(table), len(given.boons), given.attuned) == (21, 1, False)


def test_a_fourth_attunement_is_refused_even_from_one_stack(table):
    table.give(table.hero, Thing("Ring", key="ring", quantity=4, needs_attunement=True))

    def free_ring():
        return next(each.id for each in table.things("ring") if not each.attuned)

    for _ring in range(3):
        table.owner.do("attune", table.hero, free_ring(), on="true")
    assert "at most 3" in table.owner.refused("attune", table.hero, free_ring(), on="true")
    assert sum(each.quantity for each in table.things("ring") if each.attuned) == 3


def test_coins_take_no_magic(table):
    assert "no magic" in table.owner.refused("add-boon", table.hero, table.item("gp"), **BOON)
