from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from campaigns import access
from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.wording import word
from rules import stocktaking
from rules.inventory import FREE_STORAGE
from rules.phrases import Phrase, so_many
from rules.search import fold
from rules.stocktaking import COINS, WATER, Identity, Lot, Order, Sort, Stack
from rules.things import Kind, Thing
from sheets.core import reach
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.loader import load_party
from sheets.core.monograms import abbreviation
from sheets.core.summaries import Line, line_of
from sheets.models import HolderKind
from sheets.table.chronicle.sums import since_the_last_evening
from sheets.table.inventories.finding import Selection
from sheets.table.inventories.gains import in_all
from sheets.things.inventory.secrets import truths_among

# Of the party's stacks. An inventory that no longer fits is folded, and opens as a dialog.
MOST_LISTED = 400


@dataclass(frozen=True)
class StackRow:
    stack: Stack
    gain: int
    can_move: bool
    truth: Thing | None  # of what is unidentified, for the GM

    @property
    def is_water(self) -> bool:
        return self.stack.identity == WATER


@dataclass(frozen=True)
class Share:
    """What one holder has of a lot: a stack, or else the worth of several stacks of coins."""

    line: Line
    abbreviation: str
    at_hand: bool
    row: StackRow | None
    copper: int = 0


@dataclass(frozen=True)
class Column:
    line: Line
    rows: list[StackRow]
    gone: list[tuple[Phrase, int]]
    money_gained: int
    food_gained: int
    water_gained: int
    folded: int  # the number of its stacks, if they are not listed
    takes: bool
    is_own: bool
    misfits: tuple[Phrase, ...]


@page(Right.SEE_PARTY)
def show(visit: Visit) -> Page:
    wish = Selection.of(visit)
    context = {"wish": wish, "sorts": list(Sort), "orders": list(Order)}
    stock = _Stock(visit, load_party(visit.campaign), wish)
    lots, columns = (stock.lots(), []) if wish.by_thing else ([], stock.columns())
    found = bool(lots) or any(each.rows or each.folded for each in columns)
    shown = {"lots": lots, "columns": columns, "filters": wish.filters, "found": found}
    if wish.by_thing:
        used_up = {} if wish.filters else stock.used_up
        gone = [so_many(count, stock.since.labels[what]) for what, count in used_up.items()]
        shown |= {"legend": stock.sheets, "gone": gone}
    panel = Panel("table/inventories/_stock.html", shown)
    return Page("table/inventories/inventories.html", context, {"stock": [panel]})


