import pytest

from campaigns.dice import Ask
from campaigns.web.routes import to
from rules.phrases import Phrase
from sheets.table.demo.cast import thing
from tests.vitals.health.states import asked, make_caster

OFFER = "Work out the damage"


@pytest.fixture
def t(table):
    """AC 16 and a spell save DC of 14."""
    table.give(table.hero, thing("chain-mail", worn=True))
    make_caster(table)
    return table


def preview(t, route, **data):
    return t.owner.send(to(t.id, route, t.hero), data, **{"Haversack-Preview": "1"}).text


def test_the_play_screen_shows_both_rolls_with_the_penalty_die_and_explains_them(t):
    t.set(exhaustion=2)
    page = t.owner.open("sheet", t.hero).text
    assert "d20+16 −d6" in page
    assert "d20+14 −d6" in page
    why = t.reader.open("explain", t.hero, "defense,saving-attack").text
    assert "Chain Mail" in why
    assert "spell save DC against 22" in why


def test_the_face_needed_is_told_before_the_roll(t):
    assert "You need a 9 or more" in preview(t, "defend", bonus=3)
    assert "You need a 9 or more" in asked(t.owner.tap("defend", t.hero, bonus=3))
    assert "You need" not in preview(t, "defend")
    assert "Not even a 20" in preview(t, "saving-attack", bonus=13)


@pytest.mark.parametrize(
    ("opponent", "faces", "headline"),
    [
        ({"bonus": 3}, [9], "Hilda fends off the attack with 25."),
        ({"bonus": 3}, [8], "Hilda is hit: 24 is not enough."),
        ({"bonus": 30}, [20], "Hilda fends off the attack with 36."),
        ({}, [8], "Hilda rolls 24 to defend."),
        ({"bonus": 3, "edge": "advantage"}, [15, 8], "Hilda is hit: 24 is not enough."),
        ({"bonus": 3, "edge": "disadvantage"}, [15, 8], "Hilda fends off the attack with 31."),
    ],
)
def test_a_defense_roll_is_judged_against_22_plus_the_bonus(t, opponent, faces, headline):
    t.owner.do("defend", t.hero, **opponent, **{"die.defense": faces})
    assert t.said().startswith(headline)


def test_a_critical_hit_prompts_the_second_d20_and_keeps_the_first(t):
    prompt = asked(t.owner.tap("defend", t.hero, crit_from=19, **{"die.defense": 2}))
    assert "A MegaCrit on: 1, 2." in prompt
    assert 'name="die.defense" value="2"' in prompt


@pytest.mark.parametrize(("second", "mega"), [(1, "yes"), (2, "no")])
def test_a_critical_hit_offers_its_damage_until_that_is_taken(t, second, mega):
    t.owner.do("defend", t.hero, **{"die.defense": 1, "die.mega": second})
    assert f"?mega={mega}" in t.owner.open("sheet", t.hero).text
    assert OFFER not in t.other.open("sheet", t.friend).text
    t.owner.do("damage", t.hero, amount=5)
    assert OFFER not in t.owner.open("sheet", t.hero).text


@pytest.mark.parametrize(
    ("blow", "lost"),
    [
        ({"damage": "2d6+3", "mega": "yes"}, 24),
        ({"damage": "2d6+3", "mega": "no", "sum.damage": 14}, 14),
        ({"damage": "2d6+3", "die.damage.mega": 1}, 24),
        ({"damage": "2d6+3", "die.damage.mega": 20, "sum.damage": 4}, 4),
        ({"damage": "7"}, 11),
    ],
)
def test_critical_damage_is_worked_out_and_goes_through_the_armor(t, blow, lost):
    t.owner.do("take-critical", t.hero, type="weapon", **blow)
    assert t.vitals().hp == 44 - lost


@pytest.mark.parametrize(("conditions", "faces"), [([], 1), (["paralyzed"], [5, 6])])
def test_adamantine_armor_makes_a_critical_hit_an_ordinary_one(table, conditions, faces):
    table.give(table.hero, thing("adamantine-armor:chain-mail", worn=True))
    table.set(conditions=conditions)
    table.owner.do("defend", table.hero, bonus=10, **{"die.defense": faces})
    assert table.said().startswith("Hilda is hit.")
    assert "a critical hit is an ordinary one" in table.said()
    assert OFFER not in table.owner.open("sheet", table.hero).text


def test_a_hit_on_the_paralyzed_is_critical_without_a_second_d20(t):
    t.set(conditions=["paralyzed"])
    t.owner.do("defend", t.hero, bonus=10, **{"die.defense": [5, 6]})
    assert t.said().startswith("A critical hit against Hilda!")


@pytest.mark.parametrize(("face", "verb"), [(10, "lands with 24"), (9, "fails with 23")])
def test_a_saving_attack_lands_on_a_tie(t, face, verb):
    t.owner.do("saving-attack", t.hero, bonus=2, **{"die.saving-attack": face})
    assert verb in t.said()


def test_a_saving_attack_needs_a_spell_save_dc(table):
    assert "no spell save DC" in table.owner.refused("saving-attack", table.hero, dice="app")


def test_the_app_rolls_only_the_dice_that_were_left_blank(t):
    t.set(exhaustion=1)
    entry = t.owner.do("defend", t.hero, dice="app", **{"die.defense": ["13", ""]})
    assert entry.dice[0] == {"sides": 20, "face": 13, "real": True}
    assert (entry.dice[1]["sides"], entry.dice[1]["real"]) == (4, False)


@pytest.mark.parametrize(
    ("sides", "typed", "placed"),
    [
        ((20, 20, 6), ["15", "3"], ["15", "", "3"]),
        ((20, 6), ["15", "7", "3"], ["15", "3"]),
        ((20, 6), ["15"], ["15", ""]),
        ((20, 20, 20), ["4", "17"], ["4", "17", ""]),
        ((), ["4"], []),
    ],
)
def test_typed_faces_keep_their_dice_when_the_roll_changes(sides, typed, placed):
    assert Ask("roll", Phrase("roll.defense"), sides).placed(typed) == placed
