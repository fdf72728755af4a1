"""What an undo gave back beyond a maximum, so that undos come out right in any order.

Take 10, heal 10, undo the damage: the 10 HP are spilt, since the healing has filled their place.
Undoing the healing then takes from what was spilt, not from the character.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.apps import apps

from campaigns.db.rows import table_of
from campaigns.models import Entry, Journaled
from campaigns.scene import Scene

# A count is known by its table, row and field, separated by spaces.
Amounts = Counter[str]


def _find(count: str) -> tuple[Journaled | None, str]:
    table, pk, name = count.split()
    return apps.get_model(table)._default_manager.filter(pk=pk).first(), name


def _gains(entry: Entry) -> Amounts:
    """What the entry added to each capped count, or would have but for the maximum."""
    gains = Counter(entry.spilt)
    for change in entry.changes:
        model = apps.get_model(change["table"])
        before, after = change["before"] or {}, change["after"] or {}
        for name in model.CAPPED & before.keys() & after.keys():
            # Whatever does not go back by its difference goes back exactly, or not at all.
            if model(**{name: after[name]}).undoes_by_difference(name, before[name], after[name]):
                gains[f"{change['table']} {change['id']} {name}"] += after[name] - before[name]
    return gains


def reclaim(scene: Scene, entry: Entry) -> None:
    """Call once the entry's recorded differences have been taken back."""
    gains = _gains(entry)
    spilt = Counter(scene.spilt)
    if any(gain > 0 for gain in gains.values()):
        since = Entry.objects.filter(campaign=scene.campaign, revision__gte=entry.revision)
        for each in since.exclude(spilt={}).values_list("spilt", flat=True):
            spilt.update(each)
    for count, gain in gains.items():
        reclaimed = max(0, min(gain, spilt[count]))
        scene.spilt[count] -= reclaimed
        if correction := reclaimed - entry.spilt.get(count, 0):
            row, name = _find(count)
            if row:
                row.store({name: max(0, getattr(row, name) + correction)})


@contextmanager
def noting(scene: Scene, entries: Sequence[Entry]) -> Iterator[None]:
    """Around whatever cuts counts to their maxima, after these entries have been taken back."""
    gains: Amounts = Counter()
    for entry in entries:
        gains.update(_gains(entry))
    uncut = {count: _value(scene, count) for count, gain in gains.items() if gain < 0}
    yield
    for count, value in uncut.items():
        scene.spilt[count] += max(0, min(-gains[count], value - _value(scene, count)))


def _value(scene: Scene, count: str) -> int:
    label, pk, name = count.split()
    table = table_of(apps.get_model(label))
    rows = table.read(scene.campaign.id)
    return next((row[table.names.index(name)] for row in rows if row[0] == pk), 0)