class _Stock:
    def __init__(self, visit: Visit, party: Party, wish: Selection) -> None:
        self.visit, self.party, self.wish = visit, party, wish
        self.holdings = party.holdings(visit)
        self.sheets = [each for each in self.holdings if isinstance(each, Sheet)]
        self.stacks = {each.id: self._stacks(each) for each in self.holdings}
        self.truths = truths_among(visit, (t for each in self.holdings for t in each.things))
        self.since = since_the_last_evening(visit)
        self.near = {each.id for each in reach.at_hand(party) if not each.row.hidden}

    @cached_property
    def party_gains(self) -> Counter[Identity]:
        return in_all(self.since, self.holdings, self.near)

    @cached_property
    def used_up(self) -> dict[Identity, int]:
        """What the party had at the last evening's end, and nobody has now."""
        held = {stack.identity for own in self.stacks.values() for stack in own}
        gains = self.party_gains.items()
        return {w: -n for w, n in gains if n < 0 and w not in held and w in self.since.labels}

    def _stacks(self, holding: Holding) -> list[Stack]:
        is_character = isinstance(holding, Sheet)
        stacks = stocktaking.stacks_of(holding.id, holding.things, free_storage=is_character)
        # A whole column has its water under the name.
        is_listed = self.wish.by_thing or self.wish.filters
        return stacks + stocktaking.water_of(holding.stock) if is_listed else stacks

    def _rows(self, holding: Holding, stacks: list[Stack]) -> list[StackRow]:
        """A gain is marked once, on the largest of the thing's stacks."""
        largest = {s.identity: s.thing.id for s in sorted(stacks, key=lambda s: s.amount)}
        gains = {largest[w]: gain for w, gain in self._gains(holding).items() if w in largest}
        may_take = reach.may(self.visit, holding, Need.TAKE)
        return [
            StackRow(
                stack,
                gains.get(stack.thing.id, 0),
                may_take and stack.identity != WATER,
                self.truths.get(stack.thing.id),
            )
            for stack in stacks
        ]

    def _gains(self, holding: Holding, *, food: bool = False) -> dict[Identity, int]:
        """Money and food are marked under the holder's name, where they are summed."""
        return {
            what: gain
            for what, gain in self.since.gains[holding.id].items()
            if what != COINS and food == (self.since.kinds.get(what) == Kind.RATION)
        }

    def columns(self) -> list[Column]:
        columns, room = [], MOST_LISTED
        for holding in self.holdings:
            stacks = self.stacks[holding.id]
            listed = self.wish.among(stacks, self.truths)
            if not self.wish.filters:
                # What the purse and the ration box hold for free is summed under the name.
                listed = [
                    s for s in listed if s.depth or s.bulk or s.thing.kind not in FREE_STORAGE
                ]
            folded = len(listed) if len(listed) > room else 0
            room -= 0 if folded else len(listed)
            column = Column(
                line_of(self.party, holding),
                [] if folded else self._rows(holding, listed),
                self._gone(holding, stacks),
                self.since.gains[holding.id][COINS],
                sum(self._gains(holding, food=True).values()),
                self.since.drinks[holding.id],
                folded,
                reach.may(self.visit, holding, Need.HELP),
                access.plays(self.visit.actor, holding.row),
                holding.misfits,
            )
            columns.append(column)
        return columns

    def _gone(self, holding: Holding, stacks: list[Stack]) -> list[tuple[Phrase, int]]:
        """A hoard or the pile is there to be emptied: the pile tells only of what nobody has."""
        if self.wish.filters or holding.row.kind == HolderKind.HOARD:
            return []
        held = {stack.identity for stack in stacks}
        lost = {w: -gain for w, gain in self._gains(holding).items() if gain < 0 and w not in held}
        if holding.row.kind == HolderKind.PILE:
            lost = {what: count for what, count in lost.items() if what in self.used_up}
        return [(self.since.labels[what], count) for what, count in lost.items()]

    def lots(self) -> list[tuple[Lot, int, list[Share]]]:
        """Each with its gain, and who has it."""
        lines = {each.id: line_of(self.party, each) for each in self.holdings}
        rows = {
            row.stack.thing.id: row
            for each in self.holdings
            for row in self._rows(each, self.wish.among(self.stacks[each.id], self.truths))
        }
        at_hand = {pk: pk in self.near for pk in lines}
        short = {
            each.id: abbreviation(each.row.name, [s.row.name for s in self.sheets if s is not each])
            for each in self.sheets
        }

        def shares(stacks: Sequence[Stack], *, summed: bool) -> Iterator[Share]:
            for pk, (*own,) in groupby(stacks, lambda stack: stack.holder_id):
                holder = lines[pk], short.get(pk, ""), at_hand[pk]
                if summed and len(own) > 1:
                    yield Share(*holder, None, sum(each.amount for each in own))
                else:
                    yield from (Share(*holder, rows[each.thing.id]) for each in own)

        lots = stocktaking.lots_of((row.stack for row in rows.values()), at_hand)
        lots.sort(key=lambda lot: fold(word(lot.label)))
        shown, room = [], MOST_LISTED
        for lot in stocktaking.ordered(lots, self.wish.order)[:MOST_LISTED]:
            stacks = lot.stacks if len(lot.stacks) <= room else []
            room -= len(stacks)
            gain = self.party_gains[lot.stacks[0].identity]
            summed = lot.is_money and not self.wish.filters
            shown.append((lot, gain, list(shares(stacks, summed=summed))))
        return shown
