"""The dead, each with what the history says of their end."""

from dataclasses import dataclass
from datetime import datetime

from campaigns import access
from campaigns.access import Right
from campaigns.journal.telling import readable
from campaigns.models import Entry
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from rules.classes import class_label
from rules.phrases import Phrase, Value
from rules.species import species_label
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party

DIED = "downed.died"


@dataclass(frozen=True)
class Death:
    day: int
    at: datetime
    how: list[Value]


@dataclass(frozen=True)
class Grave:
    id: str
    name: Phrase
    species: Value
    classes: list[tuple[Value, int]]
    death: Death | None  # an imported character's is not in this history


@page(Right.SEE_PARTY)
def show_graveyard(visit: Visit) -> Page:
    entries = access.entries_for(visit.actor).filter(lines__icontains=DIED, undone_by=None)
    deaths: dict[str, Death] = {}
    for entry in entries.reverse():
        deaths |= _deaths_in(visit, entry)
    dead = [sheet for sheet in load_party(visit.campaign).sheets(visit) if sheet.is_dead]
    graves = [_grave(sheet, deaths.get(sheet.id)) for sheet in dead]
    graves.sort(key=lambda grave: -grave.death.at.timestamp() if grave.death else 0)
    context = {"graves": graves, "is_gm": visit.has(Right.RUN)}
    return Page(
        "vitals/downed/graveyard.html", {}, {"main": [Panel("vitals/downed/_graves.html", context)]}
    )


def _deaths_in(visit: Visit, entry: Entry) -> dict[str, Death]:
    deaths = {}
    for line in entry.lines:
        if line["phrase"]["code"] == DIED:
            (holder_id,) = line["about"]
            story = [e for e in entry.lines if e is not line and holder_id in e.get("about", ())]
            day = line["phrase"]["values"]["day"]
            deaths[holder_id] = Death(day, entry.at, readable(visit.actor, story))
    return deaths


def _grave(sheet: Sheet, death: Death | None) -> Grave:
    character = sheet.character
    classes = [(class_label(each.name), each.level) for each in character.classes]
    return Grave(sheet.id, sheet.label, species_label(character.species), [*classes], death)
