from collections.abc import Sequence

from campaigns.differences import Change
from campaigns.seat import Scene
from rules.phrases import Refusal
from sheets.models.encounters import Combatant, Encounter


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    if not {change["table"] for change in changes} & {"sheets.encounter", "sheets.combatant"}:
        return
    if Encounter.objects.filter(campaign=scene.campaign, running=True).count() > 1:
        raise Refusal("encounter.other_running")
    characters = Combatant.objects.filter(campaign=scene.campaign).exclude(holder=None)
    places = list(characters.values_list("encounter_id", "holder_id"))
    if len(set(places)) < len(places):
        raise Refusal("encounter.twice")
