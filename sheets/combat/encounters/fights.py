"""Reads encounters and their monsters into the types of `rules`."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from campaigns import access
from campaigns.access import Need
from campaigns.db.rows import table_of
from campaigns.scene import Scene, Seat
from rules import turns
from rules.bestiary.model import details_from
from rules.conditions import Group
from rules.effects.running import conditions_in
from rules.monsters import Health, Monster, Strike
from rules.phrases import Phrase, Refusal, named
from sheets.combat.running.monsters import effects_on, origin_of
from sheets.core.holdings import Party, Sheet
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant, Encounter, StatBlock


@dataclass(frozen=True)
class Fight:
    encounter: Encounter
    rows: dict[str, Combatant]
    party: Party

    @cached_property
    def order(self) -> list[Combatant]:
        there = {row.holder_id for row in self.rows.values()}
        self.party.each(pk for pk in self.party.rows if pk in there)  # in one query, not one each
        return [self.rows[each.id] for each in turns.in_order(map(self.place, self.rows.values()))]

    @cached_property
    def acting(self) -> Combatant | None:
        return next((row for row in self.rows.values() if is_acting(row)), None)

    def sheet(self, row: Combatant) -> Sheet | None:
        found = (
            self.party[row.holder_id]
            if row.holder_id and row.holder_id in self.party.rows
            else None
        )
        return found if isinstance(found, Sheet) else None

    def label(self, row: Combatant) -> Phrase:
        return sheet.label if (sheet := self.sheet(row)) else monster_label(row)

    def place(self, row: Combatant) -> turns.Place:
        sheet = self.sheet(row)
        return turns.Place(
            id=row.id,
            initiative=row.initiative,
            position=row.position,
            is_character=sheet is not None,
            dex_mod=row.dex_mod,
            last_round=row.last_round,
            able=not (sheet.is_dead if sheet else health_of(row).defeated),
        )


def load_fight(encounter: Encounter, party: Party) -> Fight:
    return _fight(encounter, Combatant.objects.filter(encounter=encounter), party)


def _fight(encounter: Encounter, combatants: Iterable[Combatant], party: Party) -> Fight:
    rows = {row.id: row for row in combatants}
    for row in rows.values():
        row.encounter = encounter
    return Fight(encounter, rows, party)


def running_fight(party: Party) -> Fight | None:
    """From the whole tables, which the journal reads anyway before a tap writes to them."""
    for encounter in Encounter.objects.filter(campaign=party.campaign, running=True):
        table = table_of(Combatant)
        place = table.names.index("encounter_id")
        raws = (raw for raw in table.read(party.campaign.id) if raw[place] == encounter.id)
        return _fight(encounter, map(table.instance, raws), party)
    return None


def require_running(party: Party) -> Fight:
    fight = running_fight(party)
    if fight is None:
        raise Refusal("encounter.none_running")
    return fight


def place_of(campaign_id: str, holder_id: str) -> Combatant | None:
    """A character's row in the running encounter."""
    rows = Combatant.objects.filter(campaign_id=campaign_id, holder_id=holder_id)
    return rows.filter(encounter__running=True).select_related("encounter").first()


def behind_the_screen(scene: Scene) -> None:
    """Only the GM's history gets this entry."""
    scene.audience = access.GM_ID


def prepare(scene: Scene, encounter_id: str) -> Encounter:
    behind_the_screen(scene)
    return scene.find(Encounter, encounter_id)


def open_monster(seat: Seat, combatant_id: str, need: Need = Need.EDIT) -> Combatant:
    row = seat.find(Combatant, combatant_id)
    if row.holder_id:
        raise Refusal("access.gone")
    seat.require(need, row)
    return row


def is_acting(row: Combatant) -> bool:
    return row.last_turn == row.encounter.turn > 0


def title_of(encounter: Encounter) -> Phrase:
    return named(encounter.name, encounter.name_de)


def health_of(row: Combatant) -> Health:
    return Health(row.max_hp, row.wounds, row.minions, row.fallen)


def conditions_on(row: Combatant) -> Group:
    """The monster's conditions, with those that effects impose."""
    return conditions_in(effects_on(row))


def monster_from(row: StatBlock) -> Monster:
    attacks = tuple(
        Strike(**{**each, "damage": tuple(map(tuple, each["damage"]))}) for each in row.attacks
    )
    return Monster(
        row.id,
        row.name,
        row.ac,
        row.max_hp,
        row.dex_mod,
        row.saves,
        attacks,
        row.name_de,
        origin=origin_of(row),
        details=details_from(row.details) if row.details else None,
    )


def stat_fields(monster: Monster) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(json.dumps(asdict(monster)))  # lists, as they are read back
    del fields["key"], fields["challenge"]
    return fields
