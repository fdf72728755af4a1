"""What someone who has been away needs to know. It stays until they dismiss it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.http import HttpResponse
from django.utils import timezone

from campaigns import access
from campaigns.access import Right
from campaigns.history.views import LAST_REVISION
from campaigns.models import Grant
from campaigns.people import presence
from campaigns.people.devices import outside_the_journal
from campaigns.people.presence import Absence
from campaigns.web.fields import Form, Number
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from rules.character import Life
from rules.levelling import is_due
from rules.phrases import Phrase, Value, money
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.screens import Screen
from sheets.models.chronicle import NoteKind, QuestState
from sheets.models.encounters import Call, CallState, Encounter
from sheets.models.holder import Shortage
from sheets.table.chronicle import sums
from sheets.table.chronicle.evenings.drafts import shortened
from sheets.table.chronicle.evenings.recaps import recap_of
from sheets.table.chronicle.reading import Chronicle, listed
from sheets.table.chronicle.rewinding import MOST_ENTRIES, steps
from sheets.table.chronicle.sums import Balance, Sums, at_most
from sheets.table.debts.reading import owed

# After so long the recap is worth showing again, although nothing has happened meanwhile.
FORGOTTEN = timedelta(days=3)
MOST_THINGS = 12
MOST_QUESTS = 6


class SeenForm(Form):
    revision = Number(1, LAST_REVISION)


@dataclass(frozen=True)
class Changed:
    name: Value
    lines: list[Phrase]
    sheet_id: str = ""


def _own(visit: Visit) -> Grant:
    return next(grant for grant in visit.grants if grant.id == visit.actor.grant_id)


@outside_the_journal
def seen(visit: Visit) -> HttpResponse:
    """Answers with the greeting, unless this browser's pages show it already."""
    latest, grant = visit.campaign.revision, _own(visit)
    shown = read_form(SeenForm(visit.request.POST), Feedback())["revision"]
    absence = presence.arrive(grant, min(shown, latest))
    waiting = presence.missed(grant)
    if absence and not waiting and not _is_worth_a_greeting(visit, absence):
        absence = None
    if not absence and (not waiting or grant.missed_since):
        return HttpResponse(status=204)
    first = waiting or absence
    assert first
    missed = Absence(first.since, first.revision, latest if absence else first.until)
    presence.keep(grant, missed)
    return _greet(visit, missed)


def _is_worth_a_greeting(visit: Visit, absence: Absence) -> bool:
    news = access.entries_for(visit.actor).filter(revision__gt=absence.revision)
    by_others = news.exclude(actor_id=visit.actor.id)
    return timezone.now() - absence.since > FORGOTTEN or by_others.exists()


@page(Right.ENTER)
def show(visit: Visit) -> HttpResponse:
    missed = presence.missed(_own(visit))
    return _greet(visit, missed) if missed else HttpResponse(status=204)


@outside_the_journal
def dismiss(visit: Visit) -> HttpResponse:
    presence.keep(_own(visit), None)
    return HttpResponse(status=204)


def _greet(visit: Visit, missed: Absence) -> HttpResponse:
    party = load_party(visit.campaign)
    mine = Screen(visit, party).mine
    if not visit.has(Right.SEE_PARTY):
        mine = party.sheets(visit)
    context: dict[str, Any] = {
        "changes": _changes(visit, missed, mine),
        "unfinished": [each for sheet in mine for each in _unfinished(sheet)],
    }
    if visit.has(Right.SEE_PARTY):
        context |= _of_the_table(visit, party)
        context["unfinished"] += _waiting(visit, party, mine)
    news = [each.lines for each in context["changes"]]
    if not any([*news, *map(context.get, ("evening", "quests", "unfinished"))]):
        presence.keep(_own(visit), None)
        return HttpResponse(status=204)
    context |= {
        "since": missed.since,
        "partial": missed.until - missed.revision > MOST_ENTRIES and MOST_ENTRIES,
        "sees_party": visit.has(Right.SEE_PARTY),
    }
    return visit.render("table/chronicle/_greeting.html", context)


