"""A campaign's rows as plain tuples. The ORM takes several times as long to read them."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import JSONField

from campaigns.models import Journaled

J = TypeVar("J", bound=Journaled)
Raw = tuple[Any, ...]


@dataclass(frozen=True)
class Table(Generic[J]):
    """The recorded fields of a model, its primary key first."""

    model: type[J]
    names: tuple[str, ...]
    as_json: tuple[str, ...]
    query: str

    def read(self, campaign_id: str) -> list[Raw]:
        with connection.cursor() as cursor:
            cursor.execute(self.query, [campaign_id])
            return list(cursor.fetchall())

    def fields(self, row: Raw) -> dict[str, Any]:
        values = dict(zip(self.names, row, strict=True))
        for name in self.as_json:
            if values[name] is not None:
                values[name] = json.loads(values[name])
        return values

    def instance(self, row: Raw) -> J:
        values = self.fields(row)
        names = [field.attname for field in self.model._meta.concrete_fields]
        return self.model.from_db(connection.alias, names, [values[name] for name in names])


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
        f'SELECT {columns} FROM "{meta.db_table}" WHERE "{model.SCOPE}" = %s',
    )
