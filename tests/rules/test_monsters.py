import pytest

from rules import dice, monsters
from rules.character import Ability
from rules.conditions import Condition
from rules.damage import DamageType
from rules.figures import Figure
from rules.minions import Source
from rules.monsters import Health, Monster, Strike
from rules.phrases import Phrase, named
from rules.rolls import D20Test, Edge


def states(*names):
    return frozenset(map(Condition, names))


def test_every_monster_has_german_names_and_damage_that_can_be_rolled():
    known = monsters.catalogue().values()
    assert len(known) == 334
    for monster in known:
        assert monster.name_de and "ß" not in monster.name_de
        for strike in monster.attacks:
            assert strike.name_de and len(strike.damage) <= 2
            assert all(dice.parse(text) and DamageType(kind) for text, kind in strike.damage)


def test_a_goblin_has_its_figures():
    goblin = monsters.catalogue()["goblin"]
    assert (goblin.ac, goblin.max_hp, goblin.challenge, goblin.saves["str"]) == (15, 7, "1/4", -1)
    bow = goblin.attacks[1]
    assert bow == Strike("Shortbow", 4, (("1d6+2", "piercing"),), "Kurzbogen", ranged=True)
    assert (goblin.label, bow.label) == (named("Goblin", "Goblin"), named("Shortbow", "Kurzbogen"))


@pytest.mark.parametrize("typed", ["owlbear", "Eulenbär", "eulenbaer"])
def test_search_finds_a_monster_in_either_language(typed):
    assert monsters.search(typed)[0].key == "owlbear"


def test_the_gms_own_monsters_come_first():
    own = Monster("own", "Toll keeper", 12, 20)
    assert monsters.search("", [own])[0] is own


def test_healing_starts_from_0_hp_and_ends_at_the_maximum():
    down, _kills = Health(20).hurt([15, 15], Source.ATTACK)
    assert (down.hp, down.defeated) == (0, True)
    assert (down.healed(4).hp, down.healed(99).hp) == (4, 20)


def test_overkill_stops_at_the_last_minion_standing():
    group, kills = Health(5, minions=6, fallen=4).hurt([18], Source.ATTACK, 6)
    assert (kills.chain, group.defeated, group.healed(2).standing) == ((18, 13), True, 2)


def test_beams_share_the_minions_in_reach_but_each_finds_its_own_target():
    _group, kills = Health(5, minions=6).hurt([12, 12], Source.ATTACK, 2)
    assert kills.chain == (12, 7, 12)


@pytest.mark.parametrize(
    ("names", "edge"),
    [
        ((), Edge.NORMAL),
        (("poisoned",), Edge.DISADVANTAGE),
        (("invisible",), Edge.ADVANTAGE),
        (("invisible", "prone"), Edge.NORMAL),
    ],
)
def test_a_monsters_conditions_help_or_hinder_its_attacks(names, edge):
    assert monsters.attacking_edge(states(*names)) == edge


def test_conditions_spoil_only_the_saves_that_they_name():
    saves = {"dex": 3, "wis": 2}
    assert monsters.saving_edge(states("restrained"), Ability.DEX) == Edge.DISADVANTAGE
    assert monsters.saving_edge(states("restrained"), Ability.WIS) == Edge.NORMAL
    assert monsters.save_bonus(saves, states("stunned"), Ability.DEX) < -100
    assert monsters.save_bonus(saves, states("stunned"), Ability.WIS) == 2


@pytest.mark.parametrize(("adjacent", "edge"), [(True, Edge.ADVANTAGE), (False, Edge.DISADVANTAGE)])
def test_a_prone_monster_is_easy_to_hit_from_close_by_and_hard_from_afar(adjacent, edge):
    test = D20Test(Phrase("roll.check"), Figure(0))
    assert monsters.attack_against(test, states("prone"), adjacent=adjacent).edge == edge


def test_a_hit_deals_only_what_needs_no_save_and_all_of_that():
    known = monsters.catalogue()
    assert known["aboleth"].attacks[0].damage == (("2d6+5", "bludgeoning"),)
    mace = next(each for each in known["pit-fiend"].attacks if each.name == "Mace")
    assert mace.damage == (("2d6+8", "bludgeoning"), ("6d6", "fire"))
    sword, bite = known["assassin"].attacks[0], known["giant-centipede"].attacks[0]
    assert sword.damage == (("1d6+3", "piercing"),)
    assert (sword.poison, sword.poison_dc, sword.poison_half) == ("7d6", 15, True)
    assert (bite.poison, bite.poison_dc, bite.poison_half) == ("3d6", 11, False)


def test_shields_count_and_hp_follow_the_hit_dice():
    known = monsters.catalogue()
    assert (known["lizardfolk"].ac, known["azer"].ac, known["cult-fanatic"].max_hp) == (15, 17, 33)
