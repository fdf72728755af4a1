"""Works out what an action changed, so that no action has to say so itself.

Just before the first statement that writes to a journaled table, the campaign's rows in it are
read; afterwards they are read again. That catches cascades and bulk updates too. Inside
`confined_to`, only the rows of some subjects are read.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, TypedDict

from django.apps import apps

from campaigns.db.rows import Raw, Table, table_of, written_table
from campaigns.models import Journaled


class Change(TypedDict):
    """`before` is None for a new row and `after` for a deleted one."""

    table: str
    id: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


@cache
def _tables() -> dict[str, Table[Journaled]]:
    models = (model for model in apps.get_models() if issubclass(model, Journaled))
    return {model._meta.db_table: table_of(model) for model in models}


def journaled_models() -> list[type[Journaled]]:
    return [table.model for table in _tables().values()]


_CONFINED: ContextVar[tuple[str, frozenset[str]]] = ContextVar("confined")


@contextmanager
def confined_to(model: type[Journaled], subjects: Iterable[str]) -> Iterator[None]:
    """A promise that each row which is written here is of these subjects, before and after."""
    token = _CONFINED.set((model._meta.db_table, frozenset(subjects)))
    try:
        yield
    finally:
        _CONFINED.reset(token)


class Recorder:
    """A wrapper for `connection.execute_wrapper`."""

    def __init__(self, campaign_id: str) -> None:
        self._campaign_id = campaign_id
        self._before: dict[str, dict[str, Raw]] = {}
        # For a table of which only a part has been read: whose rows those are.
        self._parts: dict[str, frozenset[str]] = {}
        self.subjects: set[str] = set()
        self.wrote_elsewhere = False

    def __call__(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        name = written_table(sql)
        if name in _tables() and (name not in self._before or name in self._parts):
            self._read_before(name)
        self.wrote_elsewhere |= name is not None and name not in _tables()
        return execute(sql, params, many, context)

    def changes(self) -> list[Change]:
        return [change for name in self._before for change in self._changes_in(name)]

    def _read_before(self, name: str) -> None:
        table = _tables()[name]
        before, read = self._before.setdefault(name, {}), self._parts.pop(name, frozenset())
        confined, subjects = _CONFINED.get(("", frozenset()))
        if confined == name:
            self._parts[name] = read | subjects
            before |= self._read(name, subjects - read)
        elif read:
            subject = table.names.index(table.model.SUBJECT)
            before |= {pk: row for pk, row in self._read(name).items() if row[subject] not in read}
        else:
            before |= self._read(name)

    def _read(self, name: str, subjects: frozenset[str] | None = None) -> dict[str, Raw]:
        table = _tables()[name]
        if subjects is None:
            return {row[0]: row for row in table.read(self._campaign_id)}
        found = table.about(self._campaign_id, sorted(subjects))
        return {row[0]: row for rows in found.values() for row in rows}

    def _changes_in(self, name: str) -> Iterator[Change]:
        table, before = _tables()[name], self._before[name]
        after = self._read(name, self._parts.get(name))
        for pk in before | after:
            if before.get(pk) == after.get(pk):
                continue
            old, new = (table.fields(rows[pk]) if pk in rows else None for rows in (before, after))
            if old == new:
                continue
            self.subjects |= {row.get(table.model.SUBJECT) or "" for row in (old, new) if row}
            if old and new:
                moved = {field for field in old if old[field] != new[field]}
                kept = sorted(moved | table.model.context_of(moved))
                old, new = {f: old[f] for f in kept}, {f: new[f] for f in kept}
            yield Change(table=table.model._meta.label_lower, id=pk, before=old, after=new)
