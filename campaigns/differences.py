"""Works out what an action changed, so that no action has to say so itself.

Just before the first statement that writes to a journaled table, the campaign's rows in it are
read; afterwards they are read again. That catches cascades and bulk updates too.
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from django.apps import apps
from django.db import connection
from django.db.models import JSONField

from campaigns.models import Journaled

_WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)')


class Change(TypedDict):
    """`before` is None for a new row and `after` for a deleted one; else only what differs."""

    table: str
    id: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


@dataclass(frozen=True)
class _Table:
    model: type[Journaled]
    names: tuple[str, ...]
    as_json: frozenset[str]
    query: str

    def read(self, campaign_id: str) -> dict[str, tuple[Any, ...]]:
        with connection.cursor() as cursor:
            cursor.execute(self.query, [campaign_id])
            return {row[0]: row for row in cursor.fetchall()}

    def fields(self, row: tuple[Any, ...] | None) -> dict[str, Any] | None:
        if row is None:
            return None
        return {
            name: json.loads(value) if name in self.as_json and value is not None else value
            for name, value in zip(self.names, row, strict=True)
        }


@cache
def _tables() -> dict[str, _Table]:
    tables = {}
    for model in apps.get_models():
        if issubclass(model, Journaled):
            meta = model._meta
            fields = [f for f in meta.concrete_fields if f.name not in model.UNRECORDED]
            fields.sort(key=lambda f: not f.primary_key)
            columns = ", ".join(f'"{f.column}"' for f in fields)
            tables[meta.db_table] = _Table(
                model,
                tuple(f.attname for f in fields),
                frozenset(f.attname for f in fields if isinstance(f, JSONField)),
                f'SELECT {columns} FROM "{meta.db_table}" WHERE "{model.SCOPE}" = %s',
            )
    return tables


def journaled_models() -> list[type[Journaled]]:
    return [table.model for table in _tables().values()]


class Recorder:
    """A wrapper for `connection.execute_wrapper`."""

    def __init__(self, campaign_id: str) -> None:
        self._campaign_id = campaign_id
        self._before: dict[str, dict[str, tuple[Any, ...]]] = {}
        self.subjects: set[str] = set()

    def __call__(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        write = _WRITE.match(sql)
        if write and write[1] in _tables() and write[1] not in self._before:
            self._before[write[1]] = _tables()[write[1]].read(self._campaign_id)
        return execute(sql, params, many, context)

    def changes(self) -> list[Change]:
        return [change for name in self._before for change in self._changes_in(name)]

    def _changes_in(self, name: str) -> Iterator[Change]:
        table, before = _tables()[name], self._before[name]
        after = table.read(self._campaign_id)
        for pk in before | after:
            if before.get(pk) == after.get(pk):
                continue
            old, new = table.fields(before.get(pk)), table.fields(after.get(pk))
            if old == new:
                continue
            self.subjects |= {row.get(table.model.SUBJECT) or "" for row in (old, new) if row}
            if old and new:
                moved = [field for field in old if old[field] != new[field]]
                old, new = {f: old[f] for f in moved}, {f: new[f] for f in moved}
            yield Change(table=table.model._meta.label_lower, id=pk, before=old, after=new)
