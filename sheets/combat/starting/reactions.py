from campaigns.scene import Scene
from rules.character import Life, RestKind
from rules.effects import running
from sheets.combat.running.actions import start
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party
from sheets.vitals.health.aid import patients_for


def after_rest_begins(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    """A bard strikes up the Song of Rest for all who are there."""
    if kind != RestKind.SHORT or sheet.character.vitals.life != Life.CONSCIOUS:
        return
    for held in running.startable(sheet.derived.effects.held):
        if running.comes_with_a_rest(held.effect):
            party = patients_for(scene, load_party(scene.campaign))
            there = [each for each in party if each.takes_part and not each.row.hidden]
            start(scene, sheet, held, on=there if running.reaches_companions(held.effect) else ())
