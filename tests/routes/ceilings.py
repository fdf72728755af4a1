"""The most queries that one request may take at the standing table, whoever sends it."""

PAGE = 20  # a page, a dialog, or anything else that is no tap
TAP = 42  # with the redraw of the sheet or of the party's page

# By the route's name.
EXCEPTIONS = {
    # These three read a fight, and for their chips the spellbook and the companions' gear.
    "cast-at-targets": 44,
    "force-save": 43,
    "saving-attack-at-targets": 43,
    "create-campaign": 24,
    "delete-campaign": 55,
    "delete-character": 53,
    "delete-store": 72,
    "demo": 370,
    "export-campaign": 26,
    "export-character": 25,
    "next-turn": 48,
    "save-imported-character": 45,
    "sheet": 22,
}
