"""Whatever in an actor would change a number is applied, once, or named in the review."""

import pytest

from rules import checks
from rules.character import Ability
from rules.effects.running import to_start
from tests.exchange.imports.files import (
    actor,
    attacks,
    counters,
    effect,
    enchantment,
    item,
    loose,
    named,
    numbers,
    review,
    told,
)

SWORD = item("weapon", "Longsword", equipped=True)
LEATHER = item("equipment", "Leather Armor", equipped=True)


def having(data, **fields):
    """With these fields of `system`, or flags, whose names have __ for a dot."""
    for path, value in fields.items():
        *keys, last = path.split("__")
        place = data if keys[0] == "flags" else data["system"]
        for key in keys:
            place = place.setdefault(key, {})
        place[last] = value
    return data


def hero(name, level, *items, rules="2014", progression="", **system):
    magic = {"progression": progression}
    levels = item("class", name, levels=level, source={"rules": rules}, spellcasting=magic)
    return actor(*items, classes=[levels], **system)


@pytest.mark.parametrize(
    ("fields", "target", "value"),
    [
        ({"flags__dnd5e__initiativeAlert": True}, "initiative", 6),
        ({"flags__dnd5e__observantFeat": True}, "passive.perception", 15),
        ({"flags__dnd5e__jackOfAllTrades": True}, "skill.arcana", 1),
        ({"attributes__init__ability": "str"}, "initiative", 3),
        ({"attributes__init__bonus": "ceil(@prof / 2) + @abilities.con.mod"}, "initiative", 4),
        ({"skills__itm__ability": "str"}, "skill.intimidation", 3),
        ({"skills__prc__bonuses__passive": "5"}, "passive.perception", 15),
        ({"bonuses__abilities__skill": "+1"}, "skill.stealth", 2),
        ({"abilities__dex__bonuses__check": "2"}, "skill.stealth", 3),
        ({"spells__spell2__override": 3}, "spell_slots.2", 3),
        ({"attributes__ac": {"calc": "natural", "flat": 15}}, "ac", 15),
        ({"attributes__ac": {"calc": "custom", "formula": "12 + @abilities.con.mod"}}, "ac", 14),
        ({"attributes__ac": {"calc": "mage"}}, "ac", 14),
    ],
)
def test_a_stored_bonus_or_override_is_applied(fields, target, value):
    found = review(having(actor(), **fields))
    assert numbers(found)[target] == value
    assert "not applied" not in told(found)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"flags__dnd5e__elvenAccuracy": True}, "not applied: flags.dnd5e.elvenAccuracy"),
        ({"attributes__movement__fly": 30}, "not applied: attributes.movement.fly = 30"),
        ({"attributes__tomorrow__bonus": "2"}, "not applied: attributes.tomorrow.bonus = 2"),
        ({"bonuses__spell__dc": "1d4"}, "not applied: bonuses.spell.dc = 1d4"),
        ({"attributes__ac__calc": "plated"}, "not applied: attributes.ac.calc = plated"),
        ({"attributes__ac__value": 14}, "AC: 14 in the file, 11 here."),
        ({"skills__ste__total": 5}, "Stealth: 5 in the file, 1 here."),
    ],
)
def test_what_is_not_understood_or_comes_out_otherwise_is_named(fields, words):
    assert words in told(review(having(actor(), **fields)))


def test_a_flat_ac_is_the_whole_number():
    data = having(
        actor(LEATHER, item("feat", "Defense")), attributes__ac={"calc": "flat", "flat": 15}
    )
    assert review(data).derived.ac.value == 15


def test_a_temporary_maximum_comes_on_top_of_a_fixed_one():
    derived = review(actor(hp={"value": 31, "max": 26, "tempmax": 5})).derived
    assert (derived.vitals.hp, derived.max_hp.value, derived.natural_max_hp.value) == (31, 31, 26)


def test_a_bonus_to_melee_attacks_leaves_the_bow_alone():
    bow = item("weapon", "Longbow", equipped=True)
    found = review(actor(SWORD, bow, bonuses={"mwak": {"attack": "2", "damage": "1d4[fire]"}}))
    assert (attacks(found)["Longsword"], attacks(found)["Longbow"]) == (
        (7, "1d8+1d4+3"),
        (3, "1d8+1"),
    )


