from typing import Any

from campaigns import journal
from campaigns.wording import word
from rules.inventory import format_bulk
from sheets.exchange.imports.commands import ImportCommand
from sheets.exchange.imports.lists.merging import save_item_list
from sheets.exchange.imports.lists.reading import Line, read_item_list


class Command(ImportCommand):
    help = "Import an item list from a CSV, TSV or xlsx file."

    def run(self, raw: bytes, campaign_id: str | None, options: dict[str, Any]) -> None:
        found = read_item_list(raw)
        for remark in found.remarks:
            self.stderr.write(word(remark))
        if campaign_id is None or options["dry_run"]:
            self.print_json([_plain(line) for line in found.lines])
            return
        said = journal.write(
            campaign_id, "imports.save_items", lambda scene: save_item_list(scene, found.lines)
        )
        self.stdout.write(word(said))


def _plain(line: Line) -> dict[str, Any]:
    capacity = None if line.capacity is None else format_bulk(line.capacity)
    return vars(line) | {"bulk": format_bulk(line.bulk), "capacity": capacity}
