import pytest

from rules.character import Ability, Casting, Life, RestKind, Training
from rules.phrases import Refusal
from rules.sizes import Size
from tests.exchange.imports.files import (
    actor,
    effect,
    fighter_class,
    item,
    loose,
    named,
    packed_actor,
    review,
    scores,
    told,
)


def test_an_actor_brings_its_scores_hit_points_and_training():
    found = review(packed_actor())
    derived, character = found.derived, found.derived.character
    assert scores(found) == [16, 12, 14, 10, 10, 8]
    assert (character.vitals.hp, derived.max_hp.value, derived.hit_dice_left) == (20, 26, 2)
    assert (derived.carrying.limit.value, derived.ac.value) == (21, 17)
    assert character.skills == {"athletics": Training.PROFICIENT, "stealth": Training.EXPERT}
    wind = character.features[0]
    assert (wind.maximum, wind.used, wind.restored_by) == (1, 1, RestKind.SHORT)


def test_the_oldest_shape_in_a_macros_wrapper_reads_like_the_newest():
    old = actor(
        item("weapon", "Club +1", price=0.5, weight=2, damage={"parts": [["1d6 + @mod", "cold"]]}),
        item("equipment", "Plate +1", equipped=True, armor={"type": "heavy", "value": 19}),
        classes=[item("class", "Fighter", levels=3, hitDice="d10", hitDiceUsed=1)],
        hp={"value": 20, "max": 31},
        details={"race": "Hill Dwarf"},
    )
    for each in (old, *old["items"]):
        each["data"] = each.pop("system")
    found = review({"actor": old})
    (club,) = named(found, "Club +1")
    assert (club.cost_cp, club.weapon.damage, club.weapon.damage_type) == (50, "1d6", "cold")
    assert (found.derived.max_hp.value, found.derived.hit_dice_left) == (31, 2)
    assert (found.derived.character.species, found.derived.ac.value) == ("Hill Dwarf", 19)


def test_a_magic_longsword_is_a_longsword_and_an_idol_is_judged_by_weight():
    found = review(packed_actor())
    (sword,), (idol,) = named(found, "Longsword +1"), named(found, "Idol")
    assert (sword.key, sword.bulk, sword.bonus, sword.cost_cp) == ("longsword", 300, 1, 50_000)
    assert (idol.bulk, idol.notes) == (200, "Ugly")
    assert "Idol: 2 bulk, estimated from its weight." in told(found)


def test_arrows_become_dice_and_rations_fill_the_box():
    found = review(packed_actor())
    assert [stack.die for stack in named(found, "Arrows")] == ["d12", "d6"]
    (bag,) = named(found, "Backpack")
    assert [(thing.key, thing.quantity) for thing in bag.contents] == [("rations", 2), ("sp", 7)]
    assert [t.quantity for t in found.derived.character.things if t.key == "rations"] == [5]


def test_armor_is_made_for_the_characters_size():
    mail = item("equipment", "Chain Mail", equipped=True)
    (worn,) = named(review(actor(mail, traits={"size": "sm"})), "Chain Mail")
    assert (worn.armor.size, worn.bulk, worn.worn) == (Size.SMALL, 700, True)


@pytest.mark.parametrize(
    ("state", "con", "max_hp"),
    [
        ({"equipped": True, "attunement": "required", "attuned": True}, 19, 32),
        ({"equipped": True, "attunement": 2}, 19, 32),
        ({"equipped": True, "attunement": 1}, 14, 26),
        ({"equipped": False}, 14, 26),
    ],
)
def test_an_items_effect_counts_only_while_it_is_worn_and_attuned(state, con, max_hp):
    amulet = item("equipment", "Charm", [effect("abilities.con.value", "19", mode=4)], **state)
    found = review(actor(amulet))
    assert (scores(found)[2], found.derived.max_hp.value) == (con, max_hp)
    assert found.derived.character.scores[Ability.CON] == 14


def test_an_effect_that_was_copied_to_the_actor_counts_once_and_a_disabled_one_never():
    style = item("feat", "Defense", [effect("attributes.ac.bonus", "1")])
    rage = item("feat", "Rage", [effect("abilities.str.value", "4", disabled=True)])
    copy = effect("attributes.ac.bonus", "1", origin="Actor.x.Item.Defense")
    leather = item("equipment", "Leather Armor", equipped=True)
    found = review(actor(style, rage, leather, effects=[copy]))
    assert (found.derived.ac.value, scores(found)[0]) == (13, 16)


def test_tough_is_not_counted_twice():
    tough = item("feat", "Tough", [effect("attributes.hp.bonuses.level", "2")])
    derived = review(actor(tough, item("feat", "Feat: Durable"))).derived
    assert (derived.max_hp.value, derived.character.base_hp) == (32, 20)
    assert derived.character.tough and derived.character.durable


