"""Between the database and an export's tables."""

import json
from collections.abc import Mapping
from typing import Any

from django.db.models import Model, QuerySet

from campaigns.backups.archive import as_text
from sheets.exchange.exports.layout import VERSION, Layout, Record, Tables, key_of, label_of


def as_json(layout: Layout, chosen: Mapping[type[Model], QuerySet[Any]]) -> bytes:
    tables = {
        label_of(model): _in_order(model, list(chosen[model].values(*fields)))
        for model, fields in layout.tables.items()
    }
    # A row on each line: easy to read and compare, at a fraction of the size of indenting.
    body = ",\n".join(
        f'"{label}": [{",".join(map(_line, rows))}]' for label, rows in sorted(tables.items())
    )
    head = f'"format": "{layout.format}", "version": {VERSION}'
    return f'{{{head}, "tables": {{\n{body}\n}}}}\n'.encode()


def insert(tables: Tables, campaign_id: str) -> None:
    """Inside a transaction, where references are checked only at the end."""
    for model, rows in tables.items():
        made = (model(**row, campaign_id=campaign_id) for row in rows)
        model._default_manager.bulk_create(made, batch_size=200)


def _line(row: Record) -> str:
    return "\n  " + json.dumps(row, ensure_ascii=False, default=as_text)


def _in_order(model: type[Model], rows: list[Record]) -> list[Record]:
    key = key_of(model)
    return sorted(rows, key=lambda row: (row.get("position", row.get("revision", 0)), row[key]))
