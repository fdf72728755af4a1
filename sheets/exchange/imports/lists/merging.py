"""What an item list changes in a campaign's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigns.journal.writes import insert_rows, update_rows
from campaigns.scene import Scene
from rules import catalogue
from rules.phrases import Phrase, Refusal
from rules.search import fold
from rules.things import Kind
from sheets.core import listing
from sheets.core.listing import MOST_LISTED
from sheets.exchange.imports.lists.names import entry_for
from sheets.exchange.imports.lists.reading import Line
from sheets.models import ListedItem
from sheets.things.item_list import actions

_FIELDS = ("name", "bulk", "cost_cp", "capacity", "category", "notes")


@dataclass(frozen=True)
class Step:
    key: str  # empty for a new item
    before: Line | None
    after: Line
    entry: catalogue.Entry | None  # the catalogue's, where the line stands for one
    keeps_its_bulk: bool  # armor's follows from its size, and a pack's from its parts

    @property
    def changes(self) -> bool:
        return self.before is None or replace(self.before, name=self.after.name) != self.after

    @property
    def figures(self) -> dict[str, Any]:
        """What owned things take over if they follow: the list's own figures, and the changed."""
        usual = _as_line(self.entry) if self.entry else None
        return {
            name: value
            for name in ("bulk", "cost_cp", "capacity")
            if (value := getattr(self.after, name)) is not None
            and any(getattr(other, name, None) != value for other in (usual, self.before))
        }


def plan(campaign_id: str, lines: Sequence[Line]) -> list[Step]:
    rows = ListedItem.objects.filter(campaign_id=campaign_id)
    listed = {key: Line(*values) for key, *values in rows.values_list("key", *_FIELDS)}
    keys = _keys(lines, {line.name.casefold(): key for key, line in listed.items()})
    steps = []
    for line in lines:
        key = keys.get(line.name, "")
        entry = catalogue.find(key)
        before = listed.get(key) or (_as_line(entry) if entry else None)
        if entry and entry.thing.kind != Kind.GEAR:
            line = replace(line, capacity=None)
        fixed = bool(entry and (entry.parts or entry.thing.armor))
        after = _over(before, replace(line, bulk=before.bulk) if before and fixed else line)
        steps.append(Step(key, before, after, entry, keeps_its_bulk=after.bulk != line.bulk))
    return steps


def to_follow(steps: Sequence[Step]) -> dict[str, dict[str, Any]]:
    return {step.key: figures for step in steps if step.key and (figures := step.figures)}


def save_item_list(scene: Scene, lines: Sequence[Line], *, follow: bool = False) -> Phrase:
    planned = plan(scene.campaign.id, lines)
    steps = [step for step in planned if step.changes]
    rows = ListedItem.objects.filter(campaign=scene.campaign)
    ids = dict(rows.values_list("key", "id"))
    changed = {ids[step.key]: vars(step.after) for step in steps if step.key in ids}
    fresh = [
        {"campaign_id": scene.campaign.id, "key": step.key or listing.new_key(), **vars(step.after)}
        for step in steps
        if step.key not in ids
    ]
    if len(ids) + len(fresh) > MOST_LISTED:
        raise Refusal("holder.list_full", most=MOST_LISTED)
    insert_rows(ListedItem, fresh)
    update_rows(ListedItem, changed)
    new = sum(step.before is None for step in steps)
    same = len(lines) - len(steps)
    said = Phrase("list.imported", new=new, changed=len(steps) - new, same=same)
    scene.say(said)
    if follow:
        actions.follow_all(scene, to_follow(planned))
    return said


def _keys(lines: Sequence[Line], listed: dict[str, str]) -> dict[str, str]:
    """By name. Of several lines for one entry the closest gets it, and the others are new."""
    claims = []
    for line in lines:
        if key := listed.get(line.name.casefold()):
            claims.append((0, line.name, key))
        elif entry := entry_for(line.name):
            exact = fold(line.name) in (fold(entry.thing.name), fold(entry.thing.name_de))
            claims.append((1 if exact else 2, line.name, entry.key))
    names: dict[str, str] = {}
    for _rank, name, key in sorted(claims, key=lambda claim: claim[0]):
        names.setdefault(key, name)
    return {name: key for key, name in names.items()}


def _as_line(entry: catalogue.Entry) -> Line:
    thing = entry.thing
    return Line(thing.name, thing.bulk, thing.cost_cp, thing.capacity)


def _over(before: Line | None, line: Line) -> Line:
    """What the list leaves blank stays as it is."""
    said = {name: value for name, value in vars(line).items() if value not in (None, "")}
    return replace(before, **said) if before else line
