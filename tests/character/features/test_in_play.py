"""Features whose use heals, saves or pays, through the screens' own routes."""

import re

import pytest

from campaigns import dice
from campaigns.wording import word
from rules.attacks import attacks_of
from sheets.combat.spells.book import spells_of
from tests.character.characters.routes import edit
from tests.character.features.routes import counters, feature_id, with_class
from tests.vitals.health.states import asked


def with_subclass(table, name, level, subclass):
    with_class(table, name, level)
    added = table.sheet().character.classes[-1].id
    table.owner.do("edit-class", table.hero, added, **edit(subclass=("", subclass)))


def at_of(table, key):
    page = table.owner.open("sheet", table.hero).text
    return re.search(rf'"at": "([^"]*)"}}\'[^>]*data-testid="use-{key}"', page)[1]


@pytest.mark.parametrize(("name", "left"), [("Rage", (1, 2)), ("Second Wind", (0, 1))])
def test_a_double_tap_on_a_counter_that_starts_something_pays_once(table, name, left):
    with_class(table, "Barbarian", 1)
    table.set(hp=10)
    at, own = at_of(table, name.lower().replace(" ", "-")), feature_id(table, name)
    table.owner.do("use-feature", table.hero, own, at=at, dice="app")
    again = table.owner.tap("use-feature", table.hero, own, at=at, dice="app")
    assert "Done already" in again.text and counters(table)[name] == left


def test_flurry_of_blows_pays_once_for_a_double_tap_and_again_a_round_later(table):
    with_class(table, "Monk", 3)
    for at in [at_of(table, "flurry-of-blows")] * 2:
        table.owner.do("start-effect", table.hero, key="feature:flurry-of-blows", at=at)
    assert counters(table)["Ki"] == (2, 3)
    at = at_of(table, "flurry-of-blows")
    table.owner.do("start-effect", table.hero, key="feature:flurry-of-blows", at=at)
    assert counters(table)["Ki"] == (1, 3)


def test_a_double_tap_takes_one_shape(table):
    with_class(table, "Druid", 2)
    assert '"at": "own"' in table.owner.open("shapes", table.hero).text
    for _tap in range(2):
        table.owner.do("take-shape", table.hero, beast="wolf", at="own")
    assert counters(table)["Wild Shape"] == (1, 2)


def test_an_undo_keeps_each_beasts_wounds_with_that_beast(table):
    with_class(table, "Druid", 2)
    taken = table.owner.do("take-shape", table.hero, beast="wolf")
    table.owner.do("damage", table.hero, amount=4)
    assert "beast form" in table.owner.refused("undo", revision=taken.revision)
    left = table.owner.do("leave-shape", table.hero)
    table.owner.do("take-shape", table.hero, beast="cat")
    table.owner.refused("undo", revision=left.revision)
    table.owner.do("leave-shape", table.hero)
    table.owner.do("undo", revision=left.revision)
    assert table.sheet().derived.form.hp == 7


def test_wholeness_of_body_heals(table):
    with_subclass(table, "Monk", 6, "Open Hand")
    table.set(hp=10)
    table.owner.do("use-feature", table.hero, feature_id(table, "Wholeness of Body"))
    assert (table.vitals().hp, counters(table)["Wholeness of Body"]) == (28, (0, 1))


def test_preserve_life_heals_by_the_shares_and_is_undone_whole(table):
    with_subclass(table, "Cleric", 2, "Life")
    table.set(hp=3)
    table.set(table.friend, hp=20)
    dialog = table.owner.open("start-effect-form", table.hero, key="feature:preserve-life").text
    shares = dict(re.findall(r'name="(hp\.\w+)" value="(\d+)"', dialog))
    assert "Give 2 at most" in table.owner.refused(
        "preserve-life", table.hero, **{f"hp.{table.friend}": 3}
    )

    def state():
        return table.vitals().hp, table.vitals(table.friend).hp, counters(table)["Channel Divinity"]

    table.owner.do("preserve-life", table.hero, **shares)
    assert state() == (11, 22, (0, 1))
    table.owner.do("undo")
    assert state() == (3, 20, (1, 1))


