"""Random taps and undos by several people, in any order."""

from collections import Counter
from random import Random

import pytest

from campaigns.db.rows import table_of
from campaigns.journal.differences import journaled_models
from rules import coins, supplies
from rules.inventory import Load
from rules.things import Kind, walk
from sheets.core.soundness import flaws
from sheets.models.effects import RunningEffect
from sheets.table.demo.cast import bag, thing
from tests.combat.spells.casters import knows, train
from tests.exchange.exports.files import campaign_file, copy_of
from tests.things.stores.helpers import carrier

STEPS = 100
WARES = ("candle", "rations", "pouch", "waterskin")
# These only shift what is there.
SHIFTS = {"move-item", "split-item", "give-water", "refill-skin", "wear-item", "lift-body"}


def ledger(party):
    """Pieces by key, coins by their worth, and drinks."""
    counts = Counter()
    for holding in party.each(party.rows):
        counts["drinks"] += supplies.amount(holding.stock, supplies.Supply.WATER)
        counts["copper"] += coins.worth(coins.all_coins(holding.things))
        for each in walk(holding.things):
            if each.kind != Kind.COIN:
                counts[each.key, each.armor and each.armor.size] += each.quantity
    return counts


def minus(after, before):
    return {key: after[key] - before[key] for key in {*after, *before} if after[key] != before[key]}


def all_flaws(table):
    tables = map(table_of, journaled_models())
    return list(flaws({t.model: list(map(t.fields, t.read(table.id))) for t in tables}))


class Play:
    def __init__(self, table, seed, topics):
        self.table, self.dice = table, Random(seed)
        self.topics = [getattr(self, f"of_{topic}") for topic in topics.split()]
        self.mule = carrier(table, "mule", bag("chest", thing("gp", 40)), thing("shield", 2))
        table.give(table.friend, thing("sp", 90), thing("waterskin"), thing("crowbar", 3, bulk=900))
        train(table, cleric=9)
        table.other.do("add-class", table.friend, name="Druid", level=2)
        self.bless = knows(table, "bless")
        # By revision: who made the entry, and what it did to the ledger.
        self.standing = {}
        self.saved = Counter()

    def of_things(self, party, me):
        dice, holders = self.dice, list(party.rows)
        held = [(pk, each) for pk in holders for each in walk(party.things[pk])]
        holder, item = dice.choice([each for each in held if each[0] != self.other(me)] or held)
        places = holders + [each.id for _pk, each in held if each.capacity is not None]
        count, it = dice.randint(1, item.quantity), (holder, item.id)
        return [
            *[("move-item", it, {"count": count, "to": dice.choice(places)})] * 4,
            ("split-item", it, {"count": 1}),
            ("remove-item", it, {"count": 1}),
            ("wear-item", it, {}),
            ("alter-armor", it, {"size": "small", "price": "3 sp", "purse": me}),
            ("sell-item", it, {"count": 1, "price": "37 cp", "purse": me}),
            *[("buy-item", (me,), {"key": dice.choice(WARES), "count": 1})] * 2,
            ("give-water", (me,), {"to": self.other(me), "count": dice.randint(1, 2)}),
            (dice.choice(("drink", "drink", "eat", "refill-skin", "fill-skins")), (me,), {}),
            (dice.choice(("leave-store", "fetch-store")), (self.mule,), {"place": "Inn"}),
        ]

    def of_bodies(self, party, me):
        dice, table = self.dice, self.table
        if party[me].row.helpless:
            names = ("down-round", "down-round", "determine", "revive", "wake", "put-down-body")
            lift = ("lift-body", (me,), {"bearer": self.mule})
            return [*((name, (me,), {}) for name in names), lift, ("heal", (me,), {"amount": 9})]
        blessed = {"slot": 1, "on": [table.hero, table.friend]}
        return [
            *[("damage", (me,), {"amount": dice.choice((3, 10, 25, 50, 200))})] * 2,
            ("heal", (me,), {"amount": dice.randint(1, 12)}),
            (dice.choice(("start-rest", "finish-rest")), (me,), {"kind": "long"}),
            ("temp-hp", (me,), {"amount": 4}),
            (dice.choice(("take-shape", "take-shape", "leave-shape")), (me,), {"beast": "wolf"}),
            (dice.choice(("exhaustion-up", "exhaustion-down")), (me,), {}),
            ("switch-condition", (me,), {"condition": "stunned", "on": dice.random() < 0.3}),
            *[("cast-spell", (table.hero, self.bless), blessed)] * 2,
            (dice.choice(("end-concentration", "concentration-save")), (table.hero,), {}),
        ]

    def other(self, me):
        return self.table.friend if me == self.table.hero else self.table.hero

    def step(self):
        dice, table = self.dice, self.table
        party = table.party()
        browser, me = dice.choice([(table.owner, table.hero), (table.other, table.friend)])
        if self.standing and dice.random() < 0.35:
            revision = dice.choice(list(self.standing)[-6:])
            browser, name, args, data = (
                self.standing[revision][0],
                "undo",
                (),
                {"revision": revision},
            )
        else:
            name, args, data = dice.choice(dice.choice(self.topics)(party, me))
        browser = table.gm if name == "revive" or dice.random() < 0.2 else browser
        # Real dice, so that a seed always plays the same game.
        for _question in range(5):
            reply = browser.tap(name, *args, **data)
            if reply["Haversack-Outcome"] != "ask":
                break
            ask = reply.context["ask"]
            data = {**data, f"die.{ask.name}": [dice.randint(1, sides) for sides in ask.sides]}
        assert reply["Haversack-Outcome"] in ("saved", "refused"), (name, data)
        self.judge(party, table.party(), browser, name, data)

    def judge(self, before, after, browser, name, data):
        effect = minus(ledger(after), ledger(before))
        if after.campaign.revision == before.campaign.revision:
            assert not effect
            return
        entry = self.table.last_entry
        self.saved[name] += 1
        self.saved["effects"] += RunningEffect.objects.filter(concentration=True).exists()
        if name == "undo":
            _who, undone = self.standing.pop(data["revision"])
            assert effect == {key: -amount for key, amount in undone.items()}, self.table.said()
        assert not (effect and name in SHIFTS), self.table.said()
        if entry.undoable and (name != "undo" or self.dice.random() < 0.3):
            self.standing[entry.revision] = browser, effect
        assert all_flaws(self.table) == [], self.table.said()
        for holding in after.each(after.rows):
            if holding.carrying.load == Load.OVERLOADED:
                assert holding.carrying.used.value <= before[holding.id].carrying.used.value
        for pk in after.characters:
            assert after[pk].character.vitals.hp <= after[pk].derived.max_hp.value


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "topics"), list(enumerate(["things", "bodies", "things bodies"])))
def test_every_state_is_sound_nothing_is_made_or_lost_and_the_export_imports(table, seed, topics):
    play = Play(table, seed, topics)
    for _step in range(STEPS):
        play.step()
    assert play.saved["undo"] >= 10 and len(+play.saved) >= 8
    assert ledger(copy_of(campaign_file(table)).party()) == ledger(table.party())
