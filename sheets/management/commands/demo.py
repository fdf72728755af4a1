import json
from typing import Any

from django.core.management.base import CommandParser

from campaigns.management.base import PreparedCommand
from sheets.management.link_lists import lines_of, paths_of
from sheets.table.demo.actions import make_demo


class Command(PreparedCommand):
    help = "Make a fresh demo campaign with a party of five, and print its links."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the paths as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = make_demo().campaign
        if options["json"]:
            self.stdout.write(json.dumps(paths_of(campaign.id)))
        else:
            self.stdout.write("\n".join([campaign.name, *lines_of(campaign.id)]))
