"""Brings a backup back in one transaction: its tables as they were then, its rows, and then
every migration since. SQLite and PostgreSQL can both roll back a change of tables."""

import json
import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from pydantic import TypeAdapter

from campaigns.backups.archive import (
    MANIFEST,
    VERSION,
    BackupError,
    Manifest,
    Migration,
    Table,
    member_of,
    models_after,
)

BATCH = 200
_LATER = "This backup was made by a later Haversack. Update this one first."
# What a broken zip, broken JSON and a value of the wrong type raise between them.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError),
    *(LookupError, ValueError, TypeError, OverflowError, ValidationError),
    *(DataError, IntegrityError),
)


def restore(path: Path) -> Manifest:
    """Replaces everything in the database, or raises `BackupError` and changes nothing."""
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                manifest = _manifest(archive)
                _replace_everything(archive, manifest)
        except _DAMAGE as error:
            cause = str(error).partition("\n")[0][:200]
            raise BackupError(f"This is not a whole Haversack backup ({cause}).") from error
    return manifest


def _manifest(archive: zipfile.ZipFile) -> Manifest:
    if MANIFEST not in archive.namelist():
        raise ValueError("it has no manifest")
    data = json.loads(archive.read(MANIFEST))
    if data["format"] == "haversack-backup" and data["version"] > VERSION:
        raise BackupError(_LATER)
    return TypeAdapter(Manifest).validate_python(data)


def _replace_everything(archive: zipfile.ZipFile, manifest: Manifest) -> None:
    loader = MigrationLoader(connection)
    if set(manifest.migrations) - loader.graph.nodes.keys():
        raise BackupError(_LATER)
    if not manifest.migrations or not manifest.tables:
        raise ValueError("it lists no tables")
    models = models_after(loader, manifest.migrations)
    with _one_transaction():
        _drop_tables(loader)
        _create_tables(loader, manifest.migrations, models.values())
        for label, table in manifest.tables.items():
            _fill(models[label], table, archive)
        connection.check_constraints()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), [*models.values()]):
                cursor.execute(statement)
        _migrate(loader.graph.leaf_nodes())


@contextmanager
def _one_transaction() -> Iterator[None]:
    # SQLite changes tables only with its foreign keys off, and cannot switch them in between.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def _drop_tables(loader: MigrationLoader) -> None:
    """Only ours: a PostgreSQL database may hold other programs' tables too."""
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for model in models_after(loader, loader.graph.leaf_nodes()).values():
            name = connection.ops.quote_name(model._meta.db_table)
            cursor.execute(f"DROP TABLE IF EXISTS {name}{cascade}")
    MigrationRecorder(connection).migration_qs.filter(app__in=loader.migrated_apps).delete()


def _create_tables(
    loader: MigrationLoader, migrations: list[Migration], models: Iterable[type[Model]]
) -> None:
    """As these migrations leave them. To run them, SQLite would copy a table for each column."""
    with connection.schema_editor() as editor:
        for model in models:
            editor.create_model(model)
    recorder = MigrationRecorder(connection)
    for key in _leading_to(loader, migrations):
        recorder.record_applied(*key)


def _leading_to(loader: MigrationLoader, targets: list[Migration]) -> list[Migration]:
    """These migrations and all that they need, in the order to apply them."""
    return list(dict.fromkeys(key for each in targets for key in loader.graph.forwards_plan(each)))


def _migrate(targets: list[Migration]) -> None:
    def settle(step: str, *_details: Any) -> None:
        # PostgreSQL alters no table whose rows still wait for their check.
        if step == "apply_success":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    graph, done = executor.loader.graph, executor.loader.applied_migrations
    wanted = _leading_to(executor.loader, targets)
    executor.migrate(targets, [(graph.nodes[key], False) for key in wanted if key not in done])


def _fill(model: type[Model], table: Table, archive: zipfile.ZipFile) -> None:
    label = model._meta.label_lower
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[column] for column in table.columns]

    def read(line: bytes) -> Model:
        cells = zip(fields, json.loads(line), strict=True)
        return model(**{field.attname: field.to_python(cell) for field, cell in cells})

    with archive.open(member_of(label)) as member:
        while batch := [read(line) for line in islice(member, BATCH)]:
            model._base_manager.bulk_create(batch)
    if model._base_manager.count() != table.rows:
        raise ValueError(f"rows of {label} are missing")
