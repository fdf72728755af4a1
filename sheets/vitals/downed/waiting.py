"""What time does to those who lie at 0 HP."""

from campaigns.scene import Scene
from rules import dying
from rules.character import Life
from rules.phrases import Phrase
from rules.vitals import Change
from sheets.core.facts import vitals_fields
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.rolling import owed_death_saves, roll_die
from sheets.core.saving import save_vitals


def lying(party: Party, life: Life) -> list[Sheet]:
    rows = (row for row in party.rows.values() if not row.shared and row.character.life == life)
    holdings = party.each(row.id for row in rows)
    return [each for each in holdings if isinstance(each, Sheet) and each.takes_part]


def determine_the_dying(scene: Scene, seconds: int) -> None:
    """For whoever is still dying then, the rounds of that time are counted."""
    for sheet in lying(load_party(scene.campaign), Life.DYING):
        found = Change(sheet.character.vitals)
        if dying.owed_dice(found.vitals):
            scene.say(Phrase("downed.determined", name=sheet.label), sheet.id)
            found = dying.determine(sheet.derived, owed_death_saves(scene, sheet))
            save_vitals(scene, sheet, found)
        if found.vitals.life != Life.DYING:
            continue
        # Stored directly: a fight lets only one round be counted on each of its own.
        vitals = dying.after_lying(found.vitals, seconds)
        sheet.record.store(vitals_fields(vitals))
        if dying.reveal_due(vitals):
            scene.say(Phrase("dying.reveal_due", name=sheet.label), sheet.id)


def let_the_stable_lie(scene: Scene, seconds: int) -> None:
    """Their 1d4 is asked for only once it matters."""
    for sheet in lying(load_party(scene.campaign), Life.STABLE):
        vitals = dying.after_lying(sheet.character.vitals, seconds)
        if dying.needs_waking_die(vitals):
            label = Phrase("downed.hours_of", name=sheet.label)
            scene.say(Phrase("downed.may_wake", name=sheet.label), sheet.id)
            face = roll_die(scene, f"hours.{sheet.id}", label, dying.WAKING_DIE)
            vitals = dying.with_waking_hours(vitals, face)
        if dying.seconds_to_waking(vitals):
            sheet.record.store(
                {"stable_for": vitals.stable_for, "waking_hours": vitals.waking_hours}
            )
        else:
            scene.say(Phrase("downed.wakes", name=sheet.label), sheet.id)
            save_vitals(scene, sheet, dying.wake(sheet.derived))
