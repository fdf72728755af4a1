"""The scores of the form for a new character, filled in by one of the usual methods."""

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.access import Right
from campaigns.dice import Ask, Dice
from campaigns.models import NAME_LENGTH
from campaigns.web.pages import Visit, page
from rules import starting_scores
from rules.abilities import ability_label
from rules.character import Ability
from rules.phrases import Phrase
from rules.species import find_species, lineage_of
from rules.starting_scores import POINTS, STANDARD_ARRAY
from sheets.character.characters.forms import NewCharacterForm

METHODS = {
    "array": _("Standard array"),
    "points": _("Point buy"),
    "dice": pgettext_lazy("for ability scores", "Dice"),
}


@page(Right.PLAY)
def show_scores(visit: Visit) -> HttpResponse:
    method = visit.query.get("method", "")
    species, class_name = (visit.query.get(key, "")[:NAME_LENGTH] for key in ("species", "class_1"))
    raised = starting_scores.increases(species, class_name)
    if method == "tally":
        sent = NewCharacterForm(visit.query)
        sent.is_valid()
        scores = {ability: sent.cleaned_data.get(f"score_{ability}", 0) for ability in Ability}
        spent = starting_scores.points_spent(scores, raised)
        return visit.render("character/characters/_points.html", {"spent": spent, "points": POINTS})

    rolls = [_roll(ability) for ability in Ability] if method == "dice" else []
    values = [total for _faces, total in rolls] or STANDARD_ARRAY
    scores = starting_scores.assigned(values, species, class_name)
    context = {
        "form": NewCharacterForm(initial={f"score_{name}": n for name, n in scores.items()}),
        "method": method,
        "rolls": rolls,
        "values": values,
        "raised": [
            Phrase("counter.amount", what=ability_label(a), count=n) for a, n in raised.items()
        ],
        "unknown_subrace": len(lineage_of(species)) == 1 and not find_species(species),
        "spent": starting_scores.points_spent(scores, raised),
        "points": POINTS,
    }
    return visit.render("character/characters/_scores.html", context)


def _roll(ability: Ability) -> tuple[tuple[int, ...], int]:
    faces = Dice.of_the_app().faces(Ask(ability, ability_label(ability), starting_scores.DICE))
    return faces, starting_scores.rolled(faces)
