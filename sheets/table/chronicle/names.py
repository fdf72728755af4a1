"""What the names in a text lead to, for one reader."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from campaigns import access
from campaigns.access import Need
from campaigns.scene import Seat
from campaigns.web.routes import to
from rules.search import fold
from sheets.models import Holder, Item
from sheets.models.chronicle import Note

SHORTEST_BARE = 3
BRACKETED = re.compile(r"\[\[([^\[\]\n]{1,120})\]\]")
_START = re.compile(rf"{BRACKETED.pattern}|\w+")
# Orraks Axt is Orrak's.
_END = re.compile(r"s?(?!\w)")


@dataclass(frozen=True)
class Destination:
    key: str  # a note's or holder's id; for an item, its folded name, which its like share
    href: str
    dialog: str = ""


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    name: str
    target: Destination | None  # None for a name in brackets that leads nowhere


def names_of(note: Note) -> list[str]:
    return [note.title, *filter(None, map(str.strip, note.aliases.split(";")))]


def without_brackets(text: str) -> str:
    return BRACKETED.sub(r"\1", text)


def _key(name: str) -> str:
    return fold(name) or name.strip()


class Names:
    """Notes and holders are found by their bare names, and items too in [[brackets]].

    Of two with one name, a note for the table wins, then a secret one, then a holder.
    """

    def __init__(self, seat: Seat, notes: Iterable[Note], holders: Iterable[Holder]) -> None:
        self._campaign_id = campaign_id = seat.campaign.id
        self._holders = {row.id: row for row in holders if seat.may(Need.READ, row)}
        self._named: list[tuple[str, Destination]] = []
        for note in sorted(notes, key=lambda note: (note.audience != access.EVERYONE, note.id)):
            target = Destination(note.id, to(campaign_id, "note", note.id))
            self._named += [(name, target) for name in names_of(note)]
        for row in self._holders.values():
            target = Destination(row.id, self._page_of(row))
            self._named += [(name, target) for name in (row.name, row.name_de) if name]

    def in_text(self, text: str) -> Iterator[Mention]:
        at = 0
        while found := _START.search(text, at):
            start, at = found.span()
            if found[1]:
                yield Mention(start, at, found[1], self.find(found[1]))
                continue
            for name, target in self._bare.get(found[0].removesuffix("s"), ()):
                if text.startswith(name, start) and (end := _END.match(text, start + len(name))):
                    at = end.end()
                    yield Mention(start, at, text[start:at], target)
                    break

    def find(self, name: str) -> Destination | None:
        return self._by_key.get(_key(name)) or self._items.get(_key(name))

    def mentions(self, text: str, key: str) -> bool:
        # Going through a text word by word is slow, and most texts need not be.
        bracketed = filter(None, map(self.find, BRACKETED.findall(text)))
        if any(target.key == key for target in bracketed):
            return True
        return any(name in text for name in self._of_target.get(key, ())) and any(
            each.target and each.target.key == key for each in self.in_text(text)
        )

    @cached_property
    def _of_target(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for name, target in self._named:
            found[target.key].append(name)
        return found

    @cached_property
    def _by_key(self) -> dict[str, Destination]:
        return {_key(name): target for name, target in reversed(self._named)}

    @cached_property
    def _bare(self) -> dict[str, Sequence[tuple[str, Destination]]]:
        """By their first word, the longest first."""
        found = defaultdict(list)
        for name, target in sorted(self._named, key=lambda each: -len(each[0])):
            if len(name) >= SHORTEST_BARE and (first := re.match(r"\w+", name)):
                found[first[0].removesuffix("s")].append((name, target))
        return dict(found)

    @cached_property
    def _items(self) -> dict[str, Destination]:
        """Read only once a name in brackets is nothing else."""
        rows = Item.objects.filter(campaign_id=self._campaign_id, quantity__gt=0)
        found: dict[str, Destination] = {}
        columns = "id", "holder_id", "name", "name_de"
        for pk, holder_id, *names in rows.order_by("holder__position", "id").values_list(*columns):
            for key in map(_key, filter(None, names)) if holder_id in self._holders else ():
                if key not in found:
                    dialog = to(self._campaign_id, "item", holder_id, pk)
                    page = self._page_of(self._holders[holder_id])
                    found[key] = Destination(item_key(names[0]), page, dialog)
        return found

    def _page_of(self, row: Holder) -> str:
        return to(self._campaign_id, "store" if row.shared else "sheet", row.id)


def item_key(name: str) -> str:
    return f"item {_key(name)}"
