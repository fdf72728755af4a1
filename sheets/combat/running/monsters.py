"""Reads what runs on monsters."""

from collections import defaultdict
from collections.abc import Iterable

from rules.conditions import Condition
from rules.effects.applying import Effects
from rules.effects.model import Running
from rules.effects.running import conditions_in, on_a_monster
from sheets.core.chips import Chip, chips_of
from sheets.core.facts import running_from
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Combatant


def on_monsters(monsters: Iterable[Combatant]) -> dict[str, list[Running]]:
    """By the monster's id."""
    found = defaultdict(list)
    rows = RunningEffect.objects.filter(combatant__in=[each.id for each in monsters])
    for row in rows.order_by("position", "id").values():
        found[row["combatant_id"]].append(running_from(row))
    return found


def effects_on(combatant: Combatant, running: list[Running] | None = None) -> Effects:
    """Its conditions among them. `running` saves the query."""
    if running is None:
        running = on_monsters([combatant])[combatant.id]
    return on_a_monster(running, {each for each in Condition if each in combatant.conditions})


def chips_on_monster(combatant: Combatant, running: list[Running]) -> list[Chip]:
    conditions = conditions_in(effects_on(combatant, running))
    return chips_of(running, conditions, set(combatant.conditions))
