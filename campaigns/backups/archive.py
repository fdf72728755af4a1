"""The backup file: a zip of one manifest and one file of JSON lines for each table."""

import base64
import json
import os
import tempfile
import zipfile
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from campaigns.backups.snapshot import snapshot

VERSION = 1
MANIFEST = "manifest.json"

Migration = tuple[str, str]  # an app and a migration's name


class BackupError(Exception):
    """Says in one line what is wrong."""


@dataclass
class Table:
    columns: list[str]
    rows: int


@dataclass
class Manifest:
    format: Literal["haversack-backup"]
    version: int
    made: datetime
    migrations: list[Migration]
    tables: dict[str, Table]

    @property
    def campaigns(self) -> int:
        table = self.tables.get("campaigns.campaign")
        return table.rows if table else 0


def models_after(loader: MigrationLoader, migrations: Iterable[Migration]) -> dict[str, Any]:
    """The tables as these migrations left them, which need not be as the code has them now."""
    state = loader.project_state(list(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models}


def member_of(label: str) -> str:
    return f"tables/{label}.jsonl"


def back_up(path: Path) -> Manifest:
    """The file appears whole or not at all, and only its owner can read the links in it."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive, snapshot():
                manifest = _write(archive)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    return manifest


def is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return b'"haversack-backup"' in archive.read(MANIFEST)
    except (zipfile.BadZipFile, KeyError):
        return False


def _write(archive: zipfile.ZipFile) -> Manifest:
    loader = MigrationLoader(connection)
    applied = sorted(loader.applied_migrations.keys() & loader.graph.nodes.keys())
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise BackupError("A later Haversack has used this database. Back it up with that one.")
    tables = {
        label: _write_table(archive, label, model)
        for label, model in sorted(models_after(loader, applied).items())
    }
    manifest = Manifest(
        format="haversack-backup",
        version=VERSION,
        made=timezone.now(),
        migrations=applied,
        tables=tables,
    )
    archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=1, default=as_text))
    return manifest


def _write_table(archive: zipfile.ZipFile, label: str, model: type[Model]) -> Table:
    table = Table(columns=[field.attname for field in model._meta.concrete_fields], rows=0)
    with archive.open(member_of(label), "w", force_zip64=True) as member:
        for row in model._base_manager.values_list(*table.columns).iterator(chunk_size=200):
            member.write(json.dumps(row, default=as_text).encode() + b"\n")
            table.rows += 1
    return table


def as_text(value: datetime | bytes | memoryview) -> str:
    """The two kinds of column that JSON has no type for."""
    if isinstance(value, datetime):
        return value.isoformat()
    return base64.b64encode(value).decode()
