from typing import Any

from django.core.management.base import CommandError, CommandParser

from campaigns.management.base import PreparedCommand
from campaigns.models import Campaign
from sheets.management.link_lists import lines_of


class Command(PreparedCommand):
    help = "Print the links of a campaign, or of all."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("campaign", nargs="?", default="", help="a part of its name, or its id")

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = options["campaign"].casefold()
        campaigns = Campaign.objects.exclude(links=None).order_by("created")
        found = [each for each in campaigns if wanted in each.name.casefold() or wanted == each.id]
        if wanted and not found:
            raise CommandError(f"No campaign matches {options['campaign']!r}.")
        for campaign in found:
            self.stdout.write(
                "\n".join([f"{campaign.name} ({campaign.id})", *lines_of(campaign.id)])
            )
        if not found:
            self.stdout.write("There is no campaign yet. Create one on the home page.")
