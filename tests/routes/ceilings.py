"""The most queries that one request may take at the standing table, whoever sends it."""

from django.apps import apps

TABLES = len(apps.get_models())

PAGE = 20  # a page, a dialog, or anything else that is no tap
TAP = 42  # with the redraw of the sheet or of the party's page

# By the route's name.
EXCEPTIONS = {
    "create-campaign": 24,
    "delete-character": 53,
    "delete-store": 72,
    "export-character": 25,
    "next-turn": 48,
    "save-imported-character": 45,
    "sheet": 22,
    "welcome": 22,
    # These go through every table of a campaign.
    "delete-campaign": 4 * TABLES,
    "demo": 17 * TABLES,
    "export-campaign": TABLES + 3,
}
