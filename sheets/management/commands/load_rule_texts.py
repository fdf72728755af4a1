from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns import journal
from campaigns.management.base import PreparedCommand
from campaigns.scene import Scene
from campaigns.wording import word
from rules.phrases import Refusal
from sheets.exchange.imports.commands import campaign_id_of
from sheets.exchange.rule_texts import actions
from sheets.exchange.rule_texts.reading import MOST_BYTES, NO_CARDS, Volume, read_files
from sheets.models.rule_texts import RuleFile


class Command(PreparedCommand):
    help = "Load full rule texts from JSON files of 5e-database or Babele, or remove them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", type=Path, nargs="*", metavar="file")
        parser.add_argument(
            "--campaign", default="", help="its id or a part of its name, if there are several"
        )
        how = parser.add_mutually_exclusive_group()
        how.add_argument("--dry-run", action="store_true", help="print what was read, save nothing")
        how.add_argument("--remove", action="store_true", help="remove all that were loaded")

    def needs_data(self, options: dict[str, Any]) -> bool:
        return not options["dry_run"]

    def handle(self, *args: Any, **options: Any) -> None:
        if bool(options["files"]) == options["remove"]:
            raise CommandError("Name the files to load, or else pass --remove.")
        if options["remove"]:
            count = journal.write(campaign_id_of(options["campaign"]), actions.REMOVE, _remove_all)
            self.stdout.write(f"Files removed: {count}.")
            return
        volumes = self._read(options["files"])
        if not options["dry_run"]:
            campaign_id = campaign_id_of(options["campaign"])
            journal.write(campaign_id, actions.LOAD, lambda scene: actions.load(scene, volumes))
        for each in volumes:
            self.stdout.write(f"{each.name}: {each.part} ({each.language}): {len(each.passages)}")

    def _read(self, paths: list[Path]) -> list[Volume]:
        """A sound file without cards is passed over, so that `*.json` works."""
        try:
            readings = read_files([(path.name, _start_of(path)) for path in paths])
        except Refusal as refusal:
            raise CommandError(word(refusal.phrase)) from None
        volumes = [each.volume for each in readings if each.volume]
        for each in readings:
            if each.problem:
                line = " ".join(f"{each.name}: {word(each.problem)}".split())
                if each.problem.code != NO_CARDS or not volumes:
                    raise CommandError(line)
                self.stderr.write(line)
        return volumes


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None


def _remove_all(scene: Scene) -> int:
    files = list(RuleFile.objects.filter(campaign=scene.campaign))
    for file in files:
        actions.remove(scene, file)
    return len(files)
