"""An entry as one reader may see it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.utils import timezone

from campaigns import access
from campaigns.access import Actor
from campaigns.models import Entry
from campaigns.wording import from_json, word
from rules import highlights
from rules.phrases import Phrase, Value

_JUST_NOW = timedelta(minutes=1)


@dataclass(frozen=True)
class _Stored(Sequence[Value]):
    """Phrases that are decoded only when shown: most entries that are read are drawn already."""

    phrases: list[Any]

    def __len__(self) -> int:
        return len(self.phrases)

    def __getitem__(self, place: Any) -> Any:
        return from_json(self.phrases[place])

    def __iter__(self) -> Iterator[Value]:
        return map(from_json, self.phrases)


@dataclass(frozen=True)
class Told:
    revision: int
    at: datetime
    who: Value
    headline: Value
    details: Sequence[Value]
    dice: list[dict[str, Any]]
    undone: bool
    can_undo: bool
    grouped: bool
    feature: str
    takes_back: bool  # an undo, so undoing it is a redo

    @property
    def is_repeat(self) -> bool:
        """Whether it answers a tap that found its work done."""
        said = self.headline
        return isinstance(said, Phrase) and said.code in ("tap.done", "tap.done_by")

    @property
    def begins_with_who(self) -> bool:
        """Whether the headline names who acted. The GM comes with an article."""
        article = r"(\w+ )?" if isinstance(self.who, Phrase) else ""
        return bool(re.match(f"{article}{re.escape(word(self.who))} ", word(self.headline)))

    @cached_property
    def _lines(self) -> list[Value]:
        return [self.headline, *self.details]

    @property
    def totals(self) -> list[Value]:
        return highlights.totals(self._lines) if self.dice else []

    @property
    def damage(self) -> "Value | None":
        return highlights.damage(self._lines)

    @property
    def reveals(self) -> list[highlights.Reveal]:
        return highlights.reveals(self._lines)

    @property
    def moment(self) -> str:
        """None for a phone that wakes up later."""
        is_fresh = timezone.now() - self.at < _JUST_NOW
        return highlights.moment(self._lines) if is_fresh else ""


def readable(actor: Actor, lines: Iterable[Mapping[str, Any]]) -> list[Value]:
    return [from_json(line["phrase"]) for line in lines if access.may_read_line(actor, line)]


def tell(actor: Actor, entry: Entry, most: int | None = None) -> Told:
    """With `most`, an ellipsis stands for the lines past that many."""
    lines = [line["phrase"] for line in entry.lines if access.may_read_line(actor, line)]
    shown = [*lines[:most], "…"] if most and len(lines) > most else lines
    undone = entry.undone_by is not None
    return Told(
        revision=entry.revision,
        at=entry.at,
        who=entry.actor_name or Phrase("role.gm"),
        headline=from_json(lines[0]) if lines else "",
        details=_Stored(shown[1:]),
        # Dice belong to the whole entry, so they would give away a line that is held back.
        dice=entry.dice if _sees_the_rolls(actor, entry, len(lines)) else [],
        undone=undone,
        can_undo=entry.undoable and not undone and access.may_undo(actor, entry),
        grouped=bool(entry.group),
        feature=entry.kind.partition(".")[0],
        takes_back=entry.kind.endswith(".undo"),
    )


def _sees_the_rolls(actor: Actor, entry: Entry, lines_seen: int) -> bool:
    if lines_seen == len(entry.lines):
        return True
    return entry.actor_id != access.GM_ID and access.has(actor, access.Right.SEE_PARTY)
