"""A tap that finds its work done: by a double tap, or by two people at once."""

from collections.abc import Mapping

from django.apps import apps

from campaigns import access
from campaigns.access import Actor
from campaigns.journal.differences import Change
from campaigns.models import Entry
from campaigns.scene import Seat
from campaigns.wording import from_json, to_json
from rules.phrases import Phrase, Refusal

OVERTAKEN = "tap.overtaken"
REACH = 200  # revisions

# The refusals that an action's own work leads to: for any action, and paired with one's kind.
_ALWAYS = (OVERTAKEN, "access.gone")
_DONE: set[tuple[str, str]] = set()


class DoneAlready(Refusal):
    """For an action that knows which entry did its work."""

    def __init__(self, code: str, entry: Entry) -> None:
        super().__init__(code)
        self.entry = entry


def learn(kinds_by_code: Mapping[str, str]) -> None:
    _DONE.update((kind, code) for code, kinds in kinds_by_code.items() for kind in kinds.split())


def behind(seat: Seat, kind: str, wish: str, refusal: Refusal) -> Entry | None:
    """The entry to answer with, if this refusal only means that the work is done."""
    if isinstance(refusal, DoneAlready):
        return _retold(seat.actor, refusal.entry)
    return twin(seat, wish) if refusal.code in _ALWAYS or (kind, refusal.code) in _DONE else None


def twin(seat: Seat, wish: str) -> Entry | None:
    """What the same request did a moment ago, whoever sent it, if that is still how things are."""
    recent = access.entries_for(seat.actor).filter(revision__gt=seat.campaign.revision - REACH)
    entry = recent.filter(wish=wish, undone_by=None).first()
    return _retold(seat.actor, entry) if entry and _stands(entry) else None


def _stands(entry: Entry) -> bool:
    # A row that it made says little: it stays when the fields that mattered have moved on.
    telling = [change for change in entry.changes if change["before"]] or entry.changes
    return any(map(_is_as_left, telling)) if telling else entry.lasting


def _is_as_left(change: Change) -> bool:
    row = apps.get_model(change["table"])._default_manager.filter(pk=change["id"]).values().first()
    if row is None or change["after"] is None:
        return row is change["after"]
    return all(row.get(name) == value for name, value in change["after"].items())


def _retold(actor: Actor, entry: Entry) -> Entry | None:
    """The entry with a headline that says so, which is never stored."""
    for line in entry.lines:
        if access.may_read_line(actor, line):
            what, who = from_json(line["phrase"]), entry.actor_name or Phrase("role.gm")
            if entry.actor_id == actor.id:
                line["phrase"] = to_json(Phrase("tap.done", what=what))
            else:
                line["phrase"] = to_json(Phrase("tap.done_by", what=what, who=who))
            return entry
    return None
