"""Features that force a save by themselves, at the monsters of a fight or at targets unnamed."""

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import attacks, forcing
from rules.abilities import ability_label
from rules.character import Ability
from rules.effects import costs
from rules.effects.model import SLOT
from rules.effects.running import most_of
from rules.phrases import Phrase, Refusal
from rules.spell_slots import pools, slot_label
from sheets.combat.attacks.forcing import Target
from sheets.combat.encounters.choosing import as_listed, in_sight
from sheets.combat.encounters.fights import running_fight
from sheets.combat.spells import effects
from sheets.combat.targets.aiming import aimed_at, resolve
from sheets.combat.targets.forms import ForceForm
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party
from sheets.core.riding import save_costs
from sheets.models.encounters import Combatant
from sheets.things.magic import charges


def _open(seat: Seat, holder_id: str) -> tuple[Sheet, dict[str, Combatant]]:
    party = load_party(seat.campaign)
    sheet, fight = party.sheet(seat, holder_id, Need.EDIT), running_fight(party)
    return sheet, in_sight(seat, fight) if fight else {}


@page(Right.PLAY)
def force_form(visit: Visit, holder_id: str) -> HttpResponse:
    sheet, rows = _open(visit, holder_id)
    force = forcing.force_by_id(sheet.derived, visit.query.get("with", ""))
    effect = force.held.effect
    slots = pools(sheet.character).items() if effect.cost == SLOT else ()
    save = Phrase(
        "spells.against_save", roll=force.test.label, save=ability_label(Ability(effect.save))
    )
    context = {
        "id": sheet.id,
        "force": force,
        "notes": [save, *force.test.explained, *filter(None, [force.cost])],
        "targets": as_listed(rows.values()),
        "slots": [(key, slot_label(key, each)) for key, each in slots if each.left],
    }
    return visit.render("combat/targets/_force.html", context)


@action(Right.PLAY, "targets.force_save")
def force_save(tap: Tap, holder_id: str) -> None:
    sheet, rows = _open(tap, holder_id)
    data, derived = tap.read(ForceForm, ids=rows), sheet.derived
    held = forcing.force_by_id(derived, data["means"]).held
    attacks.check_can_attack(derived)
    save_costs(sheet, costs.pay(derived, held.effect, held.origin_id, data["slot"]))
    level = pools(sheet.character)[data["slot"]].level if held.effect.cost == SLOT else 0
    cast = forcing.as_cast(derived, held, level)
    aimed = aimed_at(tap, rows, data, cast.spell) if rows and not data["targets"] else []
    if (len(aimed) or data["targets"]) > (most := most_of(derived, held, level)):
        raise Refusal("spell.too_many_targets", name=held.label, most=most)
    tap.say(Phrase("rider.forces", name=sheet.label, what=held.label), sheet.id)
    charges.pay_for(tap, sheet, held)
    if not aimed:
        effects.aim(tap, sheet, cast, [Target("")] * data["targets"] if data["targets"] > 1 else [])
        return
    resolve(tap, sheet, cast, aimed, data)
