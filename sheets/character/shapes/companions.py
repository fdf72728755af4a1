from dataclasses import replace

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules.beasts import all_beasts, beast_of
from rules.character import Feature
from rules.companions import companion, gifts_of
from sheets.character.characters.actions import create_character
from sheets.character.shapes.views import BeastForm, found
from sheets.core.loader import open_sheet
from sheets.models import Attendance, CharacterRow


@page(Right.PLAY)
def choose(visit: Visit, holder_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results. The weakest first, as familiars are."""
    beasts = sorted(all_beasts().values(), key=lambda each: (each.challenge, word(each.label)))
    context = {"id": open_sheet(visit, holder_id).id, "beasts": found(visit, beasts)}
    template = "_beasts" if "q" in visit.query else "_companion"
    return visit.render(f"character/shapes/{template}.html", context)


@action(Right.PLAY, "shapes.add_companion")
def add(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), tap.read(BeastForm)
    beast = beast_of(data["beast"])
    character = companion(beast, word(beast.label))
    named = zip(character.attacks, beast.monster.attacks, strict=True)
    attacks = tuple(replace(attack, name=word(strike.label)) for attack, strike in named)
    gifts = tuple(Feature(word(label), effects=effects) for label, effects in gifts_of(beast))
    character = replace(character, attacks=attacks, features=gifts)
    holder = create_character(tap, character, sheet.row.owner_id)
    CharacterRow.objects.filter(pk=holder.id).update(attendance=Attendance.COMPANION)
    tap.goes_to = to(tap.campaign.id, "sheet", holder.id)
