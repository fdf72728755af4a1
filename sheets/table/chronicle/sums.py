"""What some holders have gained and lost over a stretch of the journal, in sum."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from campaigns.scene import Seat
from rules.coins import COPPER
from rules.open_choices import Topic
from rules.phrases import Phrase, named, so_many
from rules.stocktaking import COINS, Identity, amount, identity
from rules.things import Kind
from sheets.models import CharacterRow, ClassRow, Holder, HolderKind, Item
from sheets.table.chronicle.reading import closed_evenings
from sheets.table.chronicle.rewinding import MOST_ENTRIES, Fields, PastEntry, steps

TABLES = (Holder, CharacterRow, ClassRow, Item)


def of_the_party(holder: Fields) -> bool:
    """Loot is not the party's until it is taken."""
    return not holder["hidden"] and holder["kind"] != HolderKind.HOARD


def _is_outfitting(old: Fields, new: Fields) -> bool:
    """Whether the starting equipment is taken, or given back. A finished sheet keeps no count."""
    before, after = old["choices_settled"], new["choices_settled"]
    if before is None or after is None:
        return False
    return bool(before.get(Topic.EQUIPMENT)) != bool(after.get(Topic.EQUIPMENT))


@dataclass(frozen=True)
class Balance:
    """The magical and the costly come first, since a long list is cut short."""

    copper: int
    gained: list[Phrase]
    lost: list[Phrase]


@dataclass
class Sums:
    """Give it the steps newest first. What a character starts or goes with is no gain or loss."""

    counts: Callable[[Fields], bool]  # whether a holder does
    # By holder, in pieces or copper.
    gains: dict[str, Counter[Identity]] = field(default_factory=lambda: defaultdict(Counter))
    labels: dict[Identity, Phrase] = field(default_factory=dict)
    kinds: dict[Identity, str] = field(default_factory=dict)
    levels: Counter[str] = field(default_factory=Counter)  # by holder
    drinks: Counter[str] = field(default_factory=Counter)  # by holder
    # By holder: its character's row before the first change and after the last.
    bodies: dict[str, tuple[Fields, Fields]] = field(default_factory=dict)
    # The holders that changed or went, as they were before the first step.
    holders: dict[str, Fields] = field(default_factory=dict)
    _worth: dict[Identity, int] = field(default_factory=dict)
    _identities: dict[str, Identity] = field(default_factory=dict)  # by item

    def add(self, step: PastEntry) -> None:
        whole = [old or new or {} for old, new in step.changed(Holder) if not (old and new)]
        passing = {row["id"] for row in whole if row["kind"] == HolderKind.CHARACTER}
        passing |= {
            new["holder_id"]
            for old, new in step.changed(CharacterRow)
            if old and new and _is_outfitting(old, new)
        }
        self.holders |= {old["id"]: old for old, _new in step.changed(Holder) if old}
        made = {row["id"]: row for row in whole}

        def counts(row: Fields) -> bool:
            holder = made.get(row["holder_id"]) or step.before[Holder].get(row["holder_id"])
            return holder is not None and holder["id"] not in passing and self.counts(holder)

        for old, new in step.changed(Item):
            for row, sign in ((new, 1), (old, -1)):
                if row and counts(row):
                    self._add_item(row, sign)
        for old, new in step.changed(ClassRow):
            for row, sign in ((new, 1), (old, -1)):
                if row and counts(row):
                    self.levels[row["holder_id"]] += sign * (row["level"] or 0)
        for old, new in step.changed(CharacterRow):
            if old and new and counts(new):
                self.bodies[new["holder_id"]] = old, self.bodies.get(new["holder_id"], (0, new))[1]
                self.drinks[new["holder_id"]] += new["water"] - old["water"]

    def _add_item(self, row: Fields, sign: int) -> None:
        if row["kind"] == Kind.WATERSKIN:
            self.drinks[row["holder_id"]] += sign * (row["uses"] or 0) * row["quantity"]
        what = identity(row["kind"], row["key"], row["name"])
        if what != COINS:
            if not row["name"]:
                return
            # By its newest name, so that renaming or identifying it is neither loss nor gain.
            what = self._identities.setdefault(row["id"], what)
            self.labels.setdefault(what, named(row["name"], row["name_de"]))
            self.kinds.setdefault(what, row["kind"])
            self._worth.setdefault(what, 10**12 if row["magical"] else row["cost_cp"] or 0)
        count = amount(row["kind"], row["quantity"], COPPER.get(row["key"]))
        self.gains[row["holder_id"]][what] += sign * count

    def balance(self, holder_id: str | None = None) -> Balance:
        """The gains and losses of one holder, or of all together."""
        total: Counter[Identity] = Counter()
        for gains in [self.gains[holder_id]] if holder_id else self.gains.values():
            total.update(gains)
        copper = total.pop(COINS, 0)
        return Balance(copper, self._listed(+total), self._listed(-total))

    def _listed(self, counts: Counter[Identity]) -> list[Phrase]:
        order = sorted(counts, key=lambda what: (-self._worth[what], what[::-1]))
        return [so_many(counts[what], self.labels[what]) for what in order]


def since_the_last_evening(seat: Seat) -> Sums:
    """Of things and water. What went on in a holder while it was hidden is for the GM to know."""
    total, now = (
        Sums(lambda holder: seat.actor.is_gm or not holder["hidden"]),
        seat.campaign.revision,
    )
    start = closed_evenings(seat.campaign.id).values_list("last_revision", flat=True).first()
    if start is not None and now - start <= MOST_ENTRIES:
        for step in steps(seat.campaign, start, now, Holder, CharacterRow, Item):
            total.add(step)
    return total


def at_most(most: int, parts: list[Phrase]) -> list[Phrase]:
    if len(parts) <= most:
        return parts
    return [*parts[:most], Phrase("recap.more", count=len(parts) - most)]


def counted(counts: Iterable[tuple[tuple[str, str], int]]) -> list[Phrase]:
    """Names in both languages, each with how many there are."""
    return [so_many(count, named(*name)) for name, count in counts]
