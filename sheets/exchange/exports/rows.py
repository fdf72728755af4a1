"""Between the database and an export's tables."""

import json
import pickle
from collections.abc import Iterable, Iterator, Mapping
from graphlib import TopologicalSorter
from typing import Any

from django.db.models import Model, QuerySet

from campaigns.backups.archive import as_text
from campaigns.hosting import pacing
from campaigns.journal.writes import insert_rows
from campaigns.models import Entry, Journaled
from campaigns.web.sizes import MEGABYTE
from sheets.exchange.exports.layout import VERSION, Layout, Record, Tables, key_of, label_of
from sheets.exchange.exports.spools import Spool

Chosen = Mapping[type[Model], QuerySet[Any]]
# A row's text with its table, or what stands between the rows with None.
Line = tuple[type[Model] | None, bytes]


def as_json(layout: Layout, chosen: Chosen) -> bytes:
    return b"".join(text for _model, text in json_lines(layout, chosen))


def json_lines(layout: Layout, chosen: Chosen) -> Iterator[Line]:
    """A row on each line: easy to read and compare, at a fraction of the size of indenting."""
    yield None, f'{{"format": "{layout.format}", "version": {VERSION}, "tables": {{'.encode()
    # The history comes last, so that an import meets any other fault without reading through it.
    models = sorted(layout.tables, key=lambda model: (model is Entry, label_of(model)))
    for model in models:
        yield None, f'\n"{label_of(model)}": ['.encode()
        for number, row in enumerate(_in_order(model, chosen[model].values(*layout.tables[model]))):
            text = json.dumps(row, ensure_ascii=False, default=as_text)
            yield model, f"{',' if number else ''}\n  {text}".encode()
        yield None, b"]\n}}\n" if model is models[-1] else b"],"


def _in_order(model: type[Model], rows: QuerySet[Any, Record]) -> Iterable[Record]:
    if model is Entry:
        return rows.order_by("revision").iterator(chunk_size=100)
    key = key_of(model)
    return sorted(rows, key=lambda row: (row.get("position", 0), row[key]))


def insert(tables: Tables, campaign_id: str) -> None:
    """Inside a transaction, where references are checked only at the end."""
    for model, rows in tables.items():
        ours = ({**row, "campaign_id": campaign_id} for row in rows)
        if issubclass(model, Journaled):
            insert_rows(model, ours)
        else:
            model._default_manager.bulk_create(model(**row) for row in ours)


def insert_gently(tables: Tables, history: Spool, campaign_id: str) -> Iterator[float]:
    """In many short transactions. After each it tells the share of the rows that is stored."""
    stored, total = 0, len(history) + sum(map(len, tables.values()))
    for model in pacing.parents_first():
        rows = history if model is Entry else _outer_first(model, tables.get(model, []))
        for batch in _batches(rows):
            with pacing.brief_transaction():
                insert({model: batch}, campaign_id)
            stored += len(batch)
            yield stored / total


def _outer_first(model: type[Model], rows: list[Record]) -> list[Record]:
    """A bag before what is in it, and a bearer before its load."""
    names = [field.attname for field in model._meta.concrete_fields if field.related_model is model]
    by_id = {row[key_of(model)]: row for row in rows}
    outer = {pk: [row[name] for name in names if row[name]] for pk, row in by_id.items()}
    return [by_id[pk] for pk in TopologicalSorter(outer).static_order()]


def _batches(rows: Iterable[Record]) -> Iterator[list[Record]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += len(pickle.dumps(row))
        if len(batch) >= pacing.ROWS_AT_ONCE or size > MEGABYTE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
