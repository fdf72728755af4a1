from rules.sizes import Size
from rules.wearing import check_attune, check_wear, wearable
from tests.rules.things import bag, item, refused


def test_armor_weapons_attire_and_lasting_magic_can_be_worn_or_held():
    assert all(wearable(item(key)) for key in ("shield", "dagger", "dart", "robes"))
    assert wearable(item("wand", magical=True))
    assert not wearable(item("potion-of-healing"))
    with refused("wear.not_wearable"):
        check_wear(item("barrel"), [], Size.MEDIUM)


def test_armor_of_another_size_cannot_be_worn():
    with refused("wear.wrong_size", "size Medium and does not fit size Large"):
        check_wear(item("shield"), [], Size.LARGE)


def test_one_armor_and_one_shield_go_together_but_no_second():
    things = [item("plate-armor", worn=True, id="1"), item("shield", id="2")]
    for thing in (item("shield"), item("robes"), item("plate-armor", id="1")):
        check_wear(thing, things, Size.MEDIUM)
    with refused("wear.taken", "Take off Plate Armor"):
        check_wear(item("hide-armor"), things, Size.MEDIUM)


def test_three_attunements_are_the_most_even_when_stowed():
    rings = [item("signet-ring", needs_attunement=True, attuned=True, id=id) for id in "123"]
    wand = item("wand", needs_attunement=True)
    check_attune(wand, rings[:2])
    check_attune(rings[0], rings)
    with refused("attune.too_many"):
        check_attune(wand, [bag("pouch", *rings)])
    with refused("attune.not_needed"):
        check_attune(item("torch"), [])
