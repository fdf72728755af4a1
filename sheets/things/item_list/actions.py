from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.scene import Scene
from rules import catalogue
from rules.catalogue import Entry
from rules.phrases import Phrase, Refusal
from rules.things import Thing
from sheets.core.holdings import Things
from sheets.core.listing import MOST_LISTED, new_key
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.models import ListedItem

FIGURES = ("bulk", "cost_cp", "capacity", "notes")


def add(scene: Scene, key: str = "", **values: Any) -> None:
    if ListedItem.objects.filter(campaign=scene.campaign).count() >= MOST_LISTED:
        raise Refusal("holder.list_full", most=MOST_LISTED)
    ListedItem.objects.create(campaign=scene.campaign, key=key or new_key(), **values)


def change(scene: Scene, entry: Entry, edits: Mapping[str, Any]) -> None:
    """The first change to a line of the catalogue makes the campaign's own copy of it."""
    if not ListedItem.objects.filter(campaign=scene.campaign, key=entry.key).update(**edits):
        values = {name: getattr(entry.thing, name) for name in ("name", *FIGURES)}
        add(scene, entry.key, **{**values, **edits})


def drop(scene: Scene, entry: Entry) -> dict[str, Any]:
    """Returns the figures that go back to the catalogue's."""
    if not ListedItem.objects.filter(campaign=scene.campaign, key=entry.key).delete()[0]:
        raise Refusal("access.gone")
    original = catalogue.find(entry.key)
    if original is None:
        scene.say(Phrase("item_list.dropped", item=entry.label))
        return {}
    scene.say(Phrase("item_list.reset", item=entry.label))
    values = {name: getattr(original.thing, name) for name in FIGURES}
    return {name: value for name, value in values.items() if value != getattr(entry.thing, name)}


def follow(scene: Scene, key: str, values: Mapping[str, Any]) -> None:
    """Give these values to everything owned that came from that line, whatever it then weighs."""

    def values_for(thing: Thing) -> Mapping[str, Any]:
        if key in (thing.magic or thing.key, f"{thing.magic}:{thing.key}"):
            return values
        # What is made from that line shares only its bulk.
        return {"bulk": values["bulk"]} if thing.key == key and "bulk" in values else {}

    def followed(things: Things) -> Things:
        return tuple(
            replace(each, contents=followed(each.contents), **values_for(each)) for each in things
        )

    party = load_party(scene.campaign)
    trees = {pk: new for pk, old in party.things.items() if (new := followed(old)) != old}
    # No count and no names: some of them may lie in a hidden hoard.
    scene.say(Phrase("item_list.followed"))
    save_things(scene, party, trees, overrule=True)
