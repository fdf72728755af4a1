from dataclasses import replace

import pytest

from campaigns.wording import vocabulary
from rules import attacks, catalogue, covers, enchanting, item_names, magic_items, wearing, wishes
from rules.effects.catalogue import effects_of, keys_of
from rules.effects.model import OWN_COUNTER, Mode
from rules.magic_items import Build
from rules.phrases import Refusal, named
from rules.sizes import Size
from rules.things import Boon, ItemSpell, Kind, Thing, Weapon
from tests.rules.heroes import hero
from tests.rules.things import bag, item, refused

EVERYTHING = (*catalogue.entries(), *catalogue.variations())

# Their card says what they do, and nothing on a sheet follows from it.
DESCRIPTIVE = """
    amulet-of-proof-against-detection-and-location animated-shield apparatus-of-the-crab
    broom-of-flying carpet-of-flying deck-of-many-things dimensional-shackles efreeti-bottle
    eversmoking-bottle feather-token folding-boat horseshoes-of-a-zephyr horseshoes-of-speed
    immovable-rod instant-fortress ioun-stone-of-regeneration ioun-stone-of-sustenance
    lantern-of-revealing manual-of-bodily-health manual-of-gainful-exercise manual-of-golems
    manual-of-quickness-of-action mirror-of-life-trapping periapt-of-health
    periapt-of-wound-closure ring-of-feather-falling ring-of-mind-shielding ring-of-regeneration
    ring-of-water-walking ring-of-x-ray-vision rope-of-climbing sphere-of-annihilation
    staff-of-the-python talisman-of-the-sphere tome-of-clear-thought
    tome-of-leadership-and-influence tome-of-understanding universal-solvent well-of-many-worlds
""".split()  # noqa: SIM905


def in_use(key, **changes):
    thing = item(key)
    return replace(thing, **{"id": key, "worn": True, "attuned": thing.needs_attunement, **changes})


def handling_of(row):
    thing, effects = catalogue.require(row.key).thing, effects_of(f"item:{row.key}")
    numbers = any(e.save or any(c.mode != Mode.NOTE for c in e.changes) for e in effects)
    figures = thing.bonus or thing.healing or thing.capacity or {"supple", "as"} & {*row.traits}
    if numbers or figures or thing.spells or row.build == Build.SCROLL:
        return "applied"
    if thing.uses or "minutes" in row.traits:
        return "counted"
    return "noted" if effects else "descriptive"


def test_each_of_the_239_is_applied_counted_noted_or_only_described():
    rows = magic_items.all_items()
    assert sum(not row.parent for row in rows) == 239
    real = [row for row in rows if row.build != Build.FAMILY]
    handled = {row.key: handling_of(row) for row in real}
    described = {key for key, how in handled.items() if how == "descriptive"}
    assert described == {row.key for row in real if {row.key, row.parent} & {*DESCRIPTIVE}}
    assert set(handled.values()) == {"applied", "counted", "noted", "descriptive"}
    families = {row.key for row in rows if row.build == Build.FAMILY}
    assert families <= {row.parent for row in real}


def test_every_row_is_worded_and_what_costs_charges_has_some():
    rows = {row.key: row for row in magic_items.all_items()}
    assert set(keys_of("item")) <= set(rows)
    for row in rows.values():
        assert "ß" not in row.name_de and row.label == named(row.name, row.name_de)
        assert all(each.code in vocabulary() for each in (row.rarity.label, *row.attuners))
        costs = [e.points for e in effects_of(f"item:{row.key}") if e.cost == OWN_COUNTER]
        costs += [each.charges for each in catalogue.require(row.key).thing.spells]
        assert max(costs, default=0) <= (1 if row.build == Build.ONCE else row.charges or 0), (
            row.key
        )
    assert all(catalogue.find(entry.key) is entry for entry in EVERYTHING)
    kinds = [catalogue.require(key).kind.code for key in ("weapon-2:net", "net")]
    assert kinds == ["rarity.rare", "category.weapon"]
    assert max(len(entry.key) for entry in EVERYTHING) <= 80


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Langschwert +1", "weapon-1:longsword"),
        ("+2 shield", "shield-2:shield"),
        ("cloak of protection", "cloak-of-protection"),
        ("Flammenzungen-Langschwert", "flame-tongue:longsword"),
        ("Feuerball Schriftrolle", "spell-scroll-3rd:fireball"),
        ("Ehlonnas Köcher", "efficient-quiver"),
        ("Bösartiger Dolch", "vicious-weapon:dagger"),
        ("Schriftrolle Schwache Genesung", "spell-scroll-2nd:lesser-restoration"),
        ("Edelstein 50", "gem-50"),
        ("Safran", "saffron"),
        ("Ring", "ring-mail"),
    ],
)
def test_search_finds_magic_and_valuables_after_what_is_ordinary(typed, key):
    assert wishes.search(typed, EVERYTHING)[0][0].key == key


def test_search_offers_a_flame_tongue_on_each_sword_and_no_magic_for_one_letter():
    assert {e.thing.key for e in wishes.search("Flammenzunge", EVERYTHING)[0]} == {
        *("longsword", "greatsword", "rapier", "scimitar", "shortsword")
    }
    assert not any(entry.own_key for entry in wishes.search("r", EVERYTHING)[0])


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Flame Tongue Rapier", "flame-tongue:rapier"),
        ("Longsword of Wounding", "sword-of-wounding:longsword"),
        ("Dagger, +1", "weapon-1:dagger"),
        ("Scroll of Fireball", "spell-scroll-3rd:fireball"),
        ("Longsword", None),
    ],
)
def test_other_tools_names_of_variations(name, key):
    assert getattr(item_names.variation_named(name), "key", None) == key


