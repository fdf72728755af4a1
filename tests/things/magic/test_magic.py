import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from rules import attacks, item_spells
from rules.forcing import forces_of
from sheets.combat.encounters.fights import health_of
from sheets.table.demo.cast import bag, thing
from tests.character.characters.routes import edit
from tests.combat.encounters.fights import row, under_way
from tests.table import squeezed


def hold(table, key, **changes):
    piece = thing(key)
    changes = {"worn": True, "attuned": piece.needs_attunement, **changes}
    table.give(table.hero, replace(piece, **changes))
    return table.sheet().things[-1]


def now(table, old):
    return next((each for each in table.sheet().things if each.id == old.id), None)


def spell_of(table, key):
    return next(k.id for k in item_spells.usable(table.sheet().derived) if k.spell.key == key)


def running(table, holder_id=None):
    return [(r.effect.name, r.seconds_left) for r in table.sheet(holder_id).character.running]


def test_a_cloak_of_protection_is_found_worn_and_attuned_with_one_tap(table):
    ac = table.sheet().derived.ac.value
    found = table.owner.open("search-items", table.hero, q="Umhang des Schutzes").text
    assert '"equip": "on"' in found and found.count("<li") == 1
    table.owner.do("add-item", table.hero, key="cloak-of-protection", equip="on")
    assert table.sheet().derived.ac.value == ac + 1
    table.owner.do("undo")
    assert not table.things("cloak-of-protection")


def test_a_fourth_attunement_and_a_kind_without_its_base_are_refused(table):
    for key in ("ring-of-warmth", "ring-of-jumping", "ring-of-evasion"):
        hold(table, key)
    said = table.owner.refused("add-item", table.hero, key="cloak-of-protection", equip="on")
    assert "at most 3" in said
    assert "several kinds" in table.owner.refused("add-item", table.hero, key="flame-tongue")


def test_an_owned_sword_becomes_a_flame_tongue_that_burns_while_it_is_lit_and_held(table):
    sword = table.item("longsword")
    table.owner.do("enchant-item", table.hero, sword, key="flame-tongue")
    assert table.said().startswith("Longsword becomes: Flame Tongue (Longsword).")
    table.owner.do("wear-item", table.hero, sword, attune="on")
    table.owner.do("start-effect", table.hero, key="item:flame-tongue")
    damages = [str(each.damage) for each in attacks.attacks_of(table.sheet().derived)]
    assert damages == ["1d8+2d6+3", "1d10+2d6+3", "4"]
    assert table.sheet().derived.effects.steps(["bright_light"])
    table.owner.do("take-off-item", table.hero, sword)
    assert not table.sheet().derived.effects.steps(["bright_light"])
    table.owner.refused("enchant-item", table.hero, table.item("torch"), key="weapon-1")


def test_a_wand_casts_at_its_own_dc_and_higher_for_more_charges(table):
    wand = hold(table, "wand-of-fireballs", uses=3)
    spell = spell_of(table, "fireball")
    assert "3/7" in table.owner.open("sheet", table.hero).text
    card = squeezed(table.owner.open("spell", table.hero, spell).text)
    assert "d20+15" in card and "10d6" in card and "spells/" + spell + "/form" not in card
    assert "too few" in table.owner.refused("cast-spell", table.hero, spell, slot="item-4")
    dice = {"die.spell.1": 10, "sum.spell.damage": 58}
    table.owner.do("cast-spell", table.hero, spell, slot="item-3", roll="on", **dice)
    assert "25" in table.said() and "58" in table.said() and "last charge" in table.said()
    assert now(table, wand).uses == 0
    table.owner.do("undo")
    table.owner.do("attune", table.hero, wand.id, on="false")
    assert now(table, wand).uses == 3
    table.owner.refused("cast-spell", table.hero, spell)


def test_a_wand_is_aimed_at_monsters_as_any_spell(table):
    wand = hold(table, "wand-of-magic-missiles")
    under_way(table)
    wight, spell = row(table, "Wight"), spell_of(table, "magic-missile")
    assert "from: Wand of Magic" in table.owner.open("choose-target", table.hero).text
    aim = {"means": spell, "slot": "item-2", f"count.{wight.id}": 1, "sum.spell.1.damage": 10}
    table.owner.do("cast-at-targets", table.hero, **aim)
    assert (now(table, wand).uses, health_of(row(table, "Wight")).hp) == (5, 45 - 14)


@pytest.mark.slow
def test_the_start_reads_no_magic_item():
    check = (
        "from rules import magic_items as m; import sheets.urls; print(m.all_items.cache_info())"
    )
    command = [sys.executable, "manage.py", "shell", "-v0", "-c", check]
    assert "currsize=0" in subprocess.check_output(
        command, cwd=Path(__file__).parents[3], text=True
    )


def test_a_wand_with_a_resource_die_rolls_that_instead(table):
    wand = hold(table, "wand-of-web", die="d6")
    table.owner.do("cast-spell", table.hero, spell_of(table, "web"), **{"die.resource": 2})
    assert (now(table, wand).die, now(table, wand).uses) == ("d4", 7)


