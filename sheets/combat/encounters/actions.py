"""Filling an encounter, and its order of initiative."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.scene import Scene
from rules import checks, turns
from rules.monsters import Monster
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters import numbering
from sheets.combat.encounters.fights import Fight, place_of, stat_fields
from sheets.core.holdings import Sheet
from sheets.core.riding import riding_on
from sheets.core.rolling import say_all, told_of
from sheets.models.encounters import Combatant, Encounter

MOST_ENCOUNTERS = 100
MOST_COMBATANTS = 60


def add_encounter(scene: Scene, name: str, name_de: str = "") -> Encounter:
    others = Encounter.objects.filter(campaign=scene.campaign)
    taken = list(others.values_list("position", flat=True))
    if len(taken) >= MOST_ENCOUNTERS:
        raise Refusal("encounter.too_many", most=MOST_ENCOUNTERS)
    return Encounter.objects.create(
        campaign=scene.campaign, name=name, name_de=name_de, position=max(taken, default=0) + 1
    )


def add_monsters(
    encounter: Encounter,
    monster: Monster,
    count: int = 1,
    *,
    minion_hp: int | None = None,
    unseen: bool = False,
) -> None:
    """With `minion_hp` they are one group of minions."""
    alike = Combatant.objects.filter(encounter=encounter, name=monster.name)
    numbers = [row.number or 1 for row in alike if bool(row.minions) == bool(minion_hp)]
    first, rows = max(numbers, default=0) + 1, 1 if minion_hp else count
    fields = stat_fields(monster) | {"unseen": unseen}
    if minion_hp:
        fields |= {"max_hp": minion_hp, "minions": count}
    wanted = range(first, first + rows) if numbers or rows > 1 else [0]
    known = numbering.known(encounter) if numbers else set()
    _append(encounter, [Combatant(number=number, **fields) for number in wanted])
    if numbers:
        numbering.renumber(alike.all(), known)


def add_characters(fight: Fight, sheets: Sequence[Sheet]) -> None:
    there = {row.holder_id for row in fight.rows.values()}
    # For those outside the order, a round is counted as it begins.
    counted = fight.encounter.round
    rows = [Combatant(holder=s.row, counted_round=counted) for s in sheets if s.id not in there]
    _append(fight.encounter, rows)


def _append(encounter: Encounter, rows: Sequence[Combatant]) -> None:
    taken = list(Combatant.objects.filter(encounter=encounter).values_list("position", flat=True))
    if len(taken) + len(rows) > MOST_COMBATANTS:
        raise Refusal("encounter.full", most=MOST_COMBATANTS)
    for position, row in enumerate(rows, start=max(taken, default=0) + 1):
        row.campaign_id, row.encounter, row.position = encounter.campaign_id, encounter, position
    Combatant.objects.bulk_create(rows)


def set_initiative(fight: Fight, row: Combatant, initiative: int | None) -> None:
    """Reinforcements whose place has passed wait for the next round. A slow player does not."""
    if fight.acting and row.initiative is None and not row.holder_id:
        place = replace(fight.place(row), initiative=initiative)
        if turns.comes_too_late(place, fight.place(fight.acting)):
            row.store({"last_round": fight.encounter.round})
    row.store({"initiative": initiative})


def awaiting_initiative(scene: Scene, sheet: Sheet) -> Combatant | None:
    """The character's place in the running encounter, if it still lacks their roll."""
    row = place_of(scene.campaign.id, sheet.id)
    return row if row and row.initiative is None else None


def roll_initiative(scene: Scene, sheet: Sheet, row: Combatant, name: str) -> None:
    with riding_on(scene, sheet) as riding:
        rolled = riding.roll(name, checks.initiative)
        row.store({"initiative": rolled.total})
        headline = Phrase("turn.initiative", name=sheet.label, total=rolled.total)
        say_all(scene, sheet, [headline, *told_of(rolled)])
