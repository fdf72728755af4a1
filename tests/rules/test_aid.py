from rules import aid
from rules.catalogue import HEALERS_KIT
from rules.things import Thing
from tests.rules.heroes import hero, levels, refused


def test_the_lowest_slot_that_fits_passes_over_spent_ones():
    cleric = hero(classes=levels(cleric=5), slots_used={2: 3})
    assert aid.spend_slot(cleric, aid.LOWEST, 2)[0].slots_used == {2: 3, 3: 1}
    assert aid.spend_slot(cleric, "1")[0].slots_used == {1: 1, 2: 3}


def test_a_slot_that_is_spent_or_too_low_pays_for_nothing():
    cleric = hero(classes=levels(cleric=5), slots_used={2: 3})
    for key, level in (("2", 1), ("1", 2), (aid.LOWEST, 5)):
        with refused("aid.no_slot"):
            aid.spend_slot(cleric, key, level)


def test_the_exhausted_can_treat_but_the_stunned_cannot():
    aid.require_able(hero(exhaustion=6))
    with refused("aid.cannot_act"):
        aid.require_able(hero(conditions=frozenset({"stunned"})))


def test_the_opened_kit_is_used_first_and_an_empty_one_never():
    kits = [Thing("Kit", key=HEALERS_KIT, uses=uses) for uses in (10, 0, 3)]
    assert aid.kit_among(kits).uses == 3
    assert aid.kit_among(kits[1:2]) is None


def test_only_a_thing_with_healing_dice_heals():
    assert aid.healing_dice(Thing("Potion", healing="2d4+2")).sides == (4, 4)
    with refused("aid.no_potion"):
        aid.healing_dice(Thing("Rock"))
