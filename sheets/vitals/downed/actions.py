from campaigns.scene import Scene
from rules import dying
from rules.phrases import Phrase
from rules.vitals import Change
from sheets.core.holdings import Sheet
from sheets.core.rolling import owed_death_saves
from sheets.core.saving import save_vitals


def count_round(scene: Scene, sheet: Sheet) -> None:
    """One more round for a dying character. It asks for no dice, so it is always saved.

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


def determine(scene: Scene, sheet: Sheet, headline: Phrase) -> None:
    dying.require_dying(sheet.derived)
    change = dying.determine(sheet.derived, owed_death_saves(scene, sheet))
    scene.say(headline, sheet.id)
    save_vitals(scene, sheet, change)
