import pytest
from django.utils.html import strip_tags

from rules import coins
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.core.summaries import totals_of
from sheets.models import Holder
from sheets.table.demo.actions import make_demo
from sheets.table.demo.cast import bag, thing
from tests.character.characters.routes import edit
from tests.things.stores.helpers import carrier, hoard


def made(table, **data):
    known = set(table.party().rows)
    table.owner.do("create-store", **data)
    (new,) = set(table.party().rows) - known
    return table.sheet(new)


@pytest.mark.parametrize(
    ("model", "slots"), [("mule", 26), ("cart", 60), ("familiar", 6), ("vehicle", 20)]
)
def test_a_player_makes_a_holder_with_its_own_slots(table, model, slots):
    assert made(table, model=model).carrying.limit.value == slots


def test_the_pile_states_its_bulk_once_and_counts_coins_as_in_speech(table):
    coins_in_it = (thing("gp"), thing("sp", 99), thing("torch", 6))
    table.write(
        lambda scene: save_things(scene, load_party(scene.campaign), {table.pile: coins_in_it})
    )
    text = " ".join(strip_tags(table.owner.open("store", table.pile).text).split())
    assert text.count("7 Bulk") == 1
    assert "1 gold coin " in text and "99 silver coins" in text and "6 × Torch" in text


def test_a_mule_is_paid_for_only_when_a_purse_is_named(table):
    made(table, model="mule")
    assert made(table, model="mule", name="Berta", purse=table.hero).row.name == "Berta"
    assert coins.purse(table.sheet().things) == {"gp": 22}
    assert "short" in table.owner.refused("create-store", model="warhorse", purse=table.hero)
    table.other.refused("create-store", model="mule", purse=table.hero)


def test_editing_an_animal_changes_its_slots(table):
    mule = carrier(table)
    table.owner.do("edit-store", mule, **edit(str_mod=("2", "4"), name=("Mule", "Berta")))
    row = table.sheet(mule).row
    assert (table.sheet(mule).carrying.limit.value, row.name, row.name_de) == (30, "Berta", "")


def test_what_was_left_somewhere_is_out_of_the_players_reach_until_it_is_fetched(table):
    mule = carrier(table, "mule", bag("sack", thing("waterskin")), thing("gp", 50))
    sack, torch = table.item("sack", mule), table.item("torch")
    table.set(water=0)
    table.owner.do("leave-store", mule, place="The inn")
    for name, args, data in [
        ("move-item", (mule, sack), {"to": table.hero}),
        ("move-item", (table.hero, torch), {"to": mule}),
        ("move-item", (table.hero, torch), {"to": sack}),
        ("give-water", (mule,), {"to": table.hero}),
        ("add-item", (mule,), {"key": "torch"}),
        ("remove-item", (mule, sack), {}),
        ("spend-coins", (mule,), {"gp": 1}),
        ("buy-item", (table.hero,), {"key": "torch", "to": mule}),
        ("buy-item", (table.hero,), {"key": "torch", "purse": mule}),
        ("split-coins", (mule,), {"sharers": table.hero}),
        ("lift-body", (table.friend,), {"bearer": mule}),
        ("delete-store", (mule,), {}),
    ]:
        assert "out of reach, left at: The inn" in table.owner.refused(name, *args, **data), name
    table.gm.do("add-item", mule, key="torch")
    table.owner.do("fetch-store", mule)
    table.owner.do("move-item", mule, sack, to=table.hero)


def test_the_totals_leave_out_what_was_left_behind_and_loot(table):
    alone = totals_of(table.party())
    mule = carrier(table, "mule", thing("rations", 10), thing("gp", 100))
    hoard(table, thing("gp", 500), hidden=False)
    totals = totals_of(table.party())
    assert [totals[k] - alone[k] for k in ("bulk", "rations", "copper")] == [300, 10, 10_000]
    table.owner.do("leave-store", mule, place="The inn")
    assert totals_of(table.party()) == alone


def test_deleting_a_mule_puts_its_load_on_the_pile(table):
    mule = carrier(table, "mule", bag("sack", thing("torch", 2)), thing("gp", 5))
    table.owner.do("delete-store", mule)
    assert not Holder.objects.filter(pk=mule).exists()
    (sack,) = table.things("sack", table.pile)
    assert [each.quantity for each in sack.contents] == [2]
    assert coins.purse(table.sheet(table.pile).things) == {"gp": 5}


def test_characters_the_pile_and_loot_are_not_for_players_to_delete_here(table):
    for holder in (table.hero, table.pile, hoard(table, hidden=False)):
        table.owner.refused("delete-store", holder)


def test_the_demo_has_a_laden_mule_and_a_hidden_hoard(db):
    party = load_party(make_demo().campaign)
    laden = {(row.kind, row.hidden) for pk, row in party.rows.items() if party.things[pk]}
    assert {("animal", False), ("hoard", True)} <= laden
