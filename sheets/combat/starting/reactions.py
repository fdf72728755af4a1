from campaigns.scene import Scene
from rules.character import Life, RestKind
from rules.effects import costs, running
from rules.phrases import Phrase
from sheets.combat.running.actions import put_on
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
            on = there if running.reaches_companions(held.effect) else [sheet]
            said = Phrase("running.for_the_rest", what=held.label, names=[s.label for s in on])
            scene.say(said, *(each.id for each in on))
            put_on(scene, costs.begun(sheet.derived, held), on, caster_id=sheet.id, told=True)
