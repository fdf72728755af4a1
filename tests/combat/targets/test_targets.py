import pytest

from sheets.combat.encounters.fights import health_of
from tests.combat.encounters.fights import change, row, under_way
from tests.combat.targets.aiming import counts, learned, punch


@pytest.fixture(autouse=True)
def fight(table):
    """The wight takes half from a fist, which is no magic weapon."""
    under_way(table)


def health(table, name):
    return health_of(row(table, name))


def cast(table, key, dice, **targets):
    spell = {"means": learned(table, key), "slot": "free"}
    table.owner.do("cast-at-targets", table.hero, **spell, **counts(table, **targets), **dice)


@pytest.mark.parametrize(("face", "hp"), [(8, 43), (7, 45)])
def test_an_attack_is_judged_against_the_hidden_ac(table, face, hp):
    table.owner.do("attack-target", table.hero, **punch(table, "Wight", face))
    assert health(table, "Wight").hp == hp


def test_a_player_undoes_their_attack_though_the_monster_was_hurt_again(table):
    blow = table.owner.do("attack-target", table.hero, **punch(table, "Wight", 15))
    table.gm.do("hurt-monster", row(table, "Wight").id, amount=10)
    table.owner.do("undo", revision=blow.revision)
    assert health(table, "Wight").hp == 35


def test_an_attack_carries_over_to_the_minions_in_reach(table):
    change(table, "Zombie", max_hp=1)
    data = {**punch(table, "Zombie", 15), **counts(table, Zombie=3)}
    table.owner.do("attack-target", table.hero, **data)
    assert health(table, "Zombie").standing == 3


def test_the_dialog_asks_about_this_weapons_reach(table):
    assert "within your reach of 5 ft" in table.owner.open("choose-target", table.hero).text


def test_a_prone_target_gives_advantage(table):
    change(table, "Wight", conditions=["prone"])
    table.owner.do("attack-target", table.hero, **punch(table, "Wight", [2, 15]))
    assert health(table, "Wight").hp == 43


def test_a_saving_attack_is_one_roll_a_target_and_half_damage_kills_no_sturdy_minion(table):
    # DC 11 lands on the wight (+2) from 13, and on a zombie (-2) from 9.
    dice = {"die.spell.1": 12, "die.spell.2": 9, "die.spell.3": 8, "sum.spell.damage": 9}
    cast(table, "fireball", dice, Wight=1, Zombie=2)
    assert (health(table, "Wight").hp, health(table, "Zombie").standing) == (45 - 4, 5)


def test_a_spell_attack_overkills_too(table):
    cast(table, "fire-bolt", {"die.spell.1": 15, "sum.spell.1.damage": 18}, Zombie=6)
    assert health(table, "Zombie").standing == 2


def test_a_hidden_or_fallen_monster_is_refused_like_one_that_does_not_exist(table):
    change(table, "Wight", wounds=45)
    replies = {
        table.owner.refused("attack-target", table.hero, means="unarmed", target=target, dice="app")
        for target in (row(table, "Ghoul").id, row(table, "Wight").id, "a" * 16)
    }
    assert len(replies) == 1


@pytest.mark.parametrize(("half", "hp"), [("on", 41), ("", 45)])
def test_a_typed_saving_attack_is_rolled_against_each_target(table, half, hp):
    # DC 13 lands on the wight (+2) from 11, and on a zombie (-2) from 7.
    dice = {"die.spell.1": 10, "die.spell.2": 7, "die.spell.3": 6, "sum.spell.damage": 9}
    breath = {"dc": 13, "save": "dex", "damage": "3d6", "half": half, **dice}
    aimed = counts(table, Wight=1, Zombie=2)
    table.owner.do("saving-attack-at-targets", table.hero, **breath, **aimed)
    assert (health(table, "Wight").hp, health(table, "Zombie").standing) == (hp, 5)


def test_the_typed_saving_attack_suggests_the_dc_of_a_breath_weapon(table):
    dialog = table.owner.open("choose-target", table.hero, **{"with": "typed"}).text
    assert 'name="dc" value="13"' in dialog


def test_a_restrained_target_gives_a_spell_attack_advantage(table):
    change(table, "Wight", conditions=["restrained"])
    dice = {"die.spell.1": [2, 15], "sum.spell.1.damage": 7, "ranged": "on"}
    cast(table, "fire-bolt", dice, Wight=1)
    assert health(table, "Wight").hp == 38


@pytest.mark.parametrize(("ranged", "hp"), [("", 41), ("on", 43)])
def test_a_hit_on_a_paralyzed_monster_is_critical_only_from_nearby(table, ranged, hp):
    change(table, "Wight", conditions=["paralyzed"])
    table.owner.do("attack-target", table.hero, **punch(table, "Wight", [2, 15]), ranged=ranged)
    assert health(table, "Wight").hp == hp


def test_a_critical_hit_that_nobody_rolled_doubles_the_dice_without_a_megacrit_die(table):
    change(table, "Wight", conditions=["unconscious"])
    cast(table, "shocking-grasp", {"die.spell.1": [2, 15], "sum.spell.1.damage": 30}, Wight=1)
    assert "2d8 becomes 4d8" in table.said()
    assert health(table, "Wight").hp == 15
