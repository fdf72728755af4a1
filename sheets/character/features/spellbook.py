"""Keeps the spells that features bring in the spellbook."""

from campaigns.scene import Scene
from rules.granted_spells import granted_spells
from rules.phrases import Phrase
from sheets.combat.spells.book import row_fields
from sheets.core.holdings import Sheet
from sheets.core.saving import add_rows
from sheets.models.spells import SpellRow


def bring_in_step(scene: Scene, sheet: Sheet) -> None:
    """A spell that the player had learned, or has written on, is theirs and stays."""
    granted = granted_spells(sheet.character)
    book = list(SpellRow.objects.filter(holder=sheet.row))
    for row in book:
        if row.key in granted:
            row.store({"prepared": True})
        elif row.granted and (row.notes or row.effects is not None):
            row.store({"granted": False})
        elif row.granted:
            row.delete()
    had = {row.key for row in book}
    if new := [known for key, known in granted.items() if key not in had]:
        add_rows(sheet.row, SpellRow, [{**row_fields(known), "granted": True} for known in new])
        scene.say(Phrase("feature.spells", spells=[known.spell.label for known in new]), sheet.id)
