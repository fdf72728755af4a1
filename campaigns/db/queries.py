"""For queries that run at every tap: the ORM takes longer to write one than it takes to run."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import cache, lru_cache, partial, wraps
from typing import Any, Generic, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import DateTimeField, JSONField, Model, QuerySet

M = TypeVar("M", bound=Model)
P = ParamSpec("P")

REMEMBERED_STATEMENTS = 512

# Every other kind of field comes from both databases as it is. SQLite's times name no zone.
_READERS: dict[type, Callable[[Any], Any]] = {
    JSONField: json.loads,
    DateTimeField: lambda time: time if time.tzinfo else time.replace(tzinfo=UTC),
}


@cache
def builder(model: type[M], names: tuple[str, ...]) -> Callable[[Sequence[Any]], M]:
    """Makes instances of rows with these columns, several times as fast as `Manager.raw`."""
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    loaded = [field.attname for field in fields]
    places = [names.index(name) for name in loaded]
    readers = [(at, _READERS[type(f)]) for at, f in enumerate(fields) if type(f) in _READERS]

    def build(row: Sequence[Any]) -> M:
        values = [row[place] for place in places]
        for at, read in readers:
            if values[at] is not None:
                values[at] = read(values[at])
        return model.from_db(DEFAULT_DB_ALIAS, loaded, values)

    return build


@dataclass
class _Statement(Generic[M]):
    """The ORM runs it the first time, and its SQL is noted on the way to the database."""

    query: Callable[[], QuerySet[M]]
    noted: tuple[type[M], str, Any] | None = None

    def run(self) -> list[M]:
        if self.noted is None:
            rows = self.query()
            with connection.execute_wrapper(partial(self._note, rows.model)):
                return list(rows)
        model, sql, params = self.noted
        with connection.cursor() as cursor:
            cursor.execute(sql, params)
            names = tuple(column[0] for column in cursor.description)
            return list(map(builder(model, names), cursor.fetchall()))

    def _note(
        self, model: type[M], execute: Callable[..., Any], sql: str, params: Any, *rest: Any
    ) -> Any:
        self.noted = model, sql, params
        return execute(sql, params, *rest)


def prepared(build: Callable[P, QuerySet[M]]) -> Callable[P, list[M]]:
    """Remembers the SQL for these arguments, never the rows.

    The query must follow from the arguments alone, and select only one model's fields.
    """

    @lru_cache(REMEMBERED_STATEMENTS)
    def statement(*args: Any, **kwargs: Any) -> _Statement[M]:
        return _Statement(partial(build, *args, **kwargs))

    @wraps(build)
    def run(*args: Any, **kwargs: Any) -> list[M]:
        return statement(*args, **kwargs).run()

    return run


def joined(models: Sequence[type[Model]], source: str, *params: str) -> list[list[Any]]:
    """For each row of a join, an instance of each model: None where an outer join found none."""
    columns, parts = _layout(tuple(models))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {columns} FROM {source}", params)
        rows = cursor.fetchall()
    return [[build(row[at:]) if row[at] else None for at, build in parts] for row in rows]


@cache
def _layout(models: tuple[type[Model], ...]) -> tuple[str, list[tuple[int, Callable[..., Any]]]]:
    columns: list[str] = []
    parts = []
    for model in models:
        fields = sorted(model._meta.concrete_fields, key=lambda field: not field.primary_key)
        parts.append((len(columns), builder(model, tuple(field.attname for field in fields))))
        columns += [f'"{model._meta.db_table}"."{field.column}"' for field in fields]
    return ", ".join(columns), parts
