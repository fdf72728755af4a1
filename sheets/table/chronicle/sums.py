"""What some holders have gained and lost over a stretch of the journal, in sum."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from rules.coins import COPPER
from rules.phrases import Phrase, named
from rules.things import Kind
from sheets.models import CharacterRow, ClassRow, Holder, HolderKind, Item
from sheets.table.chronicle.rewinding import Fields, Step

TABLES = (Holder, CharacterRow, ClassRow, Item)


def of_the_party(holder: Fields) -> bool:
    """Loot is not the party's until it is taken."""
    return not holder["hidden"] and holder["kind"] != HolderKind.HOARD


@dataclass
class Sums:
    """Give it the steps newest first. What a character comes or goes with is no gain or loss."""

    counts: Callable[[Fields], bool]  # whether a holder does
    copper: int = 0
    levels: Counter[str] = field(default_factory=Counter)  # by holder
    # By holder: its character's row before the first change and after the last.
    bodies: dict[str, tuple[Fields, Fields]] = field(default_factory=dict)
    _things: Counter[tuple[str, str]] = field(default_factory=Counter)
    _worth: dict[tuple[str, str], int] = field(default_factory=dict)
    _names: dict[str, tuple[str, str]] = field(default_factory=dict)

    def add(self, step: Step) -> None:
        whole = [old or new or {} for old, new in step.changed(Holder) if not (old and new)]
        passing = {row["id"] for row in whole if row["kind"] == HolderKind.CHARACTER}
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

    def _add_item(self, row: Fields, sign: int) -> None:
        if row["kind"] == Kind.COIN:
            self.copper += sign * row["quantity"] * COPPER.get(row["key"], 0)
        elif row["name"]:
            # By its newest name, so that renaming or identifying it is neither loss nor gain.
            name = self._names.setdefault(row["id"], (row["name"], row["name_de"]))
            self._things[name] += sign * row["quantity"]
            self._worth.setdefault(name, 10**12 if row["magical"] else row["cost_cp"] or 0)

    @property
    def gained(self) -> list[Phrase]:
        return self._listed((+self._things).items())

    @property
    def lost(self) -> list[Phrase]:
        return self._listed((-self._things).items())

    def _listed(self, counts: Iterable[tuple[tuple[str, str], int]]) -> list[Phrase]:
        """The magical and the costly first, since a long list is cut short."""
        return counted(sorted(counts, key=lambda each: (-self._worth[each[0]], each[0])))


def at_most(most: int, parts: list[Phrase]) -> list[Phrase]:
    if len(parts) <= most:
        return parts
    return [*parts[:most], Phrase("recap.more", count=len(parts) - most)]


def counted(counts: Iterable[tuple[tuple[str, str], int]]) -> list[Phrase]:
    """Names in both languages, each with how many there are."""
    return [
        Phrase("item.counted", count=count, item=named(*name)) if count > 1 else named(*name)
        for name, count in counts
    ]
