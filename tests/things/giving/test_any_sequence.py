from collections import Counter
from random import Random

import pytest

from rules import coins, containers
from rules.things import Kind, walk
from sheets.models import Item
from sheets.table.demo.cast import bag, thing
from tests.things.stores.helpers import carrier

WARES = ("torch", "rations", "pouch", "sack", "arrow", "healers-kit")
STEPS = 50


def everything(party):
    return [each for things in party.things.values() for each in walk(things)]


def ledger(party):
    """Pieces by key, and all coins as their worth."""
    counts = Counter()
    for each in everything(party):
        if each.kind == Kind.COIN:
            counts["copper"] += coins.COPPER[each.key] * each.quantity
        else:
            counts[each.key] += each.quantity
    return counts


def some_step(dice, party, undoable):
    """A tap, and what it does to the ledger if it is saved."""
    holders = list(party.rows)
    held = [(pk, each) for pk in holders for each in walk(party.things[pk])]
    holder, item = dice.choice(held)
    count, price = dice.randint(1, item.quantity), dice.randint(0, 300)
    bags = [each.id for _pk, each in held if each.capacity is not None]
    verb = dice.choice(("give", "split", "stow", "buy", "sell", "undo"))
    if verb == "undo" and undoable:
        revision = dice.choice(list(undoable)[-4:])
        effect = {key: -amount for key, amount in undoable[revision].items()}
        return verb, ("undo",), {"revision": revision}, effect
    if verb == "buy":
        key, count = dice.choice(WARES), dice.randint(1, 3)
        data = {"key": key, "count": count, "price": f"{price} cp"}
        data["to"] = dice.choice(holders + bags)
        return verb, ("buy-item", holder), data, {key: count, "copper": -price}
    if verb == "sell":
        data = {"count": count, "price": f"{price} cp", "purse": dice.choice(holders)}
        return verb, ("sell-item", holder, item.id), data, {item.key: -count, "copper": price}
    if verb == "split":
        stacks = [(pk, t) for pk, t in held if t.quantity > 1 and t.kind == Kind.GEAR]
        holder, item = dice.choice(stacks or held)
        return verb, ("split-item", holder, item.id), {"count": dice.randint(1, 2)}, {}
    place = dice.choice(bags if verb == "stow" and bags else holders)
    return verb, ("move-item", holder, item.id), {"count": count, "to": place}, {}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_sequence_loses_or_doubles_an_item_overfills_a_bag_or_makes_money(table, seed):
    carrier(table, "mule", bag("chest", thing("gp", 40), thing("torch", 4)), thing("candle", 9))
    table.give(table.friend, thing("torch", 8), thing("sp", 90), bag("pouch", thing("cp", 70)))
    dice, party = Random(seed), table.party()
    expected, undoable, saved = ledger(party), {}, set()
    for _step in range(STEPS):
        verb, route, data, effect = some_step(dice, party, undoable)
        reply = table.gm.tap(*route, **data)
        assert reply["Haversack-Outcome"] in ("saved", "refused")
        party = table.party()
        if reply["Haversack-Outcome"] == "saved":
            saved.add(verb)
            expected.update(effect)
            if "revision" in data:
                del undoable[data["revision"]]
            else:
                undoable[party.campaign.revision] = effect
        assert ledger(party) == expected, (verb, route, data)
        assert all(containers.room_in(each) >= 0 for each in everything(party))
        rows = Item.objects.filter(campaign_id=table.id, quantity__gt=0)
        assert rows.count() == len(everything(party))
    assert saved == {"give", "split", "stow", "buy", "sell", "undo"}
