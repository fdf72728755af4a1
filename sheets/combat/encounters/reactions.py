from collections.abc import Sequence

from campaigns.journal.differences import Change
from campaigns.scene import Scene
from rules.character import Life, Vitals
from rules.phrases import Refusal
from sheets.combat.encounters.actions import MOST_COMBATANTS, MOST_ENCOUNTERS
from sheets.combat.encounters.calls.actions import withdraw
from sheets.combat.encounters.fights import place_of
from sheets.core.holdings import Sheet
from sheets.models.encounters import Call, Combatant, Encounter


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


def after_dying(scene: Scene, sheet: Sheet, vitals: Vitals, damage: int) -> None:
    if vitals.life == Life.DEAD and not sheet.is_dead:
        withdraw(scene, Call.objects.filter(holder=sheet.row))


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    if not {change["table"] for change in changes} & {"sheets.encounter", "sheets.combatant"}:
        return
    if Encounter.objects.filter(campaign=scene.campaign, running=True).count() > 1:
        raise Refusal("encounter.other_running")
    _check_room(scene, changes)
    characters = Combatant.objects.filter(campaign=scene.campaign).exclude(holder=None)
    places = list(characters.values_list("encounter_id", "holder_id"))
    if len(set(places)) < len(places):
        raise Refusal("encounter.twice")


def _check_room(scene: Scene, changes: Sequence[Change]) -> None:
    back = [(each["table"], each["before"] or {}) for each in changes if each["after"] is None]
    encounters = Encounter.objects.filter(campaign=scene.campaign)
    if "sheets.encounter" in dict(back) and encounters.count() > MOST_ENCOUNTERS:
        raise Refusal("encounter.too_many", most=MOST_ENCOUNTERS)
    for pk in {row["encounter_id"] for table, row in back if table == "sheets.combatant"}:
        if Combatant.objects.filter(encounter=pk).count() > MOST_COMBATANTS:
            raise Refusal("encounter.full", most=MOST_COMBATANTS)
