"""Reads what runs on monsters."""

from collections import defaultdict
from collections.abc import Iterable

from campaigns.db.rows import table_of
from rules.bestiary import catalogue, harming
from rules.bestiary.model import Details, details_from
from rules.conditions import Condition
from rules.effects.applying import Effects
from rules.effects.model import Running
from rules.effects.running import conditions_in, on_a_monster
from rules.monsters import key_named
from sheets.core.chips import StatusChip, chips_of
from sheets.core.facts import running_from
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Combatant, StatBlock


def origin_of(row: StatBlock) -> str:
    """Earlier releases stored no key, and a German name only for the catalogue's monsters."""
    return row.origin or (key_named(row.name) if row.name_de else "")


def details_of(row: StatBlock) -> Details:
    return details_from(row.details) if row.details else catalogue.details_of(origin_of(row))


def true_details_of(row: Combatant) -> Details:
    """The monster's own details, also while Polymorph has given it a beast's."""
    return details_of(Combatant(**row.true_form) if row.true_form else row)


def on_monsters(monsters: Iterable[Combatant]) -> dict[str, list[Running]]:
    """What runs on each monster, by its id. A tap has read these rows for its characters."""
    found = defaultdict(list)
    table, campaigns = table_of(RunningEffect), {each.campaign_id for each in monsters}
    place = table.names.index("combatant_id")
    rows = (table.fields(raw) for pk in campaigns for raw in table.read(pk) if raw[place])
    for row in sorted(rows, key=lambda row: (row["position"], row["id"])):
        found[row["combatant_id"]].append(running_from(row))
    return found


def effects_on(combatant: Combatant, running: list[Running] | None = None) -> Effects:
    """All effects on the monster, its conditions among them. `running` saves the query."""
    if running is None:
        running = on_monsters([combatant])[combatant.id]
    conditions = {each for each in Condition if each in combatant.conditions}
    return on_a_monster([harming.innate(details_of(combatant)), *running], conditions)


def chips_on_monster(combatant: Combatant, running: list[Running]) -> list[StatusChip]:
    if not running and not combatant.conditions:
        return []
    conditions = conditions_in(effects_on(combatant, running))
    return chips_of(running, conditions, set(combatant.conditions))
