from collections.abc import Sequence

from campaigns.journal.differences import Change
from campaigns.scene import Scene
from rules.character import Vitals
from rules.phrases import Refusal
from sheets.combat.encounters.fights import place_of
from sheets.core.holdings import Sheet
from sheets.models.encounters import Combatant, Encounter


def after_vitals(scene: Scene, sheet: Sheet, vitals: Vitals, damage: int) -> None:
    """A round that was counted by hand is not counted on the turn too, nor the other way round."""
    if vitals.death_saves_owed <= sheet.character.vitals.death_saves_owed:
        return
    row = place_of(scene.campaign.id, sheet.id)
    if row is None or not row.encounter.round:
        return
    if row.counted_round >= row.encounter.round:
        raise Refusal("turn.counted", name=sheet.label)
    row.store({"counted_round": row.encounter.round})


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    if not {change["table"] for change in changes} & {"sheets.encounter", "sheets.combatant"}:
        return
    if Encounter.objects.filter(campaign=scene.campaign, running=True).count() > 1:
        raise Refusal("encounter.other_running")
    characters = Combatant.objects.filter(campaign=scene.campaign).exclude(holder=None)
    places = list(characters.values_list("encounter_id", "holder_id"))
    if len(set(places)) < len(places):
        raise Refusal("encounter.twice")