@pytest.mark.parametrize(
    ("effects", "bow", "system"),
    [
        ([], {}, {}),
        ([effect("bonuses.rwak.attack", "+2")], {}, {}),
        ([], {"attackBonus": "2"}, {}),
        ([], {"activities": {"a": {"type": "attack", "attack": {"bonus": "2"}}}}, {}),
        ([], {}, {"bonuses": {"rwak": {"attack": "2"}}}),
    ],
)
def test_a_fighting_style_counts_once_wherever_the_file_has_its_bonus(effects, bow, system):
    style = item("feat", "Tir à l'arc", effects, identifier="fighting-style-archery")
    found = review(actor(style, item("weapon", "Longbow", equipped=True, **bow), **system))
    assert attacks(found)["Longbow"] == (5, "1d8+1")


def test_a_typed_bonus_beside_a_features_own_effect_is_another_bonus():
    style = item("feat", "Defense", [effect("attributes.ac.bonus", "1")])
    found = review(actor(style, LEATHER, effects=[effect("attributes.ac.bonus", "1")]))
    assert found.derived.ac.value == 14


@pytest.mark.parametrize(("walk", "level", "speed"), [(None, 4, 40), (35, 4, 45), (30, 6, 45)])
def test_a_german_feature_counts_once_and_by_our_table(walk, level, speed):
    movement = item("feat", "Ungerüstete Bewegung", [effect("attributes.movement.walk", "10")])
    found = review(having(hero("Mönch", level, movement), attributes__movement__walk=walk))
    assert found.derived.speed.value == speed
    assert ("The file has instead" in told(found)) == (level == 6)


@pytest.mark.parametrize(
    ("stored", "effects"), [(20, []), (16, [effect("abilities.str.value", "4")])]
)
def test_primal_champion_counts_once_whether_it_is_stored_or_an_effect(stored, effects):
    data = hero("Barbarian", 20, item("feat", "Primal Champion", effects))
    assert numbers(review(having(data, abilities__str__value=stored)))["str"] == 20


def test_another_way_to_work_out_ac_holds_without_armor():
    hide = item("feat", "Draconic Resilience", [effect("attributes.ac.calc", "unarmoredBard", 5)])
    bare, clad = (having(actor(hide, *w), abilities__cha__value=19) for w in ([], [LEATHER]))
    assert (review(bare).derived.ac.value, review(clad).derived.ac.value) == (15, 12)


@pytest.mark.parametrize(("bonus", "ac"), [("1", 12), ("2", 13)])
def test_a_magic_item_counts_once_and_with_the_files_figure(bonus, ac):
    worn = {"equipped": True, "attunement": 2}
    ring = item("equipment", "Ring of Protection", [effect("attributes.ac.bonus", bonus)], **worn)
    found = review(actor(ring))
    assert (found.derived.ac.value, numbers(found)["save.dex"]) == (ac, 2)


def test_a_spell_runs_a_disabled_effect_waits_and_a_modules_key_is_named():
    bless = effect("bonuses.abilities.save", "1d4", name="Bless", duration={"rounds": 10})
    song = item(
        "feat", "Song", [effect("attributes.ac.bonus", "@abilities.con.mod", disabled=True)]
    )
    odd = item("feat", "Odd", [effect("macro.execute", "x")])
    found = review(actor(song, odd, effects=[bless]))
    (running,) = found.derived.character.running
    assert (running.effect.key, running.seconds_left) == ("spell:bless", 60)
    assert [str(b.dice) for b in checks.saving_throw(found.derived, Ability.WIS).bonuses] == ["1d4"]
    assert found.derived.ac.value == 11
    assert "Gift" in [each.effect.name for each in to_start(found.derived)]
    assert "not applied: macro.execute = x" in told(found)


def test_enchantments_change_their_item_unless_it_only_hands_them_out():
    plus = enchantment(("name", 5, "{} +2"), ("system.armor.magicalBonus", 4, "2"))
    shield = item("equipment", "Shield", [plus], equipped=True, type={"value": "shield"})
    shield["system"]["armor"] = {"value": 2}
    fiery = enchantment(
        ("system.magicalBonus", 2, "1"),
        ("system.damage.parts", 2, '[["1d6", "fire"]]'),
        ("system.mastery", 5, "vex"),
    )
    offered = enchantment(("system.magicalBonus", 5, "3"), _id="e")
    sword = item("weapon", "Longsword", [fiery, offered], equipped=True)
    sword["system"]["activities"] = {"a": {"type": "enchant", "effects": [{"_id": "e"}]}}
    sword["system"]["damage"] = {"base": {"number": 1, "denomination": 8}}
    found = review(actor(shield, sword))
    assert (loose(found), found.derived.ac.value) == (["Shield +2", "Longsword"], 15)
    assert attacks(found)["Longsword"] == (6, "1d8+1d6+4")
    assert "Longsword: not applied: system.mastery = vex" in told(found)