def _changes(visit: Visit, missed: Absence, mine: list[Sheet]) -> list[Changed]:
    """Someone who plays no character gets the party's things and money in sum."""
    if not mine and not visit.has(Right.SEE_PARTY):
        return []
    ids = {sheet.id for sheet in mine}
    total = Sums((lambda holder: holder["id"] in ids) if mine else sums.of_the_party)
    for step in steps(visit.campaign, missed.revision, missed.until, *sums.TABLES):
        # A browser reports only once a minute, so its own last taps may lie in the stretch.
        if step.entry.actor_id != visit.actor.id:
            total.add(step)
    if not mine:
        return [Changed(Phrase("debt.party"), list(_of_things(total.balance())))]
    return [
        Changed(
            sheet.label,
            [*_of_things(total.balance(sheet.id)), *_of_the_body(total, sheet)],
            sheet.id,
        )
        for sheet in mine
    ]


def _of_things(balance: Balance) -> Iterator[Phrase]:
    if balance.copper:
        code = "welcome.richer" if balance.copper > 0 else "welcome.poorer"
        yield Phrase(code, money=money(abs(balance.copper)))
    for code, things in (("welcome.lost", balance.lost), ("welcome.gained", balance.gained)):
        if things:
            yield Phrase(code, things=shortened(MOST_THINGS, things))


def _of_the_body(total: Sums, sheet: Sheet) -> Iterator[Phrase]:
    holder_id, hides_xp = sheet.id, sheet.derived.house_rules.milestones
    if levels := total.levels[holder_id]:
        yield Phrase("welcome.levels", by=f"{levels:+}".replace("-", "−"))
    if holder_id not in total.bodies:
        return
    old, new = total.bodies[holder_id]
    for name in ("hp", "exhaustion") if hides_xp else ("hp", "exhaustion", "xp"):
        if old[name] != new[name]:
            yield Phrase(f"welcome.{name}", before=old[name], after=new[name])
    if old["life"] != new["life"]:
        yield Phrase("welcome.now", what=Phrase(f"life.{new['life']}"))
    for code, one, other in (("welcome.now", new, old), ("welcome.no_longer", old, new)):
        if held := [key for key in one["conditions"] if key not in other["conditions"]]:
            yield Phrase(code, what=[Phrase(f"condition.{key}") for key in held])


def _unfinished(sheet: Sheet) -> Iterator[Phrase]:
    record, derived = sheet.record, sheet.derived
    open_ends = {
        "dying": record.life == Life.DYING,
        "resting": record.rest_kind,
        "tough_save": record.tough_saves_owed,
        "level_due": is_due(derived.level, record.xp) and not derived.house_rules.milestones,
    }
    for name, is_open in open_ends.items():
        if is_open and not sheet.is_dead:
            yield Phrase(f"welcome.{name}", name=sheet.label)


def _waiting(visit: Visit, party: Party, mine: list[Sheet]) -> Iterator[Phrase]:
    ids = {sheet.id for sheet in mine}
    if Encounter.objects.filter(campaign=visit.campaign, running=True).exists():
        yield Phrase("welcome.fight")
    calls = Call.objects.filter(holder_id__in=ids, state__in=[CallState.ASKED, CallState.OFFERED])
    for pk in sorted(set(calls.values_list("holder_id", flat=True))):
        yield Phrase("welcome.call", name=party[pk].label)
    if visit.has(Right.RUN):
        yield from (each for sheet in party.sheets(visit) for each in _unfinished(sheet))
        if Shortage.objects.filter(campaign=visit.campaign).exists():
            yield Phrase("welcome.shortage")
    theirs = ids | {party.pile.id}
    debts = owed(visit, party.rows.values())
    yield from at_most(MOST_QUESTS, [it.said for it in debts if theirs & set(it.holder_ids)])


def _of_the_table(visit: Visit, party: Party) -> dict[str, Any]:
    chronicle = Chronicle(visit, party.rows.values())
    quests = [n for n in chronicle.notes if (n.kind, n.state) == (NoteKind.QUEST, QuestState.OPEN)]
    context: dict[str, Any] = {
        "quests": list(map(listed, quests[:MOST_QUESTS])),
        "more_quests": max(len(quests) - MOST_QUESTS, 0),
    }
    for evening in chronicle.evenings[:1]:
        recap = chronicle.html(recap_of(visit.campaign, evening))
        context |= {"evening": listed(evening), "recap": recap}
    return context
