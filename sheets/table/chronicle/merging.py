"""Joins two edits of one text, so that whatever either has written stays."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from django import forms

from campaigns.web.forms import read_edits
from campaigns.web.taps import Tap
from rules.phrases import Phrase, Refusal

# Comparing runs under the campaign's lock. Past this, what differs counts as one change.
_MOST_PAIRS = 100_000

Parts = list[str]


class _Change(NamedTuple):
    """The parts of the base from `start` to `end` become `parts`."""

    start: int
    end: int
    parts: Parts
    mine: bool


class _Clash(Exception):
    pass


def merged(base: str, theirs: str, mine: str) -> str:
    """By lines, and within a line by words. Of a line that both rewrote, both versions stay."""
    lines = (text.split("\n") if text else [] for text in (base, theirs, mine))
    return "\n".join(_joined(*lines, settle=_by_words))


def merged_edits(
    tap: Tap, form: type[forms.Form], current: dict[str, Any], *texts: str
) -> dict[str, Any]:
    """As `Tap.edits`, but a change that was made meanwhile to one of `texts` is no conflict."""
    plain, typed = form(tap.data), form(tap.data)
    plain.fields = {name: each for name, each in plain.fields.items() if name not in texts}
    typed.fields = {name: each for name, each in typed.fields.items() if name in texts}
    was = {name: tap.data.get(f"was.{name}") for name in typed.fields}
    shown = {name: each.to_python(was[name]) or "" for name, each in typed.fields.items()}
    edits = read_edits(plain, current, tap.feedback)
    for name, mine in read_edits(typed, shown, tap.feedback).items():
        text = merged(shown[name], current[name], mine).strip()
        check_length(tap, name, typed.fields[name], text)
        if text != current[name]:
            edits[name] = text
    return edits


def check_length(tap: Tap, name: str, field: forms.Field, joined: str) -> None:
    if len(joined) > (most := getattr(field, "max_length", 0)):
        tap.feedback.bad_fields.append(name)
        raise Refusal("note.merged_too_long", most=most)


def tell_merge(tap: Tap, edits: dict[str, Any], *texts: str) -> None:
    """Call after the headline."""
    if any(edits[name].split() != tap.data.get(name, "").split() for name in edits.keys() & texts):
        tap.say(Phrase("note.merged"))


def _joined(
    base: Parts, theirs: Parts, mine: Parts, *, settle: Callable[[Parts, Parts, Parts], Parts]
) -> Parts:
    changes = [*_changes(base, theirs, mine=False), *_changes(base, mine, mine=True)]
    result, done = [], 0
    for start, end, group in _overlapping(sorted(changes, key=lambda each: each[:2])):
        old = base[start:end]
        one, other = (
            _applied(base, start, end, [each for each in group if each.mine is side])
            for side in (False, True)
        )
        result += base[done:start]
        if one in (old, other):
            result += other
        elif other == old:
            result += one
        elif not old:
            result += _both(one, other)
        else:
            result += settle(old, one, other)
        done = end
    return result + base[done:]


def _both(one: Parts, other: Parts) -> Parts:
    """Two additions at one place. One may be the other, sent again with more at its end."""
    shorter, longer = sorted((one, other), key=len)
    return longer if longer[: len(shorter)] == shorter else one + other


def _by_words(old: Parts, theirs: Parts, mine: Parts) -> Parts:
    if not (theirs and mine):
        return theirs or mine
    words = (re.findall(r"\s*\w+|\s*\S|\s+", "\n".join(each)) for each in (old, theirs, mine))
    try:
        return ["".join(_joined(*words, settle=_give_up))]
    except _Clash:
        return theirs + [line for line in mine if line not in theirs or not line]


def _give_up(*_versions: Parts) -> Parts:
    raise _Clash


def _changes(base: Parts, new: Parts, *, mine: bool) -> Iterator[_Change]:
    head = _alike(base, new)
    tail = _alike(base[head:][::-1], new[head:][::-1])
    old, new = base[head : len(base) - tail], new[head : len(new) - tail]
    if len(old) * len(new) > _MOST_PAIRS:
        yield _Change(head, head + len(old), new, mine)
        return
    for tag, start, end, since, until in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            yield _Change(head + start, head + end, new[since:until], mine)


def _alike(one: Parts, other: Parts) -> int:
    """How many parts they share at their start."""
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def _overlapping(changes: Sequence[_Change]) -> list[tuple[int, int, list[_Change]]]:
    groups: list[tuple[int, int, list[_Change]]] = []
    for change in changes:
        if groups and (change.start < groups[-1][1] or change[:2] == groups[-1][:2]):
            start, end, group = groups.pop()
            groups.append((start, max(end, change.end), [*group, change]))
        else:
            groups.append((change.start, change.end, [change]))
    return groups


def _applied(base: Parts, start: int, end: int, changes: Sequence[_Change]) -> Parts:
    result = []
    for change in changes:
        result += base[start : change.start] + change.parts
        start = change.end
    return result + base[start:end]
