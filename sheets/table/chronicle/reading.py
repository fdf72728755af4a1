"""The chronicle as one reader may see it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from textwrap import shorten

from django.db.models import QuerySet
from django.utils.formats import date_format
from django.utils.safestring import SafeString

from campaigns import access
from campaigns.access import Right
from campaigns.models import Evening
from campaigns.scene import Seat
from campaigns.web.routes import to
from rules.phrases import Refusal
from rules.search import fold
from sheets.models import Holder
from sheets.models.chronicle import Note, NoteKind
from sheets.table.chronicle.markup import to_html
from sheets.table.chronicle.names import Names, without_brackets

_MARKS = re.compile(r"^[ \t]*(?:[-+>•]|#+) |[*~`]+|\b_+|_+\b", re.MULTILINE)
_OPEN_END = re.compile(r"(?<![.!?:,;…])\n")


@dataclass(frozen=True)
class Teaser:
    """A note or an evening in a list."""

    href: str
    title: str
    beginning: str
    state: str = ""
    secret: str = ""


def notes_for(seat: Seat) -> QuerySet[Note]:
    return Note.objects.filter(access.addressed_to(seat.actor))


def open_note(seat: Seat, note_id: str) -> Note:
    for note in notes_for(seat).filter(pk=note_id):
        return note
    raise Refusal("access.gone")


def closed_evenings(campaign_id: str) -> QuerySet[Evening]:
    """Newest first."""
    closed = Evening.objects.filter(campaign_id=campaign_id, reopened=False)
    return closed.order_by("-last_revision")


def day_of(evening: Evening) -> str:
    return date_format(date.fromisoformat(evening.date))


def written_on(evening: Evening) -> str:
    return f"{evening.recap or ''}\n\n{evening.notes}"


def secret_of(note: Note) -> str:
    return {access.EVERYONE: "", access.GM_ID: "gm"}.get(note.audience, "private")


def plain(text: str) -> str:
    return _MARKS.sub("", without_brackets(text))


def in_one_line(text: str, title: str = "") -> str:
    """A dot parts lines that end without a mark. One that only repeats the title is left out."""
    lines = (" ".join(line.split()) for line in plain(text).splitlines())
    return _OPEN_END.sub(" · ", "\n".join(line for line in lines if line not in ("", title)))


def beginning(text: str, title: str = "", most: int = 90) -> str:
    return shorten(in_one_line(text[: 4 * most], title), most, placeholder=" …")


def listed(row: Note | Evening, instead: str = "") -> Teaser:
    if isinstance(row, Evening):
        href = to(row.campaign_id, "recap", row.id)
        return Teaser(href, row.title, " · ".join(filter(None, [day_of(row), instead])))
    state = row.state if row.kind == NoteKind.QUEST else ""
    start = instead or beginning(row.text, row.title)
    href = to(row.campaign_id, "note", row.id)
    return Teaser(href, row.title, start, state, secret_of(row))


@dataclass
class Chronicle:
    """Each part is read when it is first asked for."""

    seat: Seat
    known_holders: Iterable[Holder] | None = None

    @cached_property
    def notes(self) -> list[Note]:
        return sorted(notes_for(self.seat), key=lambda note: (fold(note.title), note.id))

    @cached_property
    def evenings(self) -> list[Evening]:
        sees = self.seat.has(Right.SEE_PARTY)
        return list(closed_evenings(self.seat.campaign.id)) if sees else []

    @cached_property
    def holders(self) -> list[Holder]:
        rows = Holder.objects.filter(campaign=self.seat.campaign).order_by("position", "id")
        return list(rows if self.known_holders is None else self.known_holders)

    @cached_property
    def names(self) -> Names:
        return Names(self.seat, self.notes, self.holders)

    def html(self, text: str, own: str = "") -> SafeString:
        new = to(self.seat.campaign.id, "new-note") if self.seat.has(Right.PLAY) else ""
        return to_html(text, self.names, own=own, new=new)

    def mentioning(self, key: str) -> list[Teaser]:
        mentions = self.names.mentions
        notes = [note for note in self.notes if note.id != key and mentions(note.text, key)]
        evenings = [each for each in self.evenings if mentions(written_on(each), key)]
        return [*map(listed, notes), *map(listed, evenings)]