def test_claws_add_the_modifier():
    claws = item("weapon", "Claws", type={"value": "natural"}, damage={"parts": [["1d4 + @mod"]]})
    assert attacks(review(actor(claws)))["Claws"] == (5, "1d4+3")


def test_a_partial_recovery_is_none_and_the_review_says_so():
    recovery = [{"period": "lr", "type": "recoverAll"}, {"period": "sr", "type": "formula"}]
    rage = item("feat", "Rage", uses={"max": "3", "spent": 3, "recovery": recovery})
    found = review(hero("Barbarian", 3, rage))
    assert counters(found) == {"Rage": (0, 3, "long")}
    assert "Rage recovers in another way" in told(found)


def test_one_resource_under_several_names_is_one_counter():
    font = item("feat", "Font of Magic", uses={"max": "@classes.sorcerer.levels", "spent": 0})
    pool = {"primary": {"label": "Sorcery Points", "value": 2, "max": 5, "lr": True}}
    breath = item("feat", "Breath Weapon - White", uses={"max": 1, "value": 0, "per": "sr"})
    found = review(hero("Sorcerer", 5, font, breath, item("race", "Dragonborn"), resources=pool))
    assert counters(found) == {"Sorcery Points": (2, 5, "long"), "Breath Weapon": (0, 1, "short")}


def test_a_character_of_2024_plays_by_the_tables_rules_and_is_told():
    slots = {"spell1": {"value": 2}}
    found = review(hero("Paladin", 1, rules="2024", progression="artificer", spells=slots))
    assert not found.derived.spell_slots
    assert "2024 rules" in told(found) and "level 1: 2 in the file, 0 here" in told(found)
    focus = item("feat", "Monk's Focus", uses={"max": "5", "spent": 1})
    found = review(hero("Monk", 4, focus, rules="2024"))
    assert counters(found) == {"Ki": (3, 4, "short")}
    assert "5 uses in the file, 4 by this table's rules" in told(found)


def test_an_artificer_has_slots_from_level_one():
    assert numbers(review(hero("Artificer", 1, progression="artificer")))["spell_slots.1"] == 2


@pytest.mark.parametrize(
    ("name", "system", "key"),
    [
        (
            "Plattenrüstung",
            {"type": {"value": "medium", "baseItem": "halfplate"}},
            "half-plate-armor",
        ),
        ("Plattenpanzer", {"type": {"value": "heavy"}}, "plate-armor"),
        ("Kletterhaken", {"weight": 4}, "grappling-hook"),
        ("Kletterhaken", {"weight": 0.25}, "piton"),
        ("Corde", {"identifier": "hempen-rope-50-ft"}, "rope-hempen"),
        ("Hammer", {"identifier": "sledgehammer"}, "hammer-sledge"),
    ],
)
def test_identifiers_and_figures_come_before_names(name, system, key):
    armor = {"armor": {"value": 15 if "half" in key else 18}}
    assert named(review(actor(item("equipment", name, **system, **armor))), name)[0].key == key


def test_identifiers_find_a_spell_a_subclass_and_a_species():
    spell = item("spell", "Trait de feu", level=0, identifier="fire-bolt")
    path = item("subclass", "Vainqueur", identifier="champion", classIdentifier="fighter")
    found = review(actor(spell, path, item("race", "Nain", identifier="hill-dwarf")))
    assert ([each.key for each in found.spells], found.derived.crit_from.value) == (
        ["fire-bolt"],
        19,
    )
    assert (found.derived.character.species, found.derived.max_hp.value) == ("Hill Dwarf", 26)


def test_a_waterskin_that_holds_pints_is_the_free_one():
    water = item("consumable", "Water (Pint)", quantity=4, container="Waterskin", weight=1)
    found = review(actor(item("container", "Waterskin"), water))
    assert (loose(found), found.derived.character.water) == ([], 5)


