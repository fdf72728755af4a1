import pytest

from campaigns.dice import Dice
from rules.attacks import attack_by_key
from rules.defense import Outcome
from sheets.combat.attacks.actions import attack
from sheets.combat.attacks.forcing import Target
from sheets.models import AttackRow
from sheets.table.demo.actions import make_demo
from sheets.table.demo.cast import thing
from tests.combat.attacks.routes import BITE, in_hand, made_up, own_attack


def test_a_drawn_weapon_shows_its_numbers_on_the_sheet(table):
    assert "1d8+3" not in table.owner.open("sheet", table.hero).text
    table.owner.do("wear-item", table.hero, table.item("longsword"))
    page = table.owner.open("sheet", table.hero).text
    assert all(text in page for text in ("d20+6", "1d8+3", "1d10+3"))


def test_a_tap_asks_for_the_attack_then_the_megacrit_die_then_the_damage(table):
    sent = {"attack": in_hand(table, "mace")}
    for name, face in (("die.attack", 20), ("die.attack.damage.mega", 7), ("sum.attack.damage", 9)):
        assert f'name="{name}"' in table.owner.tap("attack", table.hero, **sent).text
        sent[name] = face
    table.owner.do("attack", table.hero, **sent)
    assert "Critical hit" in table.said()
    assert "2d6+3" in table.said()
    assert "= 12" in table.said()


def test_a_megacrit_in_the_wider_range_deals_the_maximum_unrolled(table):
    table.set(crit_from=19)
    dice = {"die.attack": 19, "die.attack.damage.mega": 19}
    table.owner.do("attack", table.hero, attack=in_hand(table, "mace"), **dice)
    assert "15 damage" in table.said()


@pytest.mark.parametrize("dice", [{"die.attack": 1}, {"verdict.attack": "failed"}])
def test_a_miss_asks_for_no_damage(table, dice):
    table.owner.do("attack", table.hero, attack=in_hand(table, "mace"), **dice)
    assert table.said().endswith("Miss.")


def test_a_shot_uses_the_smallest_stack_even_if_it_misses_and_needs_one(table):
    bow = in_hand(table, "longbow")
    assert "no ammunition left" in table.owner.refused("attack", table.hero, attack=bow, dice="app")
    table.give(table.hero, thing("arrow"), thing("arrow", die="d6"))
    table.owner.do("attack", table.hero, attack=bow, **{"die.attack": 1, "die.resource": 2})
    assert [stack.die for stack in table.things("arrow")] == ["d12", "d4"]


@pytest.mark.parametrize("name", ["attack", "attack-damage"])
def test_exhaustion_6_refuses_an_attack(table, name):
    table.set(exhaustion=6)
    assert "cannot attack" in table.owner.refused(name, table.hero, attack="unarmed", dice="app")


@pytest.mark.parametrize(
    ("face", "outcome", "damage"), [(11, Outcome.HIT, 8), (10, Outcome.AVOIDED, 0)]
)
def test_a_hidden_ac_decides_whatever_the_player_claims_and_is_never_said(
    table, face, outcome, damage
):
    key = in_hand(table, "mace")

    def act(scene):
        given = {"die.attack": [str(face)], "die.attack.damage": ["5"], "verdict.attack": ["made"]}
        scene.dice, party = Dice(given), table.party()
        sheet = party[table.hero]
        return attack(scene, party, sheet, attack_by_key(sheet.derived, key), Target("Ogre", ac=17))

    strike = table.write(act)
    assert (strike.outcome, strike.damage) == (outcome, damage)
    assert "Ogre" in table.said()
    assert "17" not in table.said().replace("= 17", "")


def test_an_attack_explains_its_bonuses(table):
    text = table.reader.open("attack-details", table.hero, in_hand(table, "mace", bonus=1)).text
    assert all(each in text for each in ("d20+7", "STR", "Proficiency", "magic bonus", "1d6+4"))


def test_a_custom_attack_is_added_and_rolled(table):
    table.owner.do("add-attack", table.hero, **BITE, proficient="on")
    bite = table.sheet().character.attacks[0].id
    table.owner.do("attack", table.hero, attack=bite, **{"die.attack": 10, "die.attack.damage": 2})
    assert "10 + 7 = 17" in table.said()
    assert "2 + 3 = 5" in table.said()


def test_an_attack_cannot_be_reached_through_another_character(table):
    assert table.other.tap("remove-attack", table.friend, own_attack(table)).status_code == 404


def test_a_made_up_item_becomes_a_weapon(table):
    bone = made_up(table)
    figures = {"damage": "1d6", "bonus": 1, "properties": ["finesse", "reach"], "martial": "on"}
    table.owner.do("edit-weapon", table.hero, bone, **figures)
    table.owner.do("wear-item", table.hero, bone)
    found = attack_by_key(table.sheet().derived, table.item(""))
    assert (found.test.formula, str(found.damage), found.reach) == ("d20+7", "1d6+4", 10)


def test_a_made_up_item_becomes_armor_of_the_right_bulk(table):
    table.owner.do("edit-armor", table.hero, made_up(table), kind="medium", ac=14, max_dex=2)
    table.owner.do("wear-item", table.hero, table.item(""))
    assert (table.things("")[0].bulk, table.sheet().derived.ac.value) == (600, 15)


def test_a_shield_takes_a_magic_bonus_and_stays_in_hand(table):
    table.owner.do("edit-armor", table.hero, in_hand(table, "shield"), bonus=2, **{"was.bonus": 0})
    assert table.sheet().derived.ac.value == 15


def test_a_backpack_becomes_neither_weapon_nor_armor(table):
    for name in ("edit-weapon", "edit-armor"):
        text = table.owner.refused(name, table.hero, table.item("backpack"), kind="light", ac=11)
        assert "cannot take these figures" in text


def test_the_demos_minotaur_has_horns(db):
    rows = AttackRow.objects.filter(campaign_id=make_demo().campaign_id)
    assert [(row.holder.name, row.name) for row in rows] == [("Tim", "Horns")]


@pytest.mark.parametrize(("second", "dice"), [(7, "2d6+1d6+3"), (20, "1d6+15")])
def test_the_brutal_die_is_neither_doubled_nor_maximized(table, second, dice):
    table.owner.do("add-class", table.hero, name="Barbarian", level=9)
    faces = {"die.attack": 20, "die.attack.damage.mega": second, "dice": "app"}
    table.owner.do("attack", table.hero, attack=in_hand(table, "mace"), **faces)
    assert f"1d6+3 becomes {dice}." in table.said()
