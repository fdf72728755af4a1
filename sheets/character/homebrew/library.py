"""The effects that a table has made. Players add to it and copy from it; the GM curates it."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns.access import Right
from campaigns.scene import Scene, Seat
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.web.taps import Tap, action
from rules.effects.copying import Model
from rules.effects.describing import described
from rules.effects.model import Effect
from rules.effects.reading import effects_from
from rules.phrases import Phrase, Refusal, named
from sheets.character.homebrew.forms import NameForm
from sheets.core.editing import read_edits
from sheets.core.facts import effects_field
from sheets.models.effects import LibraryEntry

MOST_ENTRIES = 200


def _entries(seat: Seat) -> QuerySet[LibraryEntry]:
    return LibraryEntry.objects.filter(campaign=seat.campaign).order_by("position", "id")


def models(seat: Seat) -> list[Model]:
    return [Model(row.id, named(row.name), effects_from(row.effects)) for row in _entries(seat)]


def add(scene: Scene, name: str, effects: Sequence[Effect]) -> None:
    taken = dict(_entries(scene).values_list("name", "position"))
    if name.casefold() in map(str.casefold, taken):
        raise Refusal("homebrew.name_taken", what=name)
    if _entries(scene).count() >= MOST_ENTRIES:
        raise Refusal("holder.list_full", most=MOST_ENTRIES)
    scene.say(Phrase("homebrew.kept", what=name))
    LibraryEntry.objects.create(
        campaign=scene.campaign,
        name=name,
        position=max(taken.values(), default=0) + 1,
        effects=effects_field(effects),
    )


@page(Right.RUN)
def show(visit: Visit) -> Page:
    entries = [
        (model.key, model.label, [line for each in model.effects for line in described(each)])
        for model in models(visit)
    ]
    panel = Panel("character/homebrew/_library.html", {"entries": entries})
    return Page("character/homebrew/library.html", {}, {"main": [panel]})


@action(Right.RUN, "homebrew.new_entry")
def new_entry(tap: Tap) -> None:
    add(tap, tap.read(NameForm)["name"], ())


@action(Right.RUN, "homebrew.rename_entry")
def rename_entry(tap: Tap, entry_id: str) -> None:
    row = tap.find(LibraryEntry, entry_id)
    row.store(read_edits(tap, NameForm, {"name": row.name}, row.name))


@action(Right.RUN, "homebrew.remove_entry")
def remove_entry(tap: Tap, entry_id: str) -> None:
    row = tap.find(LibraryEntry, entry_id)
    tap.say(Phrase("homebrew.dropped", what=row.name))
    row.delete()