def test_a_magic_quiver_that_counts_its_load_keeps_it_inside():
    quiver = item("container", "Deep quiver", properties=["weightlessContents"], weight=2)
    pocket = item("container", "Pocket", container="Deep quiver", capacity={"count": 18})
    pocket["system"]["properties"] = ["weightlessContents"]
    found = review(
        actor(quiver, pocket, item("weapon", "Javelin", quantity=10, container="Pocket"))
    )
    assert (loose(found), found.derived.carrying.used.value) == (["Deep quiver"], 100)


@pytest.mark.parametrize(
    ("name", "system", "magic", "attack"),
    [
        ("Longsword +1", {"identifier": "longsword"}, "weapon-1", (6, "1d8+4")),
        ("Flame Tongue Longsword", {"baseItem": "longsword"}, "flame-tongue", (5, "1d8+3")),
        ("Vorpal Sword", {"baseItem": "longsword", "attackBonus": 3}, "vorpal-sword", (8, "1d8+6")),
        (
            "Lame",
            {"identifier": "dagger-of-venom", "magicalBonus": 1},
            "dagger-of-venom",
            (6, "1d4+4"),
        ),
    ],
)
def test_a_magic_weapon_is_the_catalogues_and_its_plus_counts_once(name, system, magic, attack):
    found = review(actor(item("weapon", name, equipped=True, **system)))
    assert (named(found, name)[0].magic, attacks(found)[name]) == (magic, attack)


def test_a_magic_weapons_further_dice_count_only_when_the_catalogue_says():
    parts = {"parts": [["1d8 + @mod", "slashing"], ["2d6", "fire"]]}
    sword = item("weapon", "Flame Tongue", baseItem="longsword", equipped=True, damage=parts)
    found = review(actor(sword))
    assert attacks(found)["Flame Tongue"] == (5, "1d8+3") and "instead: 2d6" in told(found)


def test_charges_come_back_at_dawn_and_any_other_recovery_is_named():
    def wand(name, period):
        recovery = [{"period": period, "type": "formula", "formula": "1d4 + 1"}]
        return item("equipment", name, uses={"max": "5", "spent": 2, "recovery": recovery})

    found = review(actor(wand("Twig", "dawn"), wand("Stick", "sr")))
    assert [(t.uses, t.recharge) for t in found.derived.character.things] == [(3, "1d4+1"), (3, "")]
    assert "Stick: not applied: recovery = sr" in told(found)


@pytest.mark.parametrize(("kind", "speed"), [("class", 40), ("feat", 50)])
def test_a_classs_feature_under_an_unknown_name_counts_once_and_a_feat_beside_it(kind, speed):
    swift = item(
        "feat", "Célérité", [effect("attributes.movement.walk", "10")], type={"value": kind}
    )
    assert review(hero("Barbarian", 5, swift)).derived.speed.value == speed


def test_a_change_with_conditions_of_its_own_is_named_and_not_applied():
    sly = effect("attributes.ac.bonus", "2")
    sly["changes"][0]["conditions"] = '{"k": "statuses.prone"}'
    found = review(actor(item("feat", "Sly", [sly])))
    assert found.derived.ac.value == 11 and "attributes.ac.bonus = 2 (conditions)" in told(found)


def test_more_dice_than_a_roll_may_have_are_named_and_left_out():
    parts = {"parts": [["1d4", "cold"], ["9999d6 + 9999d6", "fire"]]}
    found = review(actor(item("weapon", "Club", equipped=True, damage=parts)))
    assert attacks(found)["Club"] == (5, "1d4+3") and "Club: not applied: damage" in told(found)


@pytest.mark.parametrize(
    ("name", "pace", "is_named"),
    [("Ranger", "none", True), ("Witch", "runic", True), ("Fighter", "none", False)],
)
def test_spellcasting_that_is_not_taken_over_is_named(name, pace, is_named):
    assert (f"progression = {pace}" in told(review(hero(name, 3, progression=pace)))) == is_named


def test_a_weapons_further_activity_is_named():
    burst = {
        "type": "save",
        "name": "Burst",
        "damage": {"parts": [{"number": 2, "denomination": 6}]},
    }
    found = review(actor(item("weapon", "Club", activities={"a": burst})))
    assert "Club: not applied: Burst = 2d6" in told(found)


def test_an_effect_that_lasts_for_days_runs_out_too():
    ward = effect("attributes.ac.bonus", "1", duration={"value": 2, "units": "days"})
    (running,) = review(actor(effects=[ward])).derived.character.running
    assert running.seconds_left == 2 * 86_400
