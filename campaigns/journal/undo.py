"""Taking entries back, from their recorded differences alone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.db import connection

from campaigns import access, hooks
from campaigns.access import Need
from campaigns.journal.differences import Change, Recorder, journaled_models
from campaigns.journal.telling import tell
from campaigns.models import Entry, Journaled
from campaigns.scene import Scene
from campaigns.wording import from_json
from rules.phrases import Phrase, Refusal

KIND = "history.undo"


class _InTheWay(Exception):
    def __init__(self, row_id: str, field: str = "") -> None:
        self.row_id = row_id
        self.field = field


def my_last(scene: Scene) -> Entry:
    mine = access.entries_for(scene.actor).filter(actor_id=scene.actor.id, undoable=True)
    entry = mine.filter(undone_by=None).exclude(kind=KIND).first()
    if entry is None:
        raise Refusal("undo.nothing")
    return entry


def undo(scene: Scene, entry: Entry, *, whole_group: bool = False) -> None:
    if entry.undone_by is not None:
        raise Refusal("undo.already")
    entries = [entry]
    if whole_group and entry.group:
        group = Entry.objects.filter(campaign=scene.campaign, group=entry.group, undoable=True)
        entries = list(group.filter(undone_by=None).order_by("-revision")) or entries
    for each in entries:
        _take_back(scene, each)
    _check_invariants(scene, [change for each in entries for change in each.changes])
    _mark(scene, entries)


def _take_back(scene: Scene, entry: Entry) -> None:
    if not access.may_undo(scene.actor, entry):
        raise Refusal("undo.not_yours")
    if not entry.undoable:
        raise Refusal("undo.impossible")
    try:
        with _todays_permission(scene, entry):
            _revert(scene, entry.changes)
    except _InTheWay as obstacle:
        raise _blocked(scene, entry, obstacle) from None


@contextmanager
def _todays_permission(scene: Scene, entry: Entry) -> Iterator[None]:
    def passes(table: str, pk: str, need: str) -> bool:
        target = apps.get_model(table)._default_manager.filter(pk=pk).first()
        if target is not None:
            # Not `scene.require`: who is told follows from the entry, not from the target.
            access.require(scene.actor, Need(need), target)
            scene.checks.append([table, pk, need])
        return target is not None

    # What the entry deleted can only be judged once it is back.
    deleted = [check for check in entry.checks if not passes(*check)]
    yield
    for check in deleted:
        passes(*check)


def _revert(scene: Scene, changes: Sequence[Change]) -> None:
    recorder = Recorder(scene.campaign.id)
    with connection.execute_wrapper(recorder):
        kept = [_restore(change) for change in changes if change["before"] is not None]
        # All are judged before any is deleted, since deleting one may cascade to the next.
        surplus = [_take_away(change) for change in changes if change["before"] is None]
        for row in filter(None, surplus):
            row.delete()
    named = {change["id"] for change in changes}
    for change in recorder.changes():
        if change["id"] not in named and not _was_empty(change):
            raise _InTheWay(change["id"])
    _check_references(kept)


def _was_empty(change: Change) -> bool:
    stack = apps.get_model(change["table"]).STACK
    return (change["before"] or {}).get(stack) == 0


def _row(change: Change) -> tuple[type[Journaled], Journaled | None]:
    model = apps.get_model(change["table"])
    return model, model._default_manager.filter(pk=change["id"]).first()


def _known(model: type[Journaled], values: dict[str, Any] | None) -> dict[str, Any]:
    """An old entry may name a field that a migration has since removed."""
    names = {field.attname for field in model._meta.concrete_fields}
    return {name: value for name, value in (values or {}).items() if name in names}


def _restore(change: Change) -> Journaled:
    model, row = _row(change)
    before, after = _known(model, change["before"]), _known(model, change["after"])
    if change["after"] is None and row is None:
        return model._default_manager.create(**before)
    if change["after"] is None or row is None:
        raise _InTheWay(change["id"])
    restored = {}
    for name, old in before.items():
        now = getattr(row, name)
        if now == after[name]:
            restored[name] = old
        elif row.undoes_by_difference(name, old, after[name]) and now + old >= after[name]:
            restored[name] = now + old - after[name]
        else:
            raise _InTheWay(change["id"], name)
    row.store(restored)
    return row


def _take_away(change: Change) -> Journaled | None:
    """The row to delete, unless it is a stack that has grown since and only shrinks."""
    model, row = _row(change)
    if row is None:
        raise _InTheWay(change["id"])
    made = _known(model, change["after"])
    for name, value in made.items():
        now = getattr(row, name)
        if now != value and not (name == model.STACK and now > value):
            raise _InTheWay(change["id"], name)
    if model.STACK and (more := getattr(row, model.STACK) - made[model.STACK]):
        row.store({model.STACK: more})
        return None
    return row


def _check_references(rows: Sequence[Journaled]) -> None:
    wanted: dict[Any, set[str]] = {}
    for row in rows:
        for field in row._meta.concrete_fields:
            if field.related_model and (pk := getattr(row, field.attname)):
                wanted.setdefault(field.related_model, set()).add(pk)
    for model in journaled_models():
        if pks := wanted.get(model):
            there = model._default_manager.filter(pk__in=pks).values_list("pk", flat=True)
            for pk in pks.difference(there):
                raise _InTheWay(pk)


def _check_invariants(scene: Scene, changes: Sequence[Change]) -> None:
    scene.campaign.refresh_from_db()
    try:
        hooks.after_undo(scene, changes)
    except Refusal as refusal:
        raise Refusal("undo.breaks", why=refusal.phrase) from None


def _blocked(scene: Scene, entry: Entry, obstacle: _InTheWay) -> Refusal:
    later = Entry.objects.filter(
        campaign=scene.campaign,
        revision__gt=entry.revision,
        undone_by=None,
        changes__icontains=obstacle.row_id,
    )
    for other in later.exclude(kind=KIND).order_by("-revision").iterator():
        if any(_touches(change, obstacle) for change in other.changes):
            visible = access.entries_for(scene.actor).filter(pk=other.pk).exists()
            if visible and (what := tell(scene.actor, other).headline):
                return Refusal("undo.blocked_by", what=what)
            break
    return Refusal("undo.blocked")


def _touches(change: Change, obstacle: _InTheWay) -> bool:
    before, after, field = change["before"], change["after"], obstacle.field
    if change["id"] != obstacle.row_id:
        return False
    return not (field and before and after) or before.get(field) != after.get(field)


def _headlines(entry: Entry) -> list[dict[str, Any]]:
    """The GM's, and everyone else's if that is another."""
    public = [line for line in entry.lines if not line.get("gm_only")]
    return [*entry.lines[:1], *(line for line in public[:1] if line is not entry.lines[0])]


def _mark(scene: Scene, entries: Sequence[Entry]) -> None:
    revision = scene.campaign.revision + 1
    for entry in entries:
        if entry.kind == KIND:
            back = Entry.objects.filter(campaign=scene.campaign, undone_by=entry.revision)
            back.update(undone_by=None)
            # To take it back once more, the first entry is undone again.
            scene.undoable = False
        for line in _headlines(entry):
            what = from_json(line["phrase"])
            if entry.kind == KIND and isinstance(what, Phrase):
                phrase = Phrase("undo.redone", what=what.values.get("what", ""))
            else:
                phrase = Phrase("undo.done", what=what)
            scene.say(phrase, *line.get("about", ()), gm_only=line.get("gm_only", False))
        scene.audience = entry.audience or scene.audience
    Entry.objects.filter(pk__in=[entry.pk for entry in entries]).update(undone_by=revision)
