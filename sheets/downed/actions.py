from dataclasses import replace

from campaigns.seat import Scene
from rules import dying
from rules.phrases import Phrase
from rules.vitals import Change
from sheets.holdings import Sheet
from sheets.rolling import owed_death_saves
from sheets.saving import save_vitals


def count_round(scene: Scene, sheet: Sheet) -> None:
    """One more round for a dying character. It asks for no dice, so it suits a whole party.

    From round six on, the reveal waits as a call on the character's screen and the party page.
    """
    vitals = sheet.character.vitals
    if not dying.reveal_due(vitals):
        change = dying.count_round(sheet.derived)
        vitals = change.vitals
        counted = {"round": vitals.rounds_down, "last": dying.LAST_ROUND}
        scene.say(Phrase("downed.round", name=sheet.label, **counted), sheet.id)
        save_vitals(scene, sheet, Change(vitals))
    if dying.reveal_due(vitals):
        scene.say(Phrase("dying.reveal_due", name=sheet.label), sheet.id)


def count_round_and_reveal(scene: Scene, sheet: Sheet) -> None:
    """For someone who can be asked for this character's dice: round six rolls them at once."""
    counted = sheet.derived
    if not dying.reveal_due(counted.vitals):
        counted = counted.with_vitals(dying.count_round(counted).vitals)
    if dying.reveal_due(counted.vitals):
        determine(scene, replace(sheet, derived=counted), Phrase("downed.last", name=sheet.label))
    else:
        count_round(scene, sheet)


def determine(scene: Scene, sheet: Sheet, headline: Phrase) -> None:
    dying.require_dying(sheet.derived)
    change = dying.determine(sheet.derived, owed_death_saves(scene, sheet))
    scene.say(headline, sheet.id)
    save_vitals(scene, sheet, change)
