"""Which column of an item list holds what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules.phrases import Refusal
from rules.search import fold
from sheets.exchange.imports.lists.numbers import coin_in
from sheets.exchange.imports.texts import one_line, shortened

_TITLES = {
    "name": "name item items itemname object gegenstand gegenstände gegenstandsname artikel "
    "bezeichnung objekt",
    "bulk": "bulk slots slot inventarslots plätze platzbedarf",
    "cost": "cost costs price preis kosten",
    "capacity": "capacity kapazität fassungsvermögen",
    "category": "category kategorie type typ art",
    "notes": "notes note notizen notiz description beschreibung bemerkung bemerkungen comment "
    "comments kommentar anmerkung anmerkungen",
}
# These name a column only where no other title does.
_WEAK_TITLES = {
    "name": "weapon weapons waffe waffen armor armour rüstung equipment ausrüstung gear tool tools "
    "werkzeug container behälter pack packs paket ammunition munition instrument kit goods ware "
    "animal mount tier vehicle fahrzeug",
    "bulk": "gesamtbulk",
    "cost": "value wert gp gold gesamtpreis gesamtkosten",
}
_FILLER = frozenset(fold("in of per each pro je stück unit base inventory de en").split())
_TOTAL = re.compile(r"\b(total|gesamt)\b", re.IGNORECASE)
_BULK_TITLE = re.compile("bulk|slot|tz", re.IGNORECASE)
_LONGEST_TITLE = 60


def _by_word(titles: Mapping[str, str]) -> dict[str, str]:
    return {word: role for role, words in titles.items() for word in fold(words).split()}


_ROLES, _WEAK_ROLES = _by_word(_TITLES), _by_word(_WEAK_TITLES)


@dataclass(frozen=True)
class Header:
    titles: Sequence[str]
    columns: Mapping[str, list[int]]

    @property
    def coin(self) -> str:
        """What a price without a coin is counted in."""
        titles = [self.titles[at] for at in self.columns.get("cost", ())]
        return coin_in(" ".join(titles)) or "gp"

    @property
    def width(self) -> int:
        return max(at for at, title in enumerate(self.titles) if title) + 1

    @property
    def unread(self) -> list[str]:
        read = {at for columns in self.columns.values() for at in columns}
        titles = (title for at, title in enumerate(self.titles) if title and at not in read)
        return [shortened(title, _LONGEST_TITLE) for title in titles]

    def cell(self, cells: Sequence[str], role: str) -> str:
        found = (cells[at].strip() for at in self.columns.get(role, ()) if at < len(cells))
        return "\n".join(filter(None, found))

    def check(self) -> None:
        for role in ("name", "bulk", "cost", "capacity"):
            if len(self.columns.get(role, ())) > 1:
                titles = [self.titles[at] for at in self.columns[role]]
                raise Refusal("list.column_twice", titles=titles)


def header_in(cells: Sequence[str]) -> Header | None:
    """None unless the row has titles for a name and a bulk."""
    # Asked of every row, so most are ruled out cheaply.
    if not _BULK_TITLE.search("".join(cells)):
        return None
    columns: dict[str, list[int]] = {}
    # "Total bulk" is the bulk only where there is no plain one.
    totals = [_TOTAL.sub("", cell[: _LONGEST_TITLE + 1]) for cell in cells]
    for titles, roles in ((cells, _ROLES), (totals, _ROLES), (cells, _WEAK_ROLES)):
        taken = set(columns)
        for at, title in enumerate(titles):
            if (role := _role(title, roles)) and role not in taken:
                columns.setdefault(role, []).append(at)
    if "bulk" not in columns:
        return None
    return Header([one_line(cell) for cell in cells], columns) if "name" in columns else None


def _role(title: str, roles: Mapping[str, str]) -> str:
    if not title or len(title) > _LONGEST_TITLE:
        return ""
    words = [
        word for word in fold(one_line(title).partition("(")[0]).split() if word not in _FILLER
    ]
    words = [word for word in words if word in roles or not coin_in(word)]
    if not words or any(word not in roles for word in words):
        return ""
    # "Item price" is a price, and "Capacity in bulk" a capacity.
    found = {roles[word] for word in words}
    for outranked in ("name", "bulk"):
        found = found - {outranked} or found
    return found.pop() if len(found) == 1 else ""
