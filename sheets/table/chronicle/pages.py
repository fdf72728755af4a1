"""The chronicle's own page, and the whole of it on paper and as a file."""

from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.access import EVERYONE, Need, Right
from campaigns.history import dates
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.wording import word
from rules.phrases import Phrase
from sheets.core.loader import load_party
from sheets.models.chronicle import Note, NoteKind, QuestState
from sheets.table.chronicle.evenings.recaps import card, recap_of
from sheets.table.chronicle.evenings.views import reopened
from sheets.table.chronicle.markup import to_html
from sheets.table.chronicle.names import names_of
from sheets.table.chronicle.reading import Chronicle, day_of, listed, secret_of
from sheets.table.debts import views as debts
from sheets.table.debts.reading import owed

HEADINGS = {
    NoteKind.QUEST: _("Quests"),
    NoteKind.PERSON: _("People"),
    NoteKind.PLACE: _("Places"),
    NoteKind.NOTE: _("Notes"),
}


@page(Right.SEE_PARTY)
def show(visit: Visit) -> Page:
    party = load_party(visit.campaign)
    chronicle, runs = Chronicle(visit, party.rows.values()), visit.has(Right.RUN)
    evenings, in_play = chronicle.evenings, reopened(visit.campaign)
    last = {
        "evening": card(visit, chronicle, evenings[0]) if evenings else None,
        "reopened": in_play.title if in_play else "",
        "runs": runs,
    }
    coming = {"coming": dates.upcoming(visit.campaign), "runs": runs, "sees_party": True}
    panels = {
        "first": [
            Panel("table/chronicle/_last.html", last),
            Panel("table/chronicle/_next.html", coming),
        ],
        "open": [_notes(visit, chronicle, "quests", NoteKind.QUEST), debts.panel(visit, party)],
        "known": [_notes(visit, chronicle, "known", *list(HEADINGS)[1:])],
        "earlier": [Panel("table/chronicle/_earlier.html", {"rows": [*map(listed, evenings[1:])]})],
    }
    return Page("table/chronicle/chronicle.html", {"runs": runs}, panels)


def _notes(visit: Visit, chronicle: Chronicle, name: str, *kinds: NoteKind) -> Panel:
    sections = []
    for kind in kinds:
        rows = [listed(note) for note in chronicle.notes if note.kind == kind]
        over = [row for row in rows if row.state not in ("", QuestState.OPEN)]
        current = [row for row in rows if row.state in ("", QuestState.OPEN)]
        sections.append((kind.value, str(HEADINGS[kind]), current, over))
    context = {"sections": sections, "can_edit": visit.has(Right.PLAY)}
    return Panel(f"table/chronicle/_{name}.html", context)


def _marks(note: Note) -> str:
    state = note.kind == NoteKind.QUEST and Phrase(f"quest.{note.state}")
    secret = secret_of(note) and Phrase(f"note.secret.{secret_of(note)}")
    marks = [word(each) for each in (state, secret) if isinstance(each, Phrase)]
    return ", ".join([*names_of(note)[1:], *marks])


def _whole(visit: Visit, *, secrets: bool) -> list[tuple[str, list[dict[str, Any]]]]:
    """Each heading with what stands under it."""
    chronicle = Chronicle(visit)
    notes = [note for note in chronicle.notes if secrets or note.audience == EVERYONE]
    evenings = [
        {
            "title": each.title,
            "marks": day_of(each),
            "text": f"{recap_of(visit.campaign, each)}\n\n{each.notes}".strip(),
        }
        for each in chronicle.evenings
    ]
    parts: list[tuple[Any, list[dict[str, Any]]]] = [(_("Evenings"), evenings)]
    for kind, heading in HEADINGS.items():
        its = (note for note in notes if note.kind == kind)
        parts.append((heading, [{**vars(note), "marks": _marks(note)} for note in its]))
    owing = owed(visit, chronicle.holders)
    parts.append((_("Debts"), [{"title": word(d.said), "marks": d.reason} for d in owing]))
    return [(str(heading), rows) for heading, rows in parts if rows]


@page(Right.SEE_PARTY)
def on_paper(visit: Visit) -> HttpResponse:
    """Paper lies on the table for all to see, so the reader's secrets are on it only if asked."""
    secrets = bool(visit.query.get("secrets"))
    parts = _whole(visit, secrets=secrets)
    for _heading, rows in parts:
        for row in rows:
            row["html"] = to_html(row.get("text", ""))
    return visit.render("table/chronicle/paper.html", {"parts": parts})


@page(Right.SEE_PARTY)
def as_markdown(visit: Visit) -> HttpResponse:
    """The one file in which a player takes their private notes along."""
    blocks = [f"# {visit.campaign.name}"]
    for heading, rows in _whole(visit, secrets=True):
        blocks.append(f"## {heading}")
        for row in rows:
            marks = f" ({row['marks']})" if row["marks"] else ""
            blocks += filter(None, [f"### {row['title']}{marks}", row.get("text")])
    headers = {"Content-Disposition": 'attachment; filename="chronicle.md"'}
    text = "\n\n".join(blocks) + "\n"
    return HttpResponse(text, "text/markdown; charset=utf-8", headers=headers)


@page(Right.SEE_PARTY)
def mentions(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    name = party.open(visit, holder_id, Need.READ).label
    rows = Chronicle(visit, party.rows.values()).mentioning(holder_id)
    return visit.render("table/chronicle/_mentioned.html", {"name": name, "rows": rows})
