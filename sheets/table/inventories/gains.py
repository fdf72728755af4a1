"""How much more of each thing the party has with it than when the last evening closed."""

from collections import Counter
from collections.abc import Collection, Sequence

from rules.stocktaking import WATER, Identity, stacks_of, water_of
from sheets.core.holdings import Holding
from sheets.table.chronicle.rewinding import Fields
from sheets.table.chronicle.sums import Sums, of_the_party


def in_all(since: Sums, holdings: Sequence[Holding], near: Collection[str]) -> Counter[Identity]:
    """Leaving a holder behind loses all that it had, and fetching it gains all that it has."""
    total: Counter[Identity] = Counter()

    def add_gains(pk: str) -> None:
        total.update(since.gains[pk])
        total[WATER] += since.drinks[pk]

    for holding in holdings:
        row, then = holding.row, since.holders.get(holding.id)
        is_near = was_near = holding.id in near
        if then and bool(then["left_at"]) != bool(row.left_at):
            was_near = _was_near(then)
        if was_near:
            add_gains(holding.id)
        if is_near != was_near:
            stacks = stacks_of(holding.id, holding.things, free_storage=False)
            for stack in (*stacks, *water_of(holding.stock)):
                total[stack.identity] += stack.amount if is_near else -stack.amount
    known = {each.id for each in holdings}
    for pk, then in since.holders.items():
        if pk not in known and _was_near(then):
            add_gains(pk)
    return total


def _was_near(holder: Fields) -> bool:
    return of_the_party(holder) and not holder["left_at"]
