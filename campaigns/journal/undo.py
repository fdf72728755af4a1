"""Taking entries back, from their recorded differences alone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.db import connection
from django.db.models import Q, QuerySet

from campaigns import access, hooks
from campaigns.access import Actor, Need
from campaigns.db.queries import prepared
from campaigns.journal import spills
from campaigns.journal.differences import Change, Recorder, journaled_models
from campaigns.journal.repeats import DoneAlready
from campaigns.journal.telling import tell
from campaigns.journal.writes import Values, insert_rows, update_rows
from campaigns.models import Entry, Journaled
from campaigns.scene import Scene
from campaigns.wording import from_json
from rules.phrases import Phrase, Refusal

KIND = "history.undo"
# Entries from a file or from the first release do not say that they are `lasting`.
_OF_EVENINGS = ["history.close", "history.reopen", "history.share", "history.unshare"]
_OF_ACCESS = Q(kind__in=_OF_EVENINGS) | Entry.of_features("people", "lending")
_IDS_AT_ONCE = 900


class _InTheWay(Exception):
    def __init__(self, row_id: str, field: str = "") -> None:
        self.row_id = row_id
        self.field = field


def last_change(actor: Actor) -> Entry | None:
    """The newest of the actor's own that stands, be it undoable or not. A roll is no change."""
    return next(iter(_last_change(actor.campaign_id, actor.id)), None)


@prepared
def _last_change(campaign_id: str, actor_id: str) -> QuerySet[Entry]:
    return _changes_of(campaign_id, actor_id).defer("changes", "checks")[:1]


def _changes_of(campaign_id: str, actor_id: str) -> QuerySet[Entry]:
    mine = Entry.objects.filter(campaign_id=campaign_id, actor_id=actor_id, undone_by=None)
    changed = mine.filter(Q(undoable=True) | Q(lasting=True) | _OF_ACCESS).exclude(kind=KIND)
    return changed.order_by("-revision")


def my_last(scene: Scene) -> Entry:
    entry = _changes_of(scene.campaign.id, scene.actor.id).first()
    if entry is None:
        raise Refusal("undo.nothing")
    if not entry.undoable:
        raise Refusal("undo.last_impossible", what=tell(scene.actor, entry).headline)
    return entry


def undo(scene: Scene, entry: Entry, *, whole_group: bool = False, overrule: bool = False) -> None:
    if entry.undone_by is not None:
        by = access.entries_for(scene.actor).filter(revision=entry.undone_by).first()
        raise DoneAlready("undo.already", by) if by else Refusal("undo.already")
    entries = [entry]
    if whole_group and entry.group:
        group = Entry.objects.filter(campaign=scene.campaign, group=entry.group, undoable=True)
        entries = list(group.filter(undone_by=None).order_by("-revision")) or entries
    for each in entries:
        if not access.may_undo(scene.actor, each):
            raise Refusal("undo.not_yours")
        if not each.undoable:
            raise Refusal("undo.impossible")
    changes = [change for each in entries for change in each.changes]
    with hooks.around_undo(scene, changes, overrule):
        for each in entries:
            _take_back(scene, each)
        _mark(scene, entries)
        with spills.noting(scene, entries):
            _follow_up(scene, changes)


def _take_back(scene: Scene, entry: Entry) -> None:
    try:
        with _todays_permission(scene, entry):
            _revert(scene, entry.changes)
    except _InTheWay as obstacle:
        raise _blocked(scene, entry, obstacle) from None
    spills.reclaim(scene, entry)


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
        kept = _write_back(changes)
    named = {change["id"] for change in changes}
    for change in recorder.changes():
        if change["id"] not in named and not _was_empty(change):
            raise _InTheWay(change["id"])
    _check_references(kept)


def _was_empty(change: Change) -> bool:
    stack = apps.get_model(change["table"]).STACK
    return (change["before"] or {}).get(stack) == 0


def _write_back(changes: Sequence[Change]) -> list[tuple[type[Journaled], Values]]:
    """A few statements a table, however many rows. Returns the rows that stay or are back."""
    tables: dict[type[Journaled], list[Change]] = {}
    for change in changes:
        tables.setdefault(apps.get_model(change["table"]), []).append(change)
    kept: list[tuple[type[Journaled], Values]] = []
    surplus = []
    for model, its_changes in tables.items():
        rows = model._default_manager.in_bulk([change["id"] for change in its_changes])
        back, altered, gone = [], {}, []
        for change in its_changes:
            pk, row = change["id"], rows.get(change["id"])
            if change["after"] is None and row is None:
                back.append(_known(model, change["before"]))
            elif change["after"] is None or row is None:
                raise _InTheWay(pk)
            elif change["before"] is not None:
                altered[pk] = _restored(row, change)
                kept.append((model, vars(row) | altered[pk]))
            elif left := _left_over(row, change):
                altered[pk] = {model.STACK: left}
            else:
                gone.append(pk)
        insert_rows(model, back)
        update_rows(model, altered)
        kept += [(model, values) for values in back]
        surplus.append((model, gone))
    # All are judged before any is deleted, since deleting one may cascade to the next.
    for model, gone in surplus:
        for at in range(0, len(gone), _IDS_AT_ONCE):
            model._default_manager.filter(pk__in=gone[at : at + _IDS_AT_ONCE]).delete()
    return kept


def _known(model: type[Journaled], values: dict[str, Any] | None) -> dict[str, Any]:
    """An old entry may name a field that a migration has since removed."""
    names = {field.attname for field in model._meta.concrete_fields}
    return {name: value for name, value in (values or {}).items() if name in names}


def _restored(row: Journaled, change: Change) -> dict[str, Any]:
    """The fields that differ from how they must be."""
    before, after = _known(type(row), change["before"]), _known(type(row), change["after"])
    restored = {}
    for name, old in before.items():
        now = getattr(row, name)
        if now == after[name]:
            restored[name] = old
        elif row.undoes_by_difference(name, old, after[name]) and now + old >= after[name]:
            restored[name] = now + old - after[name]
        else:
            raise _InTheWay(change["id"], name)
    return {name: value for name, value in restored.items() if value != getattr(row, name)}


def _left_over(row: Journaled, change: Change) -> int:
    """Of a row that the change made: by how much it has grown since, if it is a stack."""
    model = type(row)
    made = _known(model, change["after"])
    for name, value in made.items():
        now = getattr(row, name)
        if now != value and not (name == model.STACK and now > value):
            raise _InTheWay(change["id"], name)
    return getattr(row, model.STACK) - made[model.STACK] if model.STACK else 0


def _check_references(rows: Sequence[tuple[type[Journaled], Values]]) -> None:
    wanted: dict[Any, set[str]] = {}
    for model, values in rows:
        for field in model._meta.concrete_fields:
            if field.related_model and (pk := values.get(field.attname)):
                wanted.setdefault(field.related_model, set()).add(pk)
    for model in journaled_models():
        if pks := wanted.get(model):
            there = model._default_manager.filter(pk__in=pks).values_list("pk", flat=True)
            for pk in pks.difference(there):
                raise _InTheWay(pk)


def _follow_up(scene: Scene, changes: Sequence[Change]) -> None:
    if any(change["id"] == scene.campaign.id for change in changes):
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
