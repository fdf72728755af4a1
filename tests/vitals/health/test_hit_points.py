import pytest

from campaigns.web.routes import to
from sheets.table.demo.cast import thing
from tests.campaigns.journal.repeating import repeated
from tests.vitals.health.states import asked


@pytest.fixture
def armored(table):
    """Chain mail takes the proficiency bonus of 3 off a blow."""
    table.give(table.hero, thing("chain-mail", worn=True))
    return table


def test_the_sum_shows_in_the_preview_the_toast_and_the_history(armored):
    t, blow = armored, {"amount": 9, "type": "weapon"}
    preview = t.owner.send(to(t.id, "damage", t.hero), blow, **{"Haversack-Preview": "1"})
    assert "9 − 3 armor = 6" in preview.text
    assert t.vitals().hp == 44
    assert "9 − 3 armor = 6" in t.owner.tap("damage", t.hero, **blow).text
    assert "9 − 3 armor = 6" in t.said()
    assert t.vitals().hp == 38


@pytest.mark.parametrize(
    ("sheet", "blow", "lost"),
    [
        ({}, {"type": "weapon", "magical": "on"}, 13),
        ({}, {"type": ""}, 13),
        ({}, {"type": "weapon", "twist": "resistant"}, 5),
        ({}, {"type": "weapon", "twist": "vulnerable"}, 20),
        ({}, {"type": "weapon", "twist": "immune"}, 0),
        ({"resistances": ["fire"]}, {"type": "fire", "twist": "resistant"}, 6),
        ({"resistances": ["fire"]}, {"type": "fire", "twist": "half"}, 3),
        ({"resistances": ["slashing"]}, {"type": "weapon"}, 10),
        ({"resistances": ["bludgeoning", "piercing", "slashing"]}, {"type": "weapon"}, 5),
    ],
)
def test_a_blow_of_13_is_changed_by_armor_the_sheet_and_a_one_off(armored, sheet, blow, lost):
    armored.set(hp=44, **sheet)
    armored.owner.do("damage", armored.hero, amount=13, **blow)
    assert armored.vitals().hp == 44 - lost


def test_the_damage_dialog_offers_the_types_that_matter_to_this_character(table):
    table.set(resistances=["fire"])
    page = table.owner.open("sheet", table.hero).text
    assert 'name="type" value="fire"' in page
    assert 'name="type" value="cold"' not in page


def test_temporary_hp_go_first_never_add_up_and_end_with_0(table):
    for amount in (8, 5):
        table.owner.do("temp-hp", table.hero, amount=amount)
    table.owner.do("damage", table.hero, amount=6)
    assert (table.vitals().temp_hp, table.vitals().hp) == (2, 44)
    table.owner.do("temp-hp", table.hero, amount=0)
    assert table.vitals().temp_hp == 0


def test_healing_stops_at_the_maximum(table):
    table.set(hp=40)
    table.owner.do("heal", table.hero, amount=9)
    assert table.vitals().hp == 44
    assert "+4 HP" in table.said()


@pytest.mark.parametrize(("amount", "life", "exhaustion"), [(87, "dying", 1), (88, "dead", 0)])
def test_a_fall_exhausts_and_massive_damage_kills(table, amount, life, exhaustion):
    table.owner.do("damage", table.hero, amount=amount)
    assert (table.vitals().life, table.vitals().exhaustion) == (life, exhaustion)


def test_exhaustion_climbs_from_0_to_death_at_7(table):
    assert "no exhaustion" in table.owner.refused("exhaustion-down", table.hero)
    seen = []
    for _level in range(6):
        table.owner.do("exhaustion-up", table.hero)
        derived = table.sheet().derived
        seen.append((derived.exhaustion.penalty_die, derived.speed.value, derived.vitals.hp))
    assert seen == [(4, 30, 44), (6, 15, 44), (8, 15, 44), (10, 15, 22), (12, 5, 22), (12, 5, 22)]
    table.owner.do("exhaustion-up", table.hero)
    assert (table.vitals().exhaustion, table.vitals().life) == (7, "dead")
    assert "is dead" in table.owner.refused("exhaustion-up", table.hero)


@pytest.mark.parametrize(("faces", "level"), [([12, 2], 1), ([12, 3], 2)])
def test_a_tough_save_with_the_penalty_die_decides_a_new_level(table, faces, level):
    table.set(tough=True, exhaustion=1)
    table.owner.do("exhaustion-up", table.hero)
    assert table.vitals().exhaustion == 1
    assert "d20+5 −d4" in asked(table.owner.tap("tough-save", table.hero))
    table.owner.do("tough-save", table.hero, **{"die.tough": faces})
    assert (table.vitals().exhaustion, table.vitals().tough_saves_owed) == (level, 0)
    repeated(table.owner, "tough-save", table.hero, **{"verdict.tough": "made"})


@pytest.mark.parametrize(("face", "verdict"), [(20, "Success"), (2, "Failure")])
def test_the_verdict_leads_a_save_against_exhaustion(table, face, verdict):
    table.set(tough=True, tough_saves_owed=1)
    table.owner.do("tough-save", table.hero, **{"die.tough": face})
    assert table.said().startswith(f"{verdict}: Hilda, Tough save.")
    table.set(exhaustion=1)
    table.owner.do("start-rest", table.hero, kind="short")
    table.owner.do("rest-recover", table.hero, sides=10, **{"die.recovery": face})
    assert table.said().startswith(f"{verdict}: Hilda, Recovery save.")


def test_a_waiting_tough_save_says_that_it_has_disadvantage(table):
    table.set(tough=True, tough_saves_owed=1)
    assert "(Disadvantage)" not in table.owner.open("sheet", table.hero).text
    table.give(table.hero, thing("bedroll", 8))
    assert "d20+5 (Disadvantage)," in table.owner.open("sheet", table.hero).text


def test_a_hit_die_is_asked_for_with_what_is_added_to_it(table):
    table.set(hp=5)
    table.owner.do("start-rest", table.hero, kind="short")
    assert '"formula">d10+2<' in table.owner.tap("rest-heal", table.hero, sides=10).text