def test_a_packed_scroll_is_read_once_and_says_who_may(table):
    table.give(table.hero, bag("pouch", thing("spell-scroll-1st:bless")))
    spell = spell_of(table, "bless")
    assert "cannot read the scroll" in table.owner.open("spell", table.hero, spell).text
    table.owner.do("cast-spell", table.hero, spell, on=[table.friend])
    assert running(table, table.friend) == [("Bless", 60)]
    assert not table.things("spell-scroll-1st")


def test_a_made_up_rod_casts_what_it_is_given(table):
    rod = hold(table, "rod", magical=True, uses=2, max_uses=2)
    table.owner.do("add-item-spell", table.hero, rod.id, key="guiding-bolt", charges=2, attack=9)
    spell = spell_of(table, "guiding-bolt")
    assert "d20+9" in table.owner.open("spell", table.hero, spell).text
    table.owner.do("cast-spell", table.hero, spell)
    table.owner.do("edit-item", table.hero, rod.id, **edit(recharge=("", "1")))
    table.gm.do("pass-time", amount=23, unit="hours")
    assert now(table, rod).uses == 0
    table.gm.do("pass-time", amount=1, unit="hours")
    assert now(table, rod).uses == 1


def test_charges_pay_for_what_is_started_forced_or_rides_on_a_hit(table):
    gem, staff = hold(table, "gem-of-seeing", uses=1), hold(table, "staff-of-striking")
    table.owner.do("start-effect", table.hero, key="item:gem-of-seeing")
    table.owner.refused("start-effect", table.hero, key="item:gem-of-seeing")
    chip = {"chip.attack": "item:staff-of-striking/striking-3d6@on", "die.attack": 12}
    table.owner.do("attack", table.hero, attack=staff.id, dice="app", **chip)
    assert (now(table, gem).uses, now(table, staff).uses) == (0, 7)

    beads = hold(table, "bead-of-force", quantity=2, worn=False)
    (force,) = forces_of(table.sheet().derived)
    table.owner.do("force-save", table.hero, means=force.id, dice="app")
    assert now(table, beads).quantity == 1


def test_dawn_rolls_only_where_it_matters_and_refills_no_die(table):
    wand, cape = hold(table, "wand-of-web", uses=0), hold(table, "cape-of-the-mountebank", uses=0)
    rolled = hold(table, "wand-of-secrets", uses=0, die="d4")
    table.gm.do("pass-day", **{f"die.recharge.{wand.id}": 3})
    assert [now(table, each).uses for each in (wand, cape, rolled)] == [4, 1, 0]
    assert "Wand of Web: recharged to 4/7." in table.said()


def drink(table, key, patient=None, **dice):
    table.give(table.hero, thing(key))
    potion = {"holder": table.hero, "item": table.item(key)}
    table.owner.do("aid-potion", patient or table.hero, **potion, **dice)
    assert not table.things(key)


def test_a_potion_works_on_whoever_is_given_it(table):
    drink(table, "potion-of-giant-strength-hill", table.friend)
    assert table.sheet(table.friend).derived.modifiers["str"] == 5
    assert running(table, table.friend) == [("Potion of Hill Giant Strength", 3600)]
    drink(table, "potion-of-growth", **{"die.potion": 3})
    drink(table, "potion-of-heroism")
    assert running(table) == [("Potion of Growth", 3 * 3600), ("Potion of Heroism", 3600)]
    assert (table.sheet().size, table.vitals().temp_hp) == ("large", 10)
    drink(table, "potion-of-poison", **{"sum.poison": 14})
    assert table.vitals().hp == 40


def test_the_item_list_gives_a_magic_sword_its_bases_bulk_but_not_its_price(table):
    sword = hold(table, "weapon-1:longsword")
    changes = edit(bulk=("3", "2"), cost_cp=("15", "20"))
    table.gm.do("change-listed-item", "longsword", follow="on", **changes)
    table.owner.do("add-item", table.hero, key="weapon-2:longsword")
    swords = [each for each in table.things("longsword") if each.magic]
    assert [(each.bulk, each.cost_cp) for each in swords] == [(200, None)] * 2 and sword.bulk != 200


def test_magic_is_bought_at_the_gms_price_and_a_gem_sells_at_its_worth(table):
    assert (
        'value="weapon-1:dagger"'
        in table.owner.open("buy-form", table.hero, key="weapon-1:dagger").text
    )
    table.owner.refused("buy-item", table.hero, key="weapon-1:dagger")
    table.owner.do("buy-item", table.hero, key="weapon-1:dagger", price="20")
    assert table.things("dagger")[0].bonus == 1
    table.give(table.hero, thing("gem-50"))
    form = squeezed(table.owner.open("sell-form", table.hero, table.item("gem-50")).text)
    assert re.search('name="treasure"[^>]* checked', form)
