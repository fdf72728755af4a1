"""Undo reaches no state that play refuses, and loses nothing on the way."""

from dataclasses import replace
from itertools import permutations

import pytest

from rules import armor, coins
from rules.sizes import Size
from sheets.combat.running import actions as running
from sheets.core import soundness
from sheets.models import FeatureRow, Item
from sheets.models.effects import RunningEffect
from sheets.table.demo.cast import thing
from tests.campaigns.journal.test_undo import undo
from tests.campaigns.journal.test_undo_of_things import count, move, refusal
from tests.combat.spells.casters import concentrating, knows, train
from tests.things.stores.helpers import carrier


def worth(table, holder_id=None):
    return coins.worth(coins.all_coins(table.sheet(holder_id).things))


def test_a_removed_plate_does_not_come_back_altered(table):
    table.give(table.pile, armor.made_for(thing("plate-armor", 2), Size.SMALL))
    plate = table.pile, table.item("plate-armor", table.pile)
    removed = table.owner.do("remove-item", *plate, count=1)
    table.owner.do("alter-armor", *plate, size="medium", price="1", purse=table.hero)
    assert "in the way" in refusal(table.owner, removed)


def test_an_alteration_is_not_undone_on_a_plate_that_has_joined_it(table):
    table.give(table.pile, armor.made_for(thing("plate-armor"), Size.SMALL))
    plate = table.pile, table.item("plate-armor", table.pile)
    altered = table.owner.do("alter-armor", *plate, size="medium", price="1", purse=table.hero)
    table.give(table.friend, replace(table.things("plate-armor", table.pile)[0], id=""))
    move(table.other, table, "plate-armor", table.friend, table.pile)
    assert "in the way" in refusal(table.owner, altered)


def test_undo_passes_no_limit_but_leaves_an_old_excess_alone(table, monkeypatch):
    mule = carrier(table)
    monkeypatch.setattr(soundness, "MOST_HOLDERS", 4)
    deleted = table.gm.do("delete-store", mule)
    table.gm.do("create-store", model="stash")
    assert "4" in refusal(table.gm, deleted)
    monkeypatch.setattr(soundness, "MOST_HOLDERS", 3)
    undo(table.owner, table.owner.do("damage", table.hero, amount=1))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_damage_and_healing_undone_in_any_order_leave_the_hp_as_they_were(table, order):
    steps = (("damage", 10), ("heal", 4), ("heal", 6))
    entries = [table.owner.do(name, table.hero, amount=amount) for name, amount in steps]
    undos = [undo(table.owner, entries[place]) for place in order]
    assert table.vitals().hp == 44
    undo(table.owner, undos[order.index(0)])
    assert table.vitals().hp == 34


def test_what_was_spilt_does_not_spare_a_later_healing(table):
    hit = table.owner.do("damage", table.hero, amount=10)
    table.owner.do("heal", table.hero, amount=10)
    undo(table.owner, hit)
    table.owner.do("damage", table.hero, amount=8)
    undo(table.owner, table.owner.do("heal", table.hero, amount=8))
    assert table.vitals().hp == 36


def test_a_counter_that_an_undo_overfills_comes_out_right_too(table):
    table.owner.do("add-feature", table.hero, name="Luck", maximum=1, restored_by="short")
    luck = FeatureRow.objects.get(holder=table.hero, name="Luck")
    table.owner.do("use-feature", table.hero, luck.id)
    regained = table.owner.do("regain-feature", table.hero, luck.id)
    again = table.owner.do("use-feature", table.hero, luck.id)
    undo(table.owner, regained)
    undo(table.owner, again)
    luck.refresh_from_db()
    assert luck.used == 1


def test_given_water_does_not_vanish_into_a_refilled_skin(table):
    table.set(table.friend, water=0)
    gift = table.owner.do("give-water", table.hero, to=table.friend, count=3)
    table.owner.do("fill-skins", table.hero)
    assert "refilled the waterskin" in refusal(table.owner, gift)


def test_only_the_gm_gets_a_sword_back_from_a_mule_left_at_the_inn(table):
    mule = carrier(table)
    loaded = move(table.owner, table, "longsword", table.hero, mule)
    table.owner.do("leave-store", mule, place="The inn")
    assert "The inn" in refusal(table.owner, loaded)
    undo(table.gm, loaded)
    assert count(table, "longsword") == 1


def test_the_dead_do_not_concentrate(table):
    concentrating(table)
    ended = table.owner.do("end-concentration", table.hero)
    table.owner.do("damage", table.hero, amount=200)
    assert "no state to concentrate" in refusal(table.owner, ended)


def test_a_blessing_comes_back_only_under_its_own_concentration(table):
    train(table, cleric=5)
    table.owner.do("cast-spell", table.hero, knows(table, "bless"), on=[table.hero, table.friend])

    def end_frodes():
        row = RunningEffect.objects.get(holder=table.friend)
        table.write(lambda scene: running.end(scene, row.id))
        return table.last_entry

    undo(table.gm, end_frodes())
    ended = end_frodes()
    table.owner.do("cast-spell", table.hero, knows(table, "detect-magic"))
    assert "cannot be undone now" in refusal(table.gm, ended)


def test_the_conscious_owe_no_death_saves(table):
    table.owner.do("damage", table.hero, amount=44)
    table.owner.do("down-round", table.hero)
    found = table.owner.do("determine", table.hero, **{"die.death": 12}, dice="app")
    table.set(life="conscious", hp=5, **dict.fromkeys(("rounds_down", "death_saves_owed"), 0))
    assert "come to since" in refusal(table.owner, found)


def test_only_the_gms_overrule_undoes_past_the_maximum_load(table):
    table.give(table.friend, thing("chain-mail", bulk=2000))
    dropped = move(table.other, table, "chain-mail", table.friend, table.pile)
    table.give(table.friend, thing("crowbar", bulk=2000))
    assert "anyway" not in refusal(table.other, dropped)
    table.other.refused("undo", revision=dropped.revision, overrule="on")
    assert "Undo it anyway" in refusal(table.gm, dropped)
    undo(table.gm, dropped, overrule="on")
    assert count(table, "chain-mail", table.friend) == 1


def test_a_gift_of_silver_goes_back_by_its_worth(table):
    table.give(table.hero, thing("sp", 20))
    table.give(table.friend, thing("gp", 50))
    gift = move(table.owner, table, "sp", table.hero, table.friend)
    bought = table.other.do("buy-item", table.friend, key="candle", count=1)
    undone = undo(table.owner, gift)
    assert "Frode pays 1 sp of it in other coins." in table.said(undone)
    assert (count(table, "sp"), worth(table, table.friend)) == (20, 4999)
    undo(table.other, bought)
    assert (worth(table), worth(table, table.friend)) == (3200, 5000)
    assert not Item.objects.filter(key="candle")


def test_a_purchase_is_undone_though_its_change_is_spent(table):
    table.give(table.friend, thing("gp"))
    bought = table.other.do("buy-item", table.friend, key="candle", count=1)
    table.other.do("spend-coins", table.friend, sp=9, cp=9)
    undo(table.other, bought)
    assert worth(table, table.friend) == 1
