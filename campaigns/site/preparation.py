"""Makes the data folder fit to run on: secret, database tables and static files."""

import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaigns.backups.copies import copy_before
from campaigns.site import environment

MIGRATION_LOCK = int.from_bytes(b"haver")
# django-htmx also ships htmx 4 and extensions, which no page loads.
UNUSED_STATIC = ["django_htmx/htm*-4*.js", "django_htmx/ext/*"]


def prepare() -> bool:
    """Creates what is missing, and says whether it migrated. Processes take turns at it."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _folder_lock():
        _provide_secret()
        with _database_lock():
            executor = MigrationExecutor(connection)
            if plan := executor.migration_plan(executor.loader.graph.leaf_nodes()):
                if executor.loader.applied_migrations:
                    copy_before("migration")
                call_command("migrate", interactive=False, verbosity=0)
    return bool(plan)


def collect_static() -> None:
    """Copies and compresses the static files, unless this version of them is there already."""
    root = Path(settings.STATIC_ROOT)
    complete = root.with_suffix(".complete")
    with _folder_lock():
        if complete.exists() and root.is_dir():
            return
        shutil.rmtree(root.parent, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED_STATIC)
        complete.touch()


def _provide_secret() -> None:
    if not environment.secret(settings.DATA_DIR):
        path = settings.DATA_DIR / environment.SECRET_FILE
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50), encoding="utf-8")
    settings.SECRET_KEY = environment.secret(settings.DATA_DIR)


@contextmanager
def _folder_lock() -> Iterator[None]:
    # SQLite's file lock works on every platform and ends with its process.
    with closing(sqlite3.connect(settings.DATA_DIR / "lock", timeout=600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _database_lock() -> Iterator[None]:
    """Machines that share a PostgreSQL database share no folder."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
