from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from rules import attacks
from rules.rolls import on_offer
from rules.summaries import of_properties
from sheets.combat.attacks import arming
from sheets.combat.attacks.forms import ArmorForm, AttackForm, WeaponForm
from sheets.combat.attacks.views import open_own_attack, values_of
from sheets.combat.encounters.choosing import opponents_of
from sheets.core.explanations.explained import Explanation
from sheets.core.loader import load_party, open_sheet


@page(Right.ENTER)
def show_attack(visit: Visit, holder_id: str, key: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    attack = attacks.attack_by_key(sheet.derived, key)
    test = attack.test
    of_dice = [each.note for each in attack.riders]
    notes = (*(each for each in attack.notes if each not in of_dice), *test.explained)
    explanations = [Explanation(_("Attack roll"), test.bonus, notes=notes, value=test.formula)]
    if attack.damage:
        notes = (*of_dice, *on_offer(attack.offers))
        value = str(attack.damage)
        explanations.append(Explanation(_("Damage"), attack.damage_bonus, notes=notes, value=value))
    context = {
        "id": sheet.id,
        "can_edit": visit.may(Need.EDIT, sheet.row),
        "name": attack.label,
        "explanations": explanations,
        "attack": attack,
        "aims": bool(opponents_of(visit, party)),
        "properties": of_properties(attack.properties),
        "own": any(each.id == key for each in sheet.character.attacks),
    }
    return visit.render("combat/attacks/_attack.html", context)


@page(Right.PLAY)
def new_attack_form(visit: Visit, holder_id: str) -> HttpResponse:
    context = {
        "id": open_sheet(visit, holder_id).id,
        "form": AttackForm(initial={"ability": "str"}),
    }
    return visit.render("combat/attacks/_own.html", context)


@page(Right.PLAY)
def attack_form(visit: Visit, holder_id: str, attack_id: str) -> HttpResponse:
    sheet, row = open_own_attack(visit, holder_id, attack_id)
    context = {"id": sheet.id, "row": row, "form": AttackForm(initial=values_of(sheet, row))}
    return visit.render("combat/attacks/_own.html", context)


@page(Right.PLAY)
def weapon_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    _holding, thing = load_party(visit.campaign).thing(visit, holder_id, item_id, Need.EDIT)
    form = WeaponForm(initial=arming.weapon_values(thing))
    return visit.render(
        "combat/attacks/_weapon.html", {"id": holder_id, "thing": thing, "form": form}
    )


@page(Right.PLAY)
def armor_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    _holding, thing = load_party(visit.campaign).thing(visit, holder_id, item_id, Need.EDIT)
    form = ArmorForm(initial=arming.armor_values(thing))
    return visit.render(
        "combat/attacks/_armor.html", {"id": holder_id, "thing": thing, "form": form}
    )
