"""Learning spells and paying for them. Their rolls are in `effects`."""

from collections.abc import Iterable

from campaigns.scene import Scene
from rules import casting
from rules.casting import Cast
from rules.phrases import Phrase
from rules.spells import KnownSpell
from sheets.combat.spells import concentration
from sheets.combat.spells.book import row_fields
from sheets.core.holdings import Sheet
from sheets.core.saving import add_rows, save_slots
from sheets.models import Holder
from sheets.models.spells import SpellRow


def learn(holder: Holder, spells: Iterable[KnownSpell]) -> None:
    """Append to the spellbook, saying nothing. A custom spell is a `Spell` without a key."""
    add_rows(holder, SpellRow, [row_fields(known) for known in spells])


def cast(scene: Scene, sheet: Sheet, known: KnownSpell, slot: str = "") -> Cast:
    """Spend the slot and begin to concentrate. `slot` is the key of a `casting.Way`."""
    if not slot:
        casting.check_ready(known)
    way, spell = casting.way_to_cast(sheet.derived, known, slot), known.spell
    save_slots(sheet, casting.pay(sheet.derived, way))
    scene.say(Phrase("spells.cast", name=sheet.label, spell=spell.label, way=way.label), sheet.id)
    if spell.needs_concentration:
        concentration.begin(scene, sheet, spell)
    return casting.cast_at(sheet.derived, known, way.level)
