from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.scene import Scene
from rules import catalogue
from rules.catalogue import Entry
from rules.phrases import Phrase, Refusal
from rules.things import Thing, Things
from sheets.core.holdings import Party
from sheets.core.listing import MOST_LISTED, new_key
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.models import ListedItem

FIGURES = ("bulk", "cost_cp", "capacity", "notes")

# By the key of a line: the values for the things that came from it.
Lines = Mapping[str, Mapping[str, Any]]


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


def own_figures(entry: Entry) -> dict[str, Any]:
    """Those in which the campaign's line departs from the catalogue."""
    original = catalogue.find(entry.key)
    values = {name: getattr(entry.thing, name) for name in ("bulk", "cost_cp", "capacity")}
    return {
        name: value
        for name, value in values.items()
        if value != (getattr(original.thing, name) if original else None)
    }


def follow(scene: Scene, key: str, values: Mapping[str, Any]) -> None:
    """Give these values to everything owned that came from that line, whatever it then weighs."""
    follow_all(scene, {key: values})


def follow_all(scene: Scene, lines: Lines) -> None:
    party = load_party(scene.campaign)
    if trees := followed(party, lines):
        # No count and no names: some of them may lie in a hidden hoard.
        scene.say(Phrase("item_list.followed"))
        save_things(scene, party, trees, overrule=True)


def followed(party: Party, lines: Lines) -> dict[str, Things]:
    """The things of each holder that would change."""

    def values_for(thing: Thing) -> Mapping[str, Any]:
        base = lines.get(thing.key, {})
        if not thing.magic:
            return base
        # What is made from a line shares only its bulk.
        shared = {"bulk": base["bulk"]} if "bulk" in base else {}
        return {
            **shared,
            **lines.get(thing.magic, {}),
            **lines.get(f"{thing.magic}:{thing.key}", {}),
        }

    def changed(things: Things) -> Things:
        return tuple(replace(t, contents=changed(t.contents), **values_for(t)) for t in things)

    holdings = party.each(party.rows)
    return {each.id: new for each in holdings if (new := changed(each.things)) != each.things}
