from rules import features
from rules.spell_slots import pools
from sheets.combat.running.monsters import true_details_of
from sheets.core import reach
from sheets.models.encounters import Combatant
from sheets.models.spells import SpellRow
from tests.character.homebrew.routes import feature
from tests.character.shapes.routes import become, polymorphed, spent_points, wolf
from tests.combat.encounters.fights import started
from tests.combat.running.casting import on_monster
from tests.exchange.exports.files import campaign_file, copy_of


def test_a_wolf_takes_the_damage_first_and_losing_the_form_is_no_fall(table):
    sheet = table.sheet(wolf(table))
    own = sheet.character.vitals.hp
    assert (sheet.derived.ac.value, sheet.derived.speed.value, sheet.carrying.used.value) == (
        13,
        40,
        0,
    )
    assert features.counter_of(sheet.derived, "wild-shape").left == 1
    page = table.owner.open("sheet", table.hero).text
    assert 'data-testid="hp">11<' in page and "Bite" in page

    table.owner.do("damage", table.hero, amount=6, type="fire")
    table.owner.do("heal", table.hero, amount=2)
    assert (table.sheet().derived.form.hp, table.vitals().hp) == (7, own)
    table.owner.do("damage", table.hero, amount=10, type="fire")
    after = table.sheet()
    assert (after.derived.form, after.character.running) == (None, ())
    assert (table.vitals().hp, table.vitals().exhaustion) == (own - 3, 0)
    table.owner.do("undo")
    assert table.sheet().derived.form.hp == 7


def test_a_second_form_is_whole_and_a_third_is_not_paid_for(table):
    table.owner.do("damage", wolf(table), amount=6, type="fire")
    table.owner.do("take-shape", table.hero, beast="black-bear")
    assert (table.sheet().derived.form.hp, len(table.sheet().character.running)) == (19, 1)
    assert "0 left" in table.owner.refused("take-shape", table.hero, beast="wolf")
    table.owner.do("leave-shape", table.hero)
    assert table.sheet().derived.speed.value == 30


def test_homebrew_raises_the_limit_of_wild_shape(table):
    become(table, "Druid", 2)
    assert "not open" in table.owner.refused("take-shape", table.hero, beast="brown-bear")
    table.owner.do("copy-effects", *feature(table, "Moon"), model="pattern:wild-shape")
    table.owner.do("take-shape", table.hero, beast="brown-bear")
    assert table.sheet().size == "large"


def test_polymorph_on_a_companion_lets_them_choose_and_ends_with_the_concentration(table):
    table.owner.do("learn-spell", become(table, "Wizard", 7), key="polymorph", class_name="Wizard")
    spell = SpellRow.objects.get(key="polymorph")
    assert "no form" in table.other.refused("take-shape", table.friend, beast="elephant")
    table.owner.do("cast-spell", table.hero, spell.id, slot="4", on=table.friend)
    table.other.do("take-shape", table.friend, beast="elephant")
    derived = table.sheet(table.friend).derived
    assert (derived.form.hp, derived.scores["int"].value) == (76, 3)
    table.owner.do("end-concentration", table.hero)
    assert table.sheet(table.friend).derived.form is None


def test_a_familiar_joins_a_fight_but_eats_nothing_and_is_not_where_its_owner_lands(table):
    table.owner.do("add-companion", table.hero, beast="owl")
    owl = next(each for each in table.party().rows.values() if each.name == "Owl")
    derived = table.sheet(owl.id).derived
    assert (derived.ac.value, derived.max_hp.value, derived.size) == (11, 1, "tiny")
    assert owl.id not in [each.id for each in reach.travellers(table.party())]
    assert table.hero in table.owner.open("campaign").url
    started(table)
    assert Combatant.objects.filter(holder=owl).exists()


def test_a_slot_made_from_points_lasts_until_a_long_rest(table):
    assert pools(table.sheet(spent_points(table)).character)["2"].left == 4
    table.owner.do("burn-slot", table.hero, slot="1")
    assert features.counter_of(table.sheet().derived, "sorcery-points").left == 4
    table.owner.do("start-rest", table.hero, kind="long")
    table.owner.do("finish-rest", table.hero)
    assert pools(table.sheet().character)["2"].maximum == 3


def test_a_polymorphed_monster_is_a_beast_until_its_hp_or_the_spell_run_out(table):
    wight = polymorphed(table)

    def figures():
        now = Combatant.objects.get(pk=wight)
        return now.ac, now.max_hp - now.wounds, now.attacks[0]["name"], bool(now.true_form)

    table.gm.do("hurt-monster", wight, amount=5, type="fire")
    own = figures()
    assert "Choose a beast" in table.gm.open("monster-effects", wight).text
    assert "Choose a beast" not in table.owner.open("monster-effects", wight).text
    assert "not open" in table.gm.refused("turn-monster", wight, beast="mammoth")
    table.gm.do("turn-monster", wight, beast="cat")
    table.gm.do("turn-monster", wight, beast="wolf")
    assert figures() == (13, 11, "Bite", True)
    assert on_monster(table, "Wight") == [("Wolf", 3600)]
    assert true_details_of(Combatant.objects.get(pk=wight)).xp == 700
    assert Combatant.objects.filter(campaign=copy_of(campaign_file(table)).id, true_form__ac=14)

    table.gm.do("hurt-monster", wight, amount=14, type="fire")
    assert figures() == (14, own[1] - 3, own[2], False)
    assert "changes back" in table.said() and "no longer concentrates" in table.said()
    table.gm.do("undo")
    assert figures() == (13, 11, "Bite", True)
    table.owner.do("end-concentration", table.hero)
    assert figures() == own


def test_a_beast_is_found_by_its_former_name(table):
    assert "Killer Whale" in table.owner.open("companions", table.hero, q="Schwertwal").text


def test_whoever_fights_beside_or_heals_a_beast_sees_the_beasts_hp(table):
    table.owner.do("damage", wolf(table), amount=4, type="fire")
    started(table)
    assert "<b>7</b>/11" in table.gm.open("encounters").text
    assert "HP 7/11" in table.other.open("aid", table.hero).text
    table.other.do("learn-spell", table.friend, key="cure-wounds")
    cure = SpellRow.objects.get(holder_id=table.friend, key="cure-wounds")
    assert "7/11 HP" in table.other.open("spell", table.friend, cure.id).text
