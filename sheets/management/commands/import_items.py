from typing import Any

from django.core.management.base import CommandParser

from campaigns import journal
from campaigns.wording import word
from rules.inventory import format_bulk
from sheets.exchange.imports.commands import ImportCommand
from sheets.exchange.imports.lists.merging import save_item_list
from sheets.exchange.imports.lists.names import entry_for
from sheets.exchange.imports.lists.reading import Line, read_item_list


class Command(ImportCommand):
    help = "Import an item list from a CSV, TSV or xlsx file."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--follow", action="store_true", help="change owned things too")

    def run(self, raw: bytes, campaign_id: str | None, options: dict[str, Any]) -> None:
        found = read_item_list(raw)
        for remark in found.remarks:
            self.stderr.write(word(remark))
        if campaign_id is None or options["dry_run"]:
            self.print_json([_plain(line) for line in found.lines])
            return
        said = journal.write(
            campaign_id,
            "imports.save_items",
            lambda scene: save_item_list(scene, found.lines, follow=options["follow"]),
        )
        self.stdout.write(word(said))


def _plain(line: Line) -> dict[str, Any]:
    capacity = None if line.capacity is None else format_bulk(line.capacity)
    entry = entry_for(line.name)
    return vars(line) | {
        "key": entry and entry.key,
        "bulk": format_bulk(line.bulk),
        "capacity": capacity,
    }
