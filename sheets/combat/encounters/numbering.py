"""Monsters of one name are numbered as the players meet them, so a number betrays no other."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sheets.models.encounters import Combatant, Encounter


def known(encounter: Encounter) -> set[str]:
    """The ids of the monsters whose numbers the players can see now."""
    seen = Combatant.objects.filter(encounter=encounter, unseen=False)
    return set(seen.values_list("pk", flat=True)) if encounter.running else set()


def renumber(combatants: Iterable[Combatant], keeping: Collection[str] = ()) -> None:
    alike: dict[tuple[str, bool], list[Combatant]] = defaultdict(list)
    for row in combatants:
        if not row.holder_id:
            alike[row.name, bool(row.minions)].append(row)
    for rows in alike.values():
        alone = sum(not row.unseen for row in rows) == 1
        free = [row for row in rows if row.id not in keeping]
        free.sort(key=lambda row: (row.unseen, row.number))
        for row, number in zip(free, sorted(row.number for row in free), strict=True):
            # "Ghoul 1" would promise a second.
            row.store({"number": 0 if alone and number == 1 and not row.unseen else number})
