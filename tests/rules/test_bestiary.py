from dataclasses import asdict, replace

import pytest

from rules import dice, experience, monsters, shapes, spells
from rules.beasts import beast_of
from rules.bestiary import describing, harming, model, using
from rules.bestiary.catalogue import details_of
from rules.bestiary.harming import Blow
from rules.bestiary.model import Details, Rider
from rules.conditions import Condition
from rules.damage import DamageType
from rules.effects.running import on_a_monster
from rules.monsters import Health, Monster, Strike
from rules.skills import Skill
from tests.rules.heroes import codes, refused


def monster(key):
    return monsters.catalogue()[key]


def move(key, name):
    return next(use for use in using.moves_of(monster(key)) if use.move.name == name)


def rider(key, name):
    return using.on_a_hit(monster(key), using.strike_named(monster(key).attacks, name)).move.rider


def effects(key):
    return on_a_monster([harming.innate(details_of(key))], set())


def test_every_monster_is_whole_and_each_of_its_moves_says_or_does_something():
    for each in monsters.catalogue().values():
        details = each.whole
        assert (details.challenge, len(details.scores)) == (each.challenge, 6), each.key
        assert details.xp == experience.BY_CHALLENGE[each.challenge] or each.challenge == "0"
        assert (details.scores[1] - 10) // 2 == each.dex_mod and details.type in model.TYPES
        assert all(map(Skill, details.skills)) and all(map(Condition, details.unaffected))
        assert all(map(spells.find, (*details.spells, *details.innate))), each.key
        assert len(details.moves) <= model.MOST_MOVES and describing.facts(details)
        assert model.details_from(asdict(details)) == details
        for use in using.moves_of(each):
            assert use.move.name_de and len(use.strikes) == len(use.move.attacks), (each.key, use)
            assert use.calls or (use.move.text and use.move.text_de), (each.key, use)
        for its in details.moves:
            assert its.kind != "hit" or using.strike_named(each.attacks, its.name)
            assert all(dice.parse(text) and DamageType(kind) for text, kind in its.damage)
            assert bool(its.save) == bool(its.dc) and len(its.damage) <= 2
            assert "ß" not in its.name_de + its.text_de and len(its.text_de) <= model.LONGEST_LINE


def test_a_young_red_dragon_has_its_breath_its_multiattack_and_its_immunity():
    breath = move("young-red-dragon", "Fire Breath").move
    assert breath.rider == Rider(save="dex", dc=17, damage=(("16d6", "fire"),), half=True)
    assert (breath.shape, breath.feet, breath.recharge, breath.line) == ("cone", 30, 5, None)
    strikes = move("young-red-dragon", "Multiattack").strikes
    assert [each.name for each in strikes] == ["Bite", "Claw", "Claw"]
    assert details_of("young-red-dragon").immunities == ("fire",)


@pytest.mark.parametrize(
    ("key", "attack", "expected"),
    [
        ("wolf", "Bite", Rider(save="str", dc=11, conditions=("prone",))),
        (
            "assassin",
            "Shortsword",
            Rider(save="con", dc=15, damage=(("7d6", "poison"),), half=True),
        ),
        ("crocodile", "Biss", Rider(conditions=("grappled", "restrained"), escape=12)),
        ("aboleth", "Tentacle", Rider(save="con", dc=14)),
        ("kraken", "Bite", Rider()),
        ("goblin", "Scimitar", Rider()),
    ],
)
def test_what_rides_on_a_hit(key, attack, expected):
    assert rider(key, attack) == expected


def test_the_text_beats_the_structured_fields():
    assert move("adult-red-dragon", "Fire Breath").move.half
    assert [each.name for each in move("veteran", "Multiattack").strikes].count("Shortsword") == 1
    assert details_of("dretch").xp == 50


def test_a_stored_attacks_poison_rides_on_its_hit():
    sting = Strike("Sting", 3, poison="2d4", poison_dc=12)
    use = using.on_a_hit(Monster("", "Own", 10, 5, attacks=(sting,)), sting)
    assert use.move.rider == Rider(save="con", dc=12, damage=(("2d4", "poison"),))
    assert model.rider_from({"damage": [["2d4", "poison"]]}).damage == use.move.damage


def test_two_breaths_are_spent_together_and_get_one_recharge_a_turn():
    brass, details = monster("young-brass-dragon"), details_of("young-brass-dragon")
    fire, sleep = (move(brass.key, name) for name in ("Fire Breath", "Sleep Breath"))
    spent = using.pay(details, {}, sleep)
    with refused("bestiary.used_up"):
        using.pay(details, spent, fire)
    assert using.pay(details, spent, fire, anyway=True) == spent and fire.limited
    assert using.to_recharge(brass, spent) == []

    spent = using.as_its_turn_begins(spent)
    assert using.to_recharge(brass, spent) == [fire]
    assert using.to_recharge(brass, using.recharge(spent, fire, 4)) == []
    assert not using.affords(details, using.recharge(spent, fire, 4), fire)
    assert using.affords(details, using.recharge(spent, fire, 5), sleep)


def test_legendary_actions_come_back_each_turn_and_resistances_do_not():
    details, wing = details_of("adult-red-dragon"), move("adult-red-dragon", "Wing Attack")
    spent = using.pay(details, {}, wing)
    assert not using.affords(details, spent, wing)
    assert using.affords(details, spent, move("adult-red-dragon", "Tail Attack"))
    for _each in range(3):
        spent = using.as_its_turn_begins(using.resist(details, spent))
    assert using.affords(details, spent, wing)
    with refused("bestiary.nothing_to_resist"):
        using.resist(details, spent)