def test_a_made_item_has_the_figures_of_its_base_and_its_own():
    blade, plain = item("sun-blade"), item("longsword")
    assert (blade.key, blade.bulk, blade.bonus, blade.cost_cp) == ("longsword", plain.bulk, 2, None)
    assert blade.weapon.damage_type == "radiant" and "finesse" in blade.weapon.properties
    assert item("dwarven-thrower").weapon.long_range == 60
    light = catalogue.make("mithral-armor:plate-armor", Size.LARGE)
    assert (light.bulk, light.armor.strength_needed, light.armor.stealth_disadvantage) == (
        *(1100, 0, False),
    )
    assert item("wand-of-fireballs").spells == (ItemSpell("fireball", 1, 7, dc=15),)
    assert catalogue.find("potion-of-healing-greater").key == "potion-of-greater-healing"


def test_any_weapon_takes_any_weapons_magic_and_a_plus_gives_way():
    axe = replace(item("weapon-1:handaxe"), notes="Grandfather's")
    offered = [each.key for each in catalogue.enchantments_for(axe)]
    assert offered[:3] == ["weapon-1", "weapon-2", "weapon-3"] and "armor-1" not in offered
    assert enchanting.enchanted(axe, magic_items.find("weapon-3")).name_de == "Beil +3"
    burning = enchanting.enchanted(axe, magic_items.find("flame-tongue"))
    assert burning.label == named("Flame Tongue (Handaxe)", "Flammenzunge (Beil)")
    assert (burning.bonus, burning.notes) == (0, "Grandfather's")
    assert catalogue.enchantments_for(burning) == catalogue.enchantments_for(item("torch")) == []
    with refused("enchant.long_name"):
        enchanting.enchanted(replace(axe, name="x" * 119), magic_items.find("weapon-2"))


def test_a_weapons_magic_counts_only_for_attacks_with_it_and_once_attuned():
    def damage(**changes):
        held = (in_use("frost-brand:rapier", **changes), in_use("dagger"))
        return [str(each.damage) for each in attacks.attacks_of(hero(things=held, reviewed=True))]

    assert damage()[:2] == ["1d8+1d6", "1d4"]
    assert damage(attuned=False)[:2] == ["1d8", "1d4"]


def test_elven_chain_needs_no_training():
    assert not hero(things=(in_use("elven-chain"),)).outfit.unproficient
    assert hero(things=(in_use("armor-1:chain-shirt"),)).outfit.unproficient


def test_a_typed_name_is_known_unless_its_figures_were_typed_too():
    typed = Thing("Umhang des Schutzes")
    assert magic_items.key_of(typed) == "cloak-of-protection"
    assert magic_items.of(replace(typed, boons=(Boon("ac", 1),))) is None
    assert magic_items.key_of(item("bag-of-holding", name="Sack")) == "bag-of-holding"


def test_potions_and_scrolls_are_not_worn():
    keys = ("potion-of-speed", "spell-scroll-1st:bless", "wand-of-web")
    assert [wearing.wearable(item(key)) for key in keys] == [False, False, True]


def test_a_cover_is_like_any_plain_thing_and_identifying_restores_every_field():
    for entry in (each for each in EVERYTHING if each.thing.magical and not each.generic):
        thing = replace(entry.thing, notes="cursed!")
        cover = covers.cover_for(thing)
        base = catalogue.find(cover.key)
        plain = Thing(cover.name, cover.name_de, kind=thing.kind, bulk=thing.bulk)
        assert cover == (replace(base.thing, cost_cp=None) if base else plain), entry.key
        assert covers.identified(cover, thing) == thing


def test_a_cover_does_not_work_as_what_it_poses_as():
    cover = covers.cover_for(item("potion-of-poison"), "Potion of Speed")
    assert cover.name == "Potion of Speed" and magic_items.of(cover) is None


def test_a_cover_hides_typed_figures_and_keeps_a_chests_contents():
    weapon = Weapon("1d8", "slashing", crit_from=19, extra_damage="1d6")
    cover = covers.cover_for(Thing("Gutripper", kind=Kind.WEAPON, weapon=weapon, bonus=2))
    assert (cover.name, cover.weapon, cover.bonus) == (
        "Curious thing",
        Weapon("1d8", "slashing"),
        0,
    )
    chest = bag("chest", item("torch"))
    assert covers.identified(covers.cover_for(chest), replace(chest, capacity=None)) == chest
    with refused("cover.filled"):
        covers.cover_for(bag("bag-of-holding", item("torch")))
    for key in ("gp", "waterskin"):
        with refused("cover.supplies"):
            covers.cover_for(item(key))
    assert covers.cover_for(item("gem-500"), "Pebble") == Thing("Pebble", bulk=1)


def test_what_happened_to_the_cover_outlasts_identifying():
    arrows = item("ammunition-1:arrow")
    used = replace(covers.cover_for(arrows), die="d6", notes="Glows")
    assert covers.identified(used, arrows) == replace(arrows, die="d6", notes="Glows")


def test_coins_and_rations_take_no_magic():
    enchanting.check_may_have_magic(catalogue.make("torch"))
    for key in ("gp", "rations"):
        with pytest.raises(Refusal, match="no_magic"):
            enchanting.check_may_have_magic(catalogue.make(key))
