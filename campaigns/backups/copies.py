"""The backups that a server on SQLite makes by itself, in its data folder."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from campaigns.backups.archive import BackupError, back_up
from campaigns.models import Campaign

log = logging.getLogger(__name__)

DAYS_KEPT = 7
# A laptop sleeps through long waits, so look often whether the day has changed.
SECONDS_BETWEEN_LOOKS = 300


def folder() -> Path:
    path = Path(settings.DATA_DIR) / "backups"
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def copy_before(event: str) -> Path | None:
    """These copies are rare, and stay until the host deletes them."""
    if connection.vendor != "sqlite":
        return None
    path = folder() / f"before-{event}-{timezone.now():%Y-%m-%d-%H%M%S-%f}.zip"
    back_up(path)
    return path


def copy_for_today() -> None:
    # An empty database must not push out the copies of the one that was lost.
    if connection.vendor != "sqlite" or not Campaign.objects.exists():
        return
    today = folder() / f"daily-{timezone.now():%Y-%m-%d}.zip"
    if today.exists():
        return
    back_up(today)
    others = sorted(set(folder().glob("daily-????-??-??.zip")) - {today}, reverse=True)
    for old in (*others[DAYS_KEPT - 1 :], *folder().glob(".daily-*.part")):
        old.unlink(missing_ok=True)


@contextmanager
def daily_copies(seconds: float = SECONDS_BETWEEN_LOOKS) -> Iterator[None]:
    stop = threading.Event()

    def keep_copying() -> None:
        while not stop.is_set():
            try:
                copy_for_today()
            except (OSError, DatabaseError, BackupError) as error:
                log.warning("Today's backup could not be made: %s", error)
            finally:
                connection.close()
            stop.wait(seconds)

    threading.Thread(target=keep_copying, name="daily copies", daemon=True).start()
    try:
        yield
    finally:
        stop.set()
