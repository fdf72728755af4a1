"""The backups that a server on SQLite makes by itself, in its data folder."""

from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from campaigns.backups.archive import back_up
from campaigns.models import Campaign

DAYS_KEPT = 7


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
