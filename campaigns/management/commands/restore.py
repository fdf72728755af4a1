from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError, OperationalError

from campaigns.backups.archive import BackupError
from campaigns.backups.copies import copy_before
from campaigns.backups.restoring import restore
from campaigns.management.base import PreparedCommand
from campaigns.models import Campaign


class Command(PreparedCommand):
    help = "Brings back a file made by `backup`, into SQLite or PostgreSQL. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--force", action="store_true", help="replace the campaigns that are here now"
        )

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except DatabaseError as error:
            raise CommandError(
                f"The database that is here cannot be read ({error}). "
                "Move it aside, and restore into a new one."
            ) from error

    def handle(self, *args: Any, **options: Any) -> None:
        here = Campaign.objects.count()
        if here and not options["force"]:
            raise CommandError(
                f"This database is in use (campaigns: {here}). Add --force to replace all of it."
            )
        copy = None
        try:
            copy = copy_before("restore") if here else None
            manifest = restore(options["file"])
        except (BackupError, OSError, OperationalError) as error:
            if copy:
                copy.unlink()
            raise CommandError(f"Nothing was restored. {error}") from error
        self.stdout.write(
            f"Restored the backup of {manifest.made:%Y-%m-%d %H:%M} UTC "
            f"(campaigns: {manifest.campaigns})."
        )
        if copy:
            self.stdout.write(f"What was here before is in {copy}")
