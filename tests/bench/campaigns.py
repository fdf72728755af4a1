"""Campaigns of a given size, for the benchmark and the query counts."""

from dataclasses import dataclass, replace
from itertools import cycle, islice

from django.db import transaction

from campaigns import journal, links
from campaigns.lobby.actions import admit, found_campaign
from campaigns.models import Campaign, Entry, new_id
from campaigns.web.routes import to
from campaigns.wording import to_json
from rules import catalogue
from rules.effects.catalogue import effects_of
from rules.effects.model import Running
from rules.phrases import Phrase, money, named
from sheets.character.characters.actions import create_character
from sheets.combat.running.actions import put_on
from sheets.core.listing import new_key
from sheets.core.loader import load_party
from sheets.models import ListedItem
from sheets.table.demo.cast import bag, cast
from sheets.table.demo.furnishing import furnish

_SMALL = [
    entry.thing
    for entry in catalogue.entries()
    if entry.category == catalogue.Category.GEAR and entry.thing.bulk <= 100
]


@dataclass(frozen=True)
class Sample:
    id: str
    gm: str
    player: str
    holder: str
    item: str
    bystander: str  # the last player, who never changes anything
    bystanders_holder: str

    def path(self, name, *args):
        return to(self.id, name, *args)


def _things(character, count):
    """Its weapons and armor, a pack of eight things, and loose gear up to `count` stacks."""
    worn = [thing for thing in character.things if thing.worn]
    small = islice(cycle(_SMALL), count - len(worn) - 1)
    # More things are lighter, so that picking up another is never refused.
    gear = [replace(thing, bulk=thing.bulk * 10 // count) for thing in small]
    packed = min(8, len(gear) - 1)
    return (*worn, bag("backpack", *gear[:packed]), *gear[packed:])


def sample(characters=6, items=30, *, others=None, listed=0, furnished=True):
    """The demo's characters, with their spells and features, and three effects running on each.

    The first has `items` stacks, and so have the others unless `others` is another number.
    """
    gm = found_campaign("Benchmark")
    seats = []

    def act(scene):
        scene.campaign.loads_on_demand = True
        for number, character in enumerate(islice(cycle(cast().values()), characters)):
            link = admit(scene, f"Player {number}")
            count = others if others and number else items
            loaded = replace(character, things=_things(character, count))
            seats.append((link, create_character(scene, loaded, link.player_id)))
        if furnished:
            furnish(scene)
        sheets = load_party(scene.campaign).sheets(scene)
        for spell in ("bless", "shield-of-faith", "longstrider"):
            put_on(scene, Running(effects_of(f"spell:{spell}")[0], 60), sheets)
        ListedItem.objects.bulk_create(
            ListedItem(campaign=scene.campaign, key=new_key(), name=f"Ware {number}", bulk=100)
            for number in range(listed)
        )

    journal.write(gm.campaign_id, "bench", act)
    link, holder = seats[0]
    item = load_party(gm.campaign)[holder.id].things[-1]
    last_link, last_holder = seats[-1]
    return Sample(
        gm.campaign_id, gm.path, link.path, holder.id, item.id, last_link.path, last_holder.id
    )


@transaction.atomic
def crowd(of, entries, campaigns, *, guests=False):
    """Give a campaign a long history of its own last entry, and many neighbours.

    With `guests`, each copy also names someone whom no other does.
    """
    last = Entry.objects.filter(campaign_id=of.id).latest("revision")
    values = {f.attname: getattr(last, f.attname) for f in Entry._meta.concrete_fields}
    copies = (
        Entry(**{**values, "id": new_id(), "key": new_id(), "revision": last.revision + number})
        for number in range(1, entries + 1)
    )
    while batch := list(islice(copies, 2000)):
        for entry in batch if guests else ():
            guest = named(f"Guest{entry.revision - last.revision}x")
            said = Phrase("debt.paid", debtor="Tim", creditor=guest, money=money(entry.revision))
            entry.lines = [{"phrase": to_json(said)}, *last.lines]
        Entry.objects.bulk_create(batch)
    Campaign.objects.filter(pk=of.id).update(revision=last.revision + entries)
    for number in range(campaigns):
        links.grant(f"browser {number}", found_campaign(f"Neighbour {number}"))