def test_a_mages_spells_have_its_figures_and_take_its_slots():
    mage = monster("mage")
    fireball = using.find(mage, "fireball", 4)
    assert fireball.move.rider == Rider(save="dex", dc=14, damage=(("9d6", "fire"),), half=True)
    assert using.slots_left(mage.whole, using.pay(mage.whole, {}, fireball))[4] == 2
    (bolt,) = using.find(mage, "fire-bolt").strikes
    assert (bolt.bonus, bolt.damage, bolt.ranged) == (6, (("2d10", "fire"),), True)
    assert using.find(mage, "magic-missile").move.rider == Rider(damage=(("3d4+3", "force"),))
    assert not using.find(mage, "fly").calls and not using.find(mage, "light").limited
    assert using.find(monster("troll"), "0").move.name == "Keen Smell"
    with refused("access.gone"):
        using.find(mage, "wish")


def test_other_casters_spells():
    fanatic = monster("cult-fanatic")
    held = using.find(fanatic, "hold-person").move
    assert held.rider == Rider(save="wis", dc=11, conditions=("paralyzed",), seconds=60)
    assert using.find(fanatic, "spiritual-weapon").strikes[0].damage == (("1d8+2", "force"),)
    cone = using.find(monster("oni"), "cone-of-cold", 9)
    assert (cone.slot, cone.move.uses, cone.move.damage) == (0, 1, (("8d8", "cold"),))


@pytest.mark.parametrize(
    ("key", "kind", "facts", "left", "seen"),
    [
        ("young-red-dragon", "fire", "", 0, "immune"),
        ("skeleton", "bludgeoning", "nonmagical", 18, "vulnerable"),
        ("wight", "slashing", "nonmagical", 4, "resist"),
        ("wight", "slashing", "nonmagical silvered", 9, ""),
        ("wight", "slashing", "", 9, ""),
        ("xorn", "bludgeoning", "nonmagical", 9, ""),
        ("archmage", "", "spell", 4, "resist"),
    ],
)
def test_what_is_left_of_9_damage_and_what_the_table_sees(key, kind, facts, left, seen):
    blow = Blow(((4, kind), (5, kind)), frozenset(facts.split()))
    assert (blow.amount, harming.taken(effects(key), blow)) == (9, {kind: left})
    assert codes(harming.seen(effects(key), [blow])) == [f"bestiary.seen_{seen}"] * bool(seen)


def test_types_are_rolled_apart_only_where_the_monster_tells_them_apart():
    def rolls(*keys):
        typed = [("1d8+3", "slashing"), ("2d6", "fire"), ("2d8", "radiant")]
        parts = [(dice.parse(text), kind) for text, kind in typed]
        found = harming.apart([(effects(key), details_of(key)) for key in keys], parts, frozenset())
        return [(str(each), kind) for each, kind in found]

    assert rolls("ogre", "troll", "shadow") == [
        ("1d8+3", "slashing"),
        ("2d6", "fire"),
        ("2d8", "radiant"),
    ]
    assert rolls("ogre") == [("1d8+2d6+2d8+3", "slashing")]
    assert (
        rolls("young-red-dragon") == rolls("troll") == [("1d8+2d8+3", "slashing"), ("2d6", "fire")]
    )


def test_a_weapons_name_tells_its_metal():
    assert harming.metals_in("Versilbertes Schwert") == {"silvered"}
    assert harming.metals_in("Longsword") == set()


def test_regeneration_and_evasion():
    troll = details_of("troll")
    assert [using.regenerated(troll, spent) for spent in ({}, {using.HALTED: 1})] == [10, 0]
    assert harming.evades(details_of("assassin"), "dex", "half")
    assert not harming.evades(details_of("assassin"), "con", "half")
    assert Health(20, wounds=30).spared(15).hp == 5


def test_a_card_names_only_what_a_monster_has():
    assert describing.facts(Details()) == []
    assert [each.values["type"] for each in describing.of_saves({"dex": -1})[1]][:2] == ["+0", "−1"]
    titles = codes(title for title, _values in describing.facts(details_of("troll")))
    assert titles == [f"bestiary.{each}" for each in ("speed", "senses", "skills", "regeneration")]
    assert codes(describing.of_strikes(move("troll", "Multiattack")))[1] == "item.counted"
    enslave = move("aboleth", "Enslave")
    assert describing.of_move(enslave, {enslave.counter: 1})[-1].values == {"left": 2, "most": 3}
    breath = move("ankheg", "Acid Spray")
    assert describing.of_move(breath, {})[-1].values == {"faces": "6"}


def test_a_beasts_form_shows_its_traits_and_what_rides_on_its_bite():
    titles = [title.values.get("english") for title, _ in shapes.traits_of(beast_of("wolf"))]
    assert titles == ["Keen Hearing and Smell", "Pack Tactics", "Bite"]


def test_a_monster_of_an_earlier_release_is_found_by_its_name():
    assert (monsters.key_named("Young Red Dragon"), monsters.key_named("Tom")) == (
        "young-red-dragon",
        "",
    )
    assert replace(monster("orc"), origin="").whole == Details()


def test_a_minion_is_worth_a_fifth_and_only_the_fallen_are_overcome():
    fight = [(700, Health(45, 45)), (200, Health(22)), (50, Health(5, minions=6, fallen=4))]
    assert (experience.worth(fight), experience.worth(fight, overcome=True)) == (960, 740)
    assert experience.share(740, 3) == 246
    with refused("experience.nobody"):
        experience.share(740, 0)