def test_a_blessed_healer_heals_with_their_patient(table):
    with_subclass(table, "Cleric", 6, "Life")
    table.set(hp=3)
    table.set(table.friend, hp=3)
    cure = next(each.id for each in spells_of(table.hero) if each.spell.key == "cure-wounds")
    table.owner.do(
        "cast-spell", table.hero, cure, patient=table.friend, roll="on", **{"die.spell.dice": 5}
    )
    assert (table.vitals().hp, table.vitals(table.friend).hp) == (6, 11)


def test_a_bards_short_rest_adds_a_die_to_each_companions_first_hit_die(table):
    with_class(table, "Bard", 2)
    table.set(table.friend, hp=1)
    table.gm.do("call-rest", kind="short")
    assert "Song of Rest adds to a hit die for: Hilda, Frode." in table.said()
    faces = {"die.hit-die": 3, "die.besides.1": 6}
    for hp in (12, 17):
        table.other.do("rest-heal", table.friend, sides=10, **faces)
        assert table.vitals(table.friend).hp == hp
    table.owner.do("finish-rest", table.hero)
    assert not table.sheet().character.running


def test_relentless_rage_gets_harder_until_a_rest(table):
    with_class(table, "Barbarian", 11)
    save = f"verdict.stand.{table.hero}"

    def blow():
        table.owner.do("use-feature", table.hero, feature_id(table, "Rage"))
        table.set(hp=5)
        return asked(table.gm.tap("damage", table.hero, amount=9))

    for dc in (10, 15):
        assert f"DC {dc}" in blow()
        table.gm.do("damage", table.hero, amount=9, **{save: "made"})
        assert (table.vitals().hp, table.vitals().exhaustion) == (1, 0)
    table.owner.do("start-rest", table.hero, kind="short")
    table.owner.do("finish-rest", table.hero)
    assert "DC 10" in blow()
    table.gm.do("damage", table.hero, amount=9, **{save: "failed"})
    assert (table.vitals().life, table.vitals().exhaustion) == ("dying", 1)


def test_an_invocation_pays_for_its_spell(table):
    with_class(table, "Warlock", 5)
    for name in ("Armor of Shadows", "Mire the Mind"):
        table.owner.do("add-feature", table.hero, name=name)
    book = {each.spell.key: each.id for each in spells_of(table.hero)}
    table.owner.do("cast-spell", table.hero, book["mage-armor"], on=table.hero)
    assert table.sheet().character.pact_slots_used == 0
    table.owner.do("cast-spell", table.hero, book["slow"], dice="app")
    assert (table.sheet().character.pact_slots_used, counters(table)["Mire the Mind"]) == (
        1,
        (0, 1),
    )
    assert "has 0 left" in table.owner.refused("cast-spell", table.hero, book["slow"], dice="app")


def test_the_apps_dice_reroll_once_for_great_weapon_fighting(table, monkeypatch):
    table.owner.do("add-feature", table.hero, name="Great Weapon Fighting")
    sword = next(each.id for each in table.sheet().things if each.key == "longsword")
    table.owner.do("wear-item", table.hero, sword)
    faces = iter([2, 1])
    monkeypatch.setattr(dice.secrets, "randbelow", lambda _sides: next(faces) - 1)
    table.owner.do("attack", table.hero, attack=f"{sword}-both", dice="app", **{"die.attack": 15})
    assert "1 + 3 = 4" in table.said()


def test_a_double_tap_trades_sorcery_points_once(table):
    with_class(table, "Sorcerer", 5)
    for _tap in range(2):
        table.owner.do("make-slot", table.hero, level=1, at=5)
    for _tap in range(2):
        table.owner.do("burn-slot", table.hero, slot="1", at=3)
    assert counters(table)["Sorcery Points"] == (4, 5)


def test_a_bear_at_ones_side_attacks_twice(table):
    table.owner.do("add-companion", table.hero, beast="black-bear")
    bear = next(pk for pk, row in table.party().rows.items() if row.name == "Black Bear")
    bite = attacks_of(table.sheet(bear).derived)[0]
    assert (bite.count, word(bite.along)) == (1, "Claws")
    assert "climbs 30 ft" in table.owner.open("sheet", bear).text
