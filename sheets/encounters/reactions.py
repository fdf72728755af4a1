from campaigns.seat import Scene
from rules import monsters
from rules.character import Vitals
from rules.phrases import Refusal
from sheets.encounters.actions import add_encounter, add_monsters
from sheets.encounters.fights import place_of
from sheets.holdings import Sheet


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


def after_demo(scene: Scene) -> None:
    encounter = add_encounter(scene, "The drowned toll house", "Das versunkene Zollhaus")
    known = monsters.catalogue()
    add_monsters(encounter, known["wight"])
    add_monsters(encounter, known["zombie"], 6, minion_hp=5)
    add_monsters(encounter, known["ghoul"], unseen=True)
