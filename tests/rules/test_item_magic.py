from dataclasses import replace

import pytest

from rules import attacks, casting, charges, checks, item_spells, potions
from rules.effects import costs
from rules.effects.catalogue import effects_of
from rules.effects.model import Effect
from rules.things import ItemSpell, Thing
from tests.rules.heroes import hero, levels
from tests.rules.test_magic_items import in_use
from tests.rules.things import bag, item, refused


def casting_with(thing, **facts):
    derived = hero(things=(thing,), **facts)
    return derived, item_spells.usable(derived)[0]


def test_each_further_charge_is_a_level_up_to_the_ninth():
    derived, known = casting_with(in_use("necklace-of-fireballs", uses=2))
    ways = casting.ways_to_cast(derived, known)
    assert [(way.charges, way.level) for way in ways] == [(n, n + 2) for n in range(1, 8)]
    assert [way.open for way in ways[:3]] == [True, True, False]
    derived, known = casting_with(in_use("necklace-of-fireballs", die="d6"))
    assert [way.level for way in casting.ways_to_cast(derived, known)] == [3]


def test_an_items_own_figures_replace_its_users_and_a_staff_has_none():
    wizard = {"classes": levels(wizard=5), "int": 18, "reviewed": True}
    derived, known = casting_with(item("spell-scroll-2nd:scorching-ray"), **wizard)
    caster = casting.caster_of(derived, known)
    assert (caster.dc.value, checks.spell_attack(derived, caster).formula) == (13, "d20+5")
    assert known.label.code == "spell.from_item"
    assert replace(known, item=None).label == known.spell.label
    assert casting.caster_of(*casting_with(in_use("staff-of-fire"), **wizard)).dc.value == 15


def test_only_what_is_ready_casts_but_a_scroll_may_be_packed():
    things = (
        in_use("wand-of-web", attuned=False),
        bag("sack", item("wand-of-magic-missiles"), item("spell-scroll-1st:bless")),
        Thing("Odd stick", worn=True, spells=(ItemSpell("no-longer-a-spell"),)),
    )
    assert [each.spell.key for each in item_spells.usable(hero(things=things))] == ["bless"]
    assert item_spells.usable(hero()) == []


@pytest.mark.parametrize(
    ("key", "code"),
    [
        ("spell-scroll-1st:bless", "scroll.foreign"),
        ("spell-scroll-3rd:fireball", "scroll.check"),
        ("spell-scroll-1st:sleep", None),
        ("wand-of-fireballs", None),
    ],
)
def test_a_scroll_says_what_stands_in_its_readers_way(key, code):
    caveat = item_spells.caveat(*casting_with(in_use(key), classes=levels(wizard=1)))
    assert getattr(caveat, "code", None) == code


def test_a_use_takes_charges_or_a_piece_or_nothing():
    wands, hat = item("wand-of-web", 2), item("hat-of-disguise")
    assert [(t.quantity, t.uses) for t in charges.spent(wands, 3)] == [(1, 7), (1, 4)]
    assert charges.spent(item("bead-of-force"), 1) == (None,)
    assert charges.spent(hat, 1) == (hat,)
    for empty in (item("wand-of-web", uses=0), item("wand-of-web", die="0")):
        with refused("charges.too_few", "Left: 0"):
            charges.spent(empty, 1)


def test_an_items_charges_are_the_counter_of_its_effects():
    (effect,) = effects_of("item:gem-of-seeing")
    derived = hero(things=(in_use("gem-of-seeing", uses=1),))
    counter = costs.counter_for(derived, effect, "gem-of-seeing")
    assert (counter.left, counter.maximum) == (1, 3)
    rolled = hero(things=(in_use("gem-of-seeing", die="d6"),))
    assert costs.counter_for(rolled, effect, "gem-of-seeing") is None


@pytest.mark.parametrize(
    ("uses", "dawns", "roll"), [(0, 1, "1d6+1"), (5, 1, "2"), (0, 3, "3d6+3"), (0, 4, "7")]
)
def test_dawn_asks_for_dice_only_where_they_matter(uses, dawns, roll):
    assert str(charges.at_dawn(item("wand-of-web", uses=uses), dawns)) == roll


def test_recharging_stops_at_the_most():
    assert charges.recharged(item("wand-of-web", uses=4), 6).uses == 7
    assert charges.missing(item("chime-of-opening", uses=1)) == 0


def test_a_potion_works_as_its_spell_under_its_own_name_and_time():
    (haste,) = potions.begun(hero(), item("potion-of-speed"), 1)
    assert (haste.effect.key, haste.effect.name_de) == ("spell:haste", "Trank der Geschwindigkeit")
    assert hero(running=(haste,)).speed.value == 60
    (breath,) = potions.begun(hero(), item("potion-of-water-breathing"), 1)
    assert (breath.seconds_left, breath.effect.changes) == (3600, ())
    own = item("potion-of-speed", effects=(Effect(seconds=12),))
    assert [each.seconds_left for each in potions.begun(hero(), own, 2)] == [24]
    for plain in (item("potion-of-healing"), Thing("Herb tea", healing="1")):
        assert potions.draught_of(plain) == potions.Draught(())


def test_magic_arrows_are_an_attack_of_their_own_and_darts_keep_to_their_stack():
    arrows = (item("arrow", id="plain"), item("ammunition-2:arrow", id="magic", die="d4"))
    plain, loaded, _fist = attacks.attacks_of(hero(things=(in_use("weapon-1:longbow"), *arrows)))
    assert [(a.stack.id, str(a.damage)) for a in (plain, loaded)] == [
        *(("plain", "1d8+1"), ("magic", "1d8+3"))
    ]
    darts = (in_use("weapon-1:dart"), item("dart", die="d4"))
    thrown, _fist = attacks.attacks_of(hero(things=darts))
    assert (thrown.stack.bonus, str(thrown.damage)) == (1, "1d4+1")


@pytest.mark.parametrize(
    ("key", "code", "dice"),
    [
        ("wand-of-fireballs", "magic.last_charge", None),
        ("staff-of-power", "magic.last_charge_either", "1d8+2"),
        ("staff-of-the-magi", "magic.last_charge_rebound", "1d12+1"),
    ],
)
def test_the_d20_after_the_last_charge_decides_what_the_item_says(key, code, dice):
    said = charges.after_the_last(item(key))
    assert (said.code, said.values.get("dice")) == (code, dice)


def test_other_things_risk_nothing_with_their_last_charge():
    assert charges.after_the_last(item("wand-of-secrets")) is None
    assert charges.after_the_last(Thing("Twig", uses=1)) is None
