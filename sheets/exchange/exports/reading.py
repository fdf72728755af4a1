"""An export's tables as checked rows with new ids. Nothing here touches the database."""

import base64
import io
from collections.abc import Mapping
from typing import Any

from django.db.models import Field, Model

from rules.phrases import Refusal
from sheets.exchange.exports.ids import NewIds
from sheets.exchange.exports.layout import VERSION, Layout, Record, Tables, key_of, label_of
from sheets.models.chronicle import Handout
from sheets.models.private import Portrait

MOST_NESTING = 100
WIDEST_PORTRAIT = 2048


def has_format(data: Any, layout: Layout) -> bool:
    return isinstance(data, dict) and data.get("format") == layout.format


def read_tables(data: Any, layout: Layout) -> Tables:
    check_version(data.get("version"))
    if not isinstance(given := data.get("tables"), dict):
        raise bad_value("tables")
    given = NewIds(given).given_to(given)
    for label in given.keys() - map(label_of, layout.tables):
        raise unknown(label)
    tables: Tables = {}
    for model, fields in layout.tables.items():
        if not isinstance(rows := given.get(label_of(model), []), list):
            raise bad_value(label_of(model))
        tables[model] = [read_row(model, fields, row, number) for number, row in enumerate(rows)]
    check_references(tables, layout)
    return tables


def check_version(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise bad_value("version")
    if version > VERSION:
        raise Refusal("export.later_version")


def place(model: type[Model], number: int, field: str = "") -> str:
    return f"{label_of(model)}[{number}].{field}".rstrip(".")


def bad_value(where: str) -> Refusal:
    return Refusal("export.bad_value", where=where)


def unknown(where: str) -> Refusal:
    return Refusal("export.unknown_part", where=where[:100])


def is_required(field: "Field[Any, Any]") -> bool:
    """Any other takes its default, which is how a file from an earlier release opens."""
    return field.primary_key or not (field.has_default() or field.null)


def check_value(model: type[Model], field: "Field[Any, Any]", value: Any, where: str) -> None:
    from sheets.exchange.exports import shapes  # noqa: PLC0415 (megabytes that few workers need)

    try:
        shapes.shape_of(model, field).validate_python([value])
    except ValueError:
        raise bad_value(f"{where}.{field.attname}") from None


def read_row(
    model: type[Model], fields: Mapping[str, "Field[Any, Any]"], row: Any, number: int
) -> Record:
    where = place(model, number)
    if not isinstance(row, dict):
        raise bad_value(where)
    for name in row.keys() - fields.keys():
        raise unknown(f"{where}.{name}")
    for name, field in fields.items():
        if name in row:
            check_value(model, field, row[name], where)
        elif is_required(field):
            raise bad_value(f"{where}.{name}")
    if model in (Portrait, Handout):
        row["image"] = _picture(row["image"], f"{where}.image")
    return {name: row[name] if name in row else f.get_default() for name, f in fields.items()}


def check_references(tables: Tables, layout: Layout) -> None:
    ids = {model: {row[key_of(model)] for row in rows} for model, rows in tables.items()}
    for model, rows in tables.items():
        if len(ids[model]) < len(rows):
            raise Refusal("export.same_id", where=label_of(model))
        for name, field in layout.tables[model].items():
            if not isinstance(target := field.related_model, type):
                continue
            for number, row in enumerate(rows):
                if row[name] is not None and row[name] not in ids.get(target, ()):
                    raise Refusal("export.dangling", where=place(model, number, name))
            if target is model:
                _check_no_circle(model, name, rows)


def _check_no_circle(model: type[Model], name: str, rows: list[Record]) -> None:
    outer = {row[key_of(model)]: row[name] for row in rows}
    for number, pk in enumerate(outer):
        depth = 0
        while pk := outer[pk]:
            if (depth := depth + 1) > MOST_NESTING:
                raise Refusal("export.circle", where=place(model, number, name), most=MOST_NESTING)


def _picture(encoded: str, where: str) -> bytes:
    """Opening checks its frame. Its pixels are slow to decode, and only a browser ever does."""
    from PIL import Image  # noqa: PLC0415 (megabytes that few workers need)

    try:
        raw = base64.b64decode(encoded, validate=True)
        with Image.open(io.BytesIO(raw), formats=["WEBP"]) as image:
            if max(image.size) > WIDEST_PORTRAIT:
                raise bad_value(where)
    except (ValueError, OSError, EOFError, Image.DecompressionBombError):
        raise bad_value(where) from None
    return raw
