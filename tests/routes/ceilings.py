"""The most queries that one request may take at the standing table, whoever sends it."""

from django.apps import apps

TABLES = len(apps.get_models())

PAGE = 16  # a page, a dialog, or anything else that is no tap
TAP = 41  # with the redraw of the sheet or of the party's page

# By the route's name.
EXCEPTIONS = {
    "closing-evening": 19,
    "create-campaign": 18,
    "delete-character": 51,
    "delete-store": 71,
    "export-character": 20,
    "next-turn": 45,
    "save-imported-character": 44,
    "sheet": 19,
    "welcome": 21,
    # These go through every table of a campaign.
    "delete-campaign": 4 * TABLES,
    "demo": 17 * TABLES,
    "export-campaign": TABLES + 3,
}
