"""A campaign's rows as plain tuples. The ORM takes several times as long to read them."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import JSONField

from campaigns.db.queries import builder, read_json
from campaigns.models import Journaled

J = TypeVar("J", bound=Journaled)
Raw = tuple[Any, ...]

_WRITE = re.compile(r'\s*(?:INSERT(?: OR \w+)? INTO|UPDATE|DELETE FROM) "?(\w+)')
# Within `reading_once`: by table, then by campaign or by campaign and subject.
_READ: ContextVar[dict[str, dict[object, list[Raw]]]] = ContextVar("read")


def written_table(sql: str) -> str | None:
    write = _WRITE.match(sql)
    return write[1] if write else None


@contextmanager
def reading_once() -> Iterator[None]:
    """Reads a table again only after a write to it.

    For one transaction that takes the campaign's lock first, and the reply after its commit.
    Leave it when the transaction is rolled back.
    """
    read: dict[str, dict[object, list[Raw]]] = {}

    def forget(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        try:
            return execute(sql, *rest)
        finally:
            # Only afterwards: the journal reads a table on the way to its first write.
            if table := written_table(sql):
                read.pop(table, None)
            elif not sql.startswith("SELECT"):
                read.clear()  # such as the return to a savepoint

    token = _READ.set(read)
    try:
        with connection.execute_wrapper(forget):
            yield
    finally:
        _READ.reset(token)


@dataclass(frozen=True)
class Table(Generic[J]):
    """The recorded fields of a model, its primary key first."""

    model: type[J]
    names: tuple[str, ...]
    as_json: tuple[str, ...]
    query: str

    def read(self, campaign_id: str) -> list[Raw]:
        known = _READ.get({}).setdefault(self.model._meta.db_table, {})
        if campaign_id not in known:
            known[campaign_id] = self.where(self.model.SCOPE, campaign_id)
        return known[campaign_id]

    def about(self, campaign_id: str, subjects: Collection[str]) -> dict[str, list[Raw]]:
        """The rows of only these subjects, in at most one query."""
        known = _READ.get({}).setdefault(self.model._meta.db_table, {})
        missing: dict[str, list[Raw]] = {s: [] for s in subjects if (campaign_id, s) not in known}
        if missing:
            subject = self.names.index(self.model.SUBJECT)
            rows = known.get(campaign_id)
            for row in self._among(campaign_id, list(missing)) if rows is None else rows:
                if row[subject] in missing:
                    missing[row[subject]].append(row)
            known.update({(campaign_id, each): its for each, its in missing.items()})
        return {each: known[campaign_id, each] for each in subjects}

    def _among(self, campaign_id: str, subjects: list[str]) -> list[Raw]:
        places = ", ".join(["%s"] * len(subjects))
        with connection.cursor() as cursor:
            cursor.execute(f'{self.query} WHERE "{self.model.SUBJECT}" IN ({places})', subjects)
            # Not in the query, where it could lure the database away from the subjects' index.
            scope = self.names.index(self.model.SCOPE)
            return [row for row in cursor.fetchall() if row[scope] == campaign_id]

    def where(self, column: str, value: str) -> list[Raw]:
        with connection.cursor() as cursor:
            cursor.execute(f'{self.query} WHERE "{column}" = %s', [value])
            return list(cursor.fetchall())

    def fields(self, row: Raw) -> dict[str, Any]:
        values = dict(zip(self.names, row, strict=True))
        read_json(values, self.as_json)
        return values

    def instance(self, row: Raw) -> J:
        build: Callable[[Raw], J] = builder(self.model, self.names)
        return build(row)


def table_of(model: type[J]) -> Table[J]:
    return _table_of(model)


@cache
def _table_of(model: type[Journaled]) -> Table[Any]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if field.name not in model.UNRECORDED]
    fields.sort(key=lambda field: not field.primary_key)
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return Table(
        model,
        tuple(field.attname for field in fields),
        tuple(field.attname for field in fields if isinstance(field, JSONField)),
        f'SELECT {columns} FROM "{meta.db_table}"',
    )
