import pytest

from rules import checks, spells
from rules.skills import Skill
from rules.spells import KnownSpell
from sheets.combat.spells.actions import cast
from sheets.core.loader import load_party
from sheets.models import ClassRow
from sheets.models.spells import SpellRow
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import row, under_way
from tests.routes.test_panels import OpenPage
from tests.table import squeezed
from tests.vitals.clock.test_clock import let_pass, preview
from tests.vitals.light.routes import with_lantern


def burning(table, holder_id=None):
    return [each for each in table.sheet(holder_id).things if each.flame]


def light_a_torch(table):
    table.owner.do("light", table.hero, table.item("torch"))
    return burning(table)[-1].id


def passive(table, holder_id=None):
    return checks.passive_score(table.sheet(holder_id).derived, Skill.PERCEPTION).value


def test_a_torch_burns_on_when_it_is_given_or_dropped_and_goes_out_when_stowed(table):
    table.give(table.friend, thing("torch", 2))
    torch = light_a_torch(table)
    let_pass(table, 10)
    table.owner.do("move-item", table.hero, torch, to=table.friend)
    let_pass(table, 10)
    table.other.do("move-item", table.friend, torch, to=table.pile)
    table.gm.do("party-round")
    assert [(each.id, each.fuel) for each in burning(table, table.pile)] == [(torch, 2394)]
    table.owner.do("move-item", table.pile, torch, to=table.item("backpack"))
    assert "goes out" in table.said()
    let_pass(table, 2, "hours")
    assert sorted((each.flame, each.fuel) for each in table.things("torch")) == [
        ("", 0),
        ("", 2394),
    ]


def test_a_warning_offers_the_next_torch_until_that_burns(table):
    light_a_torch(table)
    assert "Burning low: Torch (Hilda), 10 minutes left." in table.said(let_pass(table, 50))
    assert "Light the next: Torch" in table.owner.open("sheet", table.hero).text
    light_a_torch(table)
    assert "Light the next" not in table.owner.open("sheet", table.hero).text
    assert "Burnt out: Torch (Hilda)." in preview(table, "pass-time", amount=10, unit="minutes")


def test_a_companions_lantern_lights_the_dark_until_its_hood_is_down(table):
    table.gm.do("set-lighting", lighting="dark")
    assert "you see nothing" in table.other.open("sheet", table.friend).text
    lantern = with_lantern(table)
    table.owner.do("light", *lantern)
    assert (passive(table, table.friend), table.things("oil")) == (10, [])
    table.set(species_darkvision=True)
    table.owner.do("move-hood", *lantern, down="on")
    assert (passive(table), passive(table, table.friend)) == (10, 5)
    page = squeezed(table.gm.open("party").text)
    for shown in ("5 ft dim", "6 hours", "Light left: 9 hours", "Hilda: Low-light vision"):
        assert shown in page


def test_the_absent_neither_give_light_nor_need_it(table):
    table.gm.do("set-lighting", lighting="dark")
    light_a_torch(table)
    table.owner.do("set-attendance", table.hero, attendance="absent")
    assert (passive(table), passive(table, table.friend)) == (10, 5)


def test_the_light_cantrip_counts_and_ends_with_concentration(table):
    def act(scene):
        ClassRow.objects.filter(holder=table.hero).update(casting="full", spell_ability="int")
        known = KnownSpell(spells.find("light"), "Fighter")
        cast(scene, load_party(scene.campaign)[table.hero], known)

    table.gm.do("set-lighting", lighting="dark")
    table.write(act)
    assert [(each.bright, each.seconds) for each in table.party().lights] == [(20, 3600)]
    table.owner.do("end-concentration", table.hero)
    assert table.party().lighting == "dark"


def learn(table, key):
    ClassRow.objects.filter(holder=table.hero).update(casting="full", spell_ability="int", level=17)
    table.owner.do("learn-spell", table.hero, key=key)
    return SpellRow.objects.get(holder=table.hero, key=key).id


@pytest.mark.parametrize(
    ("key", "light"),
    [
        ("sunbeam", (30, 30, 60)),
        ("moonbeam", (0, 5, 60)),
        ("prismatic-wall", (100, 100, 600)),
        ("flaming-sphere", (20, 20, 60)),
    ],
)
def test_a_spell_that_is_aimed_at_a_monster_sheds_its_light(table, key, light):
    spell = learn(table, key)
    under_way(table)
    aim = {"means": spell, f"count.{row(table, 'Wight').id}": 1, "roll": "on", "dice": "app"}
    table.owner.do("cast-spell", table.hero, spell, **aim)
    assert [(each.bright, each.dim, each.seconds) for each in table.party().lights] == [light]


def test_light_goes_with_the_companion_on_whose_thing_it_is_cast(table):
    table.owner.do("cast-spell", table.hero, learn(table, "light"), on=table.friend)
    assert [len(table.sheet(pk).character.running) for pk in (table.hero, table.friend)] == [0, 1]
    table.owner.do("end-concentration", table.hero)
    assert table.party().lights == []


def test_open_pages_follow_a_companions_light(table):
    table.gm.do("set-lighting", lighting="dark")
    pages = [OpenPage(table.other, "sheet", table.friend), OpenPage(table.gm, "party")]
    for step in (light_a_torch, lambda t: let_pass(t, 60), lambda t: t.gm.do("undo")):
        step(table)
        assert all(page.refresh() and not page.stale() for page in pages)
