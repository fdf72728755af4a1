"""Writes rows in a few plain statements. The ORM takes too long to hold the lock for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import DateTimeField, JSONField, Model

from campaigns.models import Journaled

Values = Mapping[str, Any]

# Every other kind of field holds what the database takes as it is.
_ADAPTED = (JSONField, DateTimeField)


def insert(row: Model) -> None:
    insert_rows(type(row), [vars(row)])
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert_rows(model: type[Model], rows: Iterable[Values]) -> None:
    """A field that a row does not name takes its default."""
    fields = model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    values = ([r[f.attname] if f.attname in r else f.get_default() for f in fields] for r in rows)
    _execute(f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', fields, values)


def update_rows(model: type[Journaled], changes: Mapping[str, Values]) -> None:
    """By primary key, the values to set."""
    alike, meta = defaultdict(list), model._meta
    for pk, values in changes.items():
        if values:
            alike[tuple(values)].append([*values.values(), pk])
    by_name = {field.attname: field for field in meta.concrete_fields}
    for names, rows in alike.items():
        fields = [by_name[name] for name in names]
        settings = ", ".join(f'"{field.column}" = %s' for field in fields)
        sql = f'UPDATE "{meta.db_table}" SET {settings} WHERE "{meta.pk.column}" = %s'
        _execute(sql, fields, rows)


def _execute(sql: str, fields: Sequence[Any], rows: Iterable[list[Any]]) -> None:
    to_adapt = [(at, field) for at, field in enumerate(fields) if isinstance(field, _ADAPTED)]
    if rows := list(rows):
        with connection.cursor() as cursor:
            for row in rows:
                for at, field in to_adapt:
                    row[at] = field.get_db_prep_save(row[at], cursor.db)
            cursor.executemany(sql, rows)
