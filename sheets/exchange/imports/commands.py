"""What the two import commands share."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.management.base import PreparedCommand
from campaigns.models import Campaign
from campaigns.wording import word
from rules.phrases import Refusal
from sheets.exchange.decoding import MOST_BYTES


class ImportCommand(PreparedCommand):
    most_bytes = MOST_BYTES

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--campaign", default="", help="its id or a part of its name, if there are several"
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="print what was read as JSON, and save nothing"
        )

    def needs_data(self, options: dict[str, Any]) -> bool:
        return not options["dry_run"] or bool(options["campaign"])

    def run(self, raw: bytes, campaign_id: str | None, options: dict[str, Any]) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with Path(options["file"]).open("rb") as file:
                raw = file.read(self.most_bytes + 1)
        except OSError as error:
            raise CommandError(f"Cannot read {options['file']}: {error.strerror}.") from None
        campaign_id = campaign_id_of(options["campaign"]) if self.needs_data(options) else None
        try:
            self.run(raw, campaign_id, options)
        except Refusal as refusal:
            raise CommandError(" ".join(word(refusal.phrase).split())) from None

    def print_json(self, data: object) -> None:
        self.stdout.write(json.dumps(data, indent=2))


def campaign_id_of(wanted: str) -> str:
    campaigns = list(Campaign.objects.exclude(links=None).order_by("created"))
    if not campaigns:
        raise CommandError("There is no campaign yet. Create one on the home page.")
    text = wanted.casefold()
    exact = [each for each in campaigns if wanted == each.id or text == each.name.casefold()]
    found = exact or [each for each in campaigns if text in each.name.casefold()]
    if len(found) != 1:
        names = ", ".join(f"{each.name} ({each.id})" for each in found or campaigns)
        raise CommandError(f"Choose one campaign with --campaign: {names}.")
    return found[0].id
