import sqlite3
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError

from campaigns.backups.archive import BackupError
from campaigns.site.preparation import prepare


class PreparedCommand(BaseCommand):
    """A command that finds the data folder ready and the database migrated."""

    requires_system_checks = ()
    has_migrated = False

    def needs_data(self, options: dict[str, Any]) -> bool:
        """Override for a run that must leave the disk alone, such as a dry run."""
        return True

    def execute(self, *args: Any, **options: Any) -> str | None:
        if self.needs_data(options):
            try:
                self.has_migrated = prepare()
            except (OSError, sqlite3.OperationalError) as error:
                raise CommandError(
                    f"Cannot use the data folder {settings.DATA_DIR} ({error}). "
                    "Set HAVERSACK_DATA to a folder that you can write to."
                ) from error
            except BackupError as error:
                raise CommandError(str(error)) from error
            except OperationalError as error:
                raise CommandError(f"Cannot open the database: {error}") from error
        return super().execute(*args, **options)