def test_a_homebrew_class_keeps_its_die_and_casting_and_slots_count_what_is_left():
    magic = {"progression": "full", "ability": "int"}
    witch = item("class", "Witch", levels=3, hitDice="d6", spellcasting=magic)
    found = review(actor(classes=[witch], spells={"spell1": {"value": 1}, "spell2": {"value": 2}}))
    (levels,) = found.derived.character.classes
    assert (levels.hit_die, levels.casting, levels.spell_ability) == (6, Casting.FULL, Ability.INT)
    assert [(slots.left, slots.maximum) for slots in found.derived.spell_slots] == [(1, 4), (2, 2)]
    assert found.derived.max_hp.value == 6 + 4 + 4 + 3 * 2


def test_uses_are_worked_out_from_formulas_and_scales():
    scale = {
        "identifier": "dice",
        "scale": {"1": {"value": 2}, "3": {"value": 4}, "7": {"value": 5}},
    }
    fighter = fighter_class(advancement=[{"type": "ScaleValue", "configuration": scale}])
    formulas = ("@scale.fighter.dice", "max(1, @abilities.cha.mod)", "2 * @prof + 1", "1d4")
    feats = [item("feat", text, uses={"max": text}) for text in formulas]
    features = review(actor(*feats, classes=[fighter])).derived.character.features
    assert [feature.maximum for feature in features] == [4, 1, 5, None]


def test_exhaustion_six_is_alive_with_half_the_hit_points():
    data = actor()
    data["system"]["attributes"]["exhaustion"] = 6
    vitals = review(data).derived.vitals
    assert (vitals.exhaustion, vitals.life, vitals.hp) == (6, Life.CONSCIOUS, 13)


def test_a_character_at_zero_arrives_dying():
    assert review(actor(hp={"value": 0})).derived.vitals.life == Life.DYING


def test_bags_inside_each_other_are_parted_and_none_is_lost():
    found = review(
        actor(
            item("container", "Sack", container="Pouch"),
            item("container", "Pouch", container="Sack"),
        )
    )
    assert loose(found) == ["Sack"] and named(found, "Pouch")
    assert "Sack was inside itself" in told(found)


def test_a_long_chain_of_bags_is_cut_every_five():
    bags = [item("container", "Sack", container=str(n - 1) if n else None) for n in range(12)]
    found = review(actor(*({**bag, "_id": str(n)} for n, bag in enumerate(bags))))
    assert (len(loose(found)), len(named(found, "Sack"))) == (3, 12)


def test_things_whose_container_is_missing_go_into_the_backpack_or_stay_loose():
    torch = item("consumable", "Torch", container="gone")
    found = review(actor(torch, item("container", "Backpack")))
    assert loose(found) == ["Backpack"] and "lacks the container of Torch" in told(found)
    assert loose(review(actor(torch))) == ["Torch"]


def test_goods_counted_by_the_piece_become_bundles_and_a_pack_is_unpacked():
    balls = item("consumable", "Ball Bearings", quantity=1000, weight=0.002)
    rope = item("consumable", "Hempen Rope (50 ft.)", quantity=2, weight=10)
    found = review(actor(balls, rope, item("container", "Scholar's Pack")))
    assert [thing.quantity for thing in found.derived.character.things] == [1, 2, 1]
    assert named(found, "Parchment (one sheet)")[0].quantity == 10


def test_values_past_our_limits_are_mended_and_listed():
    found = review(
        actor(item("loot", "x" * 200, quantity=-3), item("loot", "Gem", quantity="many"))
    )
    assert loose(found) == ["Gem"]
    assert "cut to 120 characters" in told(found) and "Gem.quantity: “many” became 1." in told(
        found
    )


def test_keywords_are_read_in_any_letter_case():
    found = review(actor(item("Consumable.", "Torch"), traits={"size": "SM"}))
    assert (loose(found), found.derived.size) == (["Torch"], Size.SMALL)


def test_broken_markup_stays_text():
    html = "<a " * 3 + "&#" + "9" * 5000
    (thing,) = named(review(actor(item("loot", "Map", description={"value": html}))), "Map")
    assert thing.notes == html


def test_descriptions_keep_their_text_only():
    html = "<h1>Old</h1><script>x()</script><p>See @UUID[Item.a]{Torch} &amp; [[/r 1d4]]</p><![if"
    (thing,) = named(review(actor(item("loot", "Map", description={"value": html}))), "Map")
    assert thing.notes == "Old\nSee Torch & 1d4\n<![if"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ({**actor(), "type": "npc"}, "import.not_a_character"),
        ({**actor(), "items": "none"}, "import.bad_field"),
        (actor(classes=[]), "import.no_class"),
        (actor(abilities={"str": {"value": "high"}}), "import.bad_field"),
        (actor(*[item("loot", "Pebble")] * 1001), "import.too_many_things"),
        ({"name": "A recipe"}, "import.foreign"),
    ],
)
def test_what_is_no_whole_character_is_refused_with_its_cause(data, code):
    with pytest.raises(Refusal, match=code):
        review(data)
