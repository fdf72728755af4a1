from typing import Any

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from rules.abilities import ability_label
from rules.beginnings import beginning_of, equipment_for
from rules.levelling import HIGHEST_IMPROVED_SCORE
from rules.open_choices import Topic
from sheets.character.choices.forms import EquipmentForm, OfferForm, PointsForm, SpeciesForm
from sheets.character.choices.offers import choice_of, groups_of
from sheets.core.loader import open_sheet


@page(Right.PLAY)
def show_choice(visit: Visit, holder_id: str, key: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id)
    choice, character = choice_of(sheet, key), sheet.character
    context: dict[str, Any] = {
        "choice": choice,
        "groups": groups_of(sheet, choice),
        "url": to(visit.campaign.id, "choose", sheet.id, key),
    }
    template = "_picks"
    match choice.topic:
        case Topic.SPECIES:
            template = "_species"
            context["form"] = SpeciesForm(
                initial={"size": character.size, "speed": character.speed}
            )
        case Topic.EQUIPMENT:
            template = "_equipment"
            context["form"] = EquipmentForm(lines=equipment_for(character))
            context["beginning"] = beginning_of(character.classes[0].name)
        case Topic.IMPROVEMENT:
            template = "_improvement"
            context["points"], context["own"] = PointsForm(), OfferForm()["own"]
            context["scores"] = [
                (ability, ability_label(ability), score)
                for ability, score in character.scores.items()
                if score + 2 <= HIGHEST_IMPROVED_SCORE
            ]
        case Topic.SUBCLASS:
            context["own"] = OfferForm()["own"]
    return visit.render(f"character/choices/{template}.html", context)
