"""One search: the chronicle first, then the history."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from campaigns.access import Right
from campaigns.history import searching
from campaigns.history.views import LAST_REVISION
from campaigns.models import Evening
from campaigns.web.fields import Form, Number, Text
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.web.routes import to
from campaigns.wording import word
from rules.search import fold
from sheets.models.chronicle import Note
from sheets.table.chronicle.names import names_of
from sheets.table.chronicle.reading import (
    Chronicle,
    Teaser,
    beginning,
    in_one_line,
    listed,
    written_on,
)
from sheets.table.debts.reading import owed

MOST_ENTRIES = 30
MOST_NOTES = 50
MOST_WORDS = 10

# Not through the cache of `fold`, which is for names.
_fold_text = fold.__wrapped__


class ChronicleSearchForm(Form):
    q = Text(required=False)
    start = Number(1, LAST_REVISION, required=False)


@page(Right.ENTER)
def search(visit: Visit) -> Page:
    data = read_form(ChronicleSearchForm(visit.query), Feedback())
    terms, latest = fold(data["q"]).split()[:MOST_WORDS], visit.campaign.revision
    context = {"asked": bool(terms), "newest": data["start"] and "?" + urlencode({"q": data["q"]})}
    if terms:
        start = min(data["start"] or latest, latest)
        stretch = searching.find(visit.actor, terms, start, latest, MOST_ENTRIES)
        found = [] if data["start"] else list(_in_the_chronicle(visit, terms))
        # It stopped to let the answer out, and not because the page is full.
        unfinished = bool(stretch.older) and len(stretch.entries) < MOST_ENTRIES
        older = 0 if unfinished else stretch.older
        context |= {
            "rows": found[:MOST_NOTES],
            "further": max(len(found) - MOST_NOTES, 0),
            "entries": stretch.entries,
            "older": older and urlencode({"q": data["q"], "start": older}),
            "unfinished": unfinished,
            "path": f"{to(visit.campaign.id, 'search')}?{visit.query.urlencode()}",
            "reached": stretch.older,
        }
    panels = {"main": [Panel("table/chronicle/_found.html", context)]}
    frame = {"q": data["q"], "sees_party": visit.has(Right.SEE_PARTY)}
    return Page("table/chronicle/search.html", frame, panels)


def _in_the_chronicle(visit: Visit, terms: Sequence[str]) -> Iterator[Teaser]:
    """Those first that hold the words in their names."""
    if not visit.has(Right.SEE_PARTY):
        return
    chronicle = Chronicle(visit)
    written: list[tuple[Note | Evening, str, str]] = [
        *((note, " ".join(names_of(note)), note.text) for note in chronicle.notes),
        *((each, each.title, written_on(each)) for each in chronicle.evenings),
    ]
    for row, names, text in sorted(written, key=lambda each: not _holds(each[1], terms)):
        if _holds(f"{names} {text}", terms):
            yield listed(row, _excerpt(in_one_line(text, row.title), terms))
    for debt in owed(visit, chronicle.holders):
        if _holds(f"{word(debt.said)} {debt.reason}", terms):
            href = to(visit.campaign.id, "chronicle") + "#debts"
            yield Teaser(href, word(debt.said), debt.reason)


def _holds(text: str, terms: Sequence[str]) -> bool:
    folded = _fold_text(" ".join(set(text.split())))
    return all(term in folded for term in terms)


def _excerpt(text: str, terms: Sequence[str]) -> str:
    words = text.split()
    for at, each in enumerate(words):
        if any(term in fold(each) for term in terms):
            return "… " * (at > 4) + beginning(" ".join(words[max(at - 4, 0) : at + 30]))
    return ""
