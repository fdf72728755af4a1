from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.backups.archive import BackupError, back_up, is_backup
from campaigns.management.base import PreparedCommand


class Command(PreparedCommand):
    help = "Writes everything, links included, to one file. The server may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an older backup to replace")

    def handle(self, *args: Any, **options: Any) -> None:
        path: Path = options["file"]
        try:
            if path.exists() and not _may_replace(path):
                raise CommandError(f"{path} exists and is not a backup. Choose another name.")
            manifest = back_up(path.resolve())
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
        except BackupError as error:
            raise CommandError(str(error)) from error
        self.stdout.write(
            f"Backed up to {path} (campaigns: {manifest.campaigns}). "
            "It holds every link, so keep it private."
        )


def _may_replace(path: Path) -> bool:
    return path.is_file() and (not path.stat().st_size or is_backup(path))
