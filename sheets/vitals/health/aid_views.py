"""The address names the patient; the form names who helps, and with what."""

from django.http import HttpResponse

from campaigns import access
from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import checks
from rules.aid import kit_among, slots_left
from rules.casting import Way
from rules.character import Ability, Life
from rules.feature_effects import LAY_ON_HANDS
from rules.features import counter_of
from rules.phrases import Phrase, Refusal
from rules.spell_slots import slot_label
from rules.things import walk
from sheets.core import reach
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.vitals.health import aid
from sheets.vitals.health.forms import HealerForm, HealingForm, PotionForm


@page(Right.PLAY)
def show_aid(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    patient = party.sheet(visit, holder_id, Need.HELP)
    healers = _healers(visit, party)
    wanted = visit.query.get("healer") or patient.id
    healer = next((each for each in healers if each.id == wanted), healers[0] if healers else None)
    owners = {each.id: each for each in (healer, patient, party.pile) if each}
    context = {
        "id": patient.id,
        "name": patient.label,
        "vitals": patient.character.vitals,
        "hit_points": patient.derived.hit_points,
        "healer": healer,
        "healers": healers,
        "potions": [
            (owner, thing)
            for owner in owners.values()
            if visit.may(Need.TAKE, owner.row) and aid.can_give_potions(visit, party)
            for thing in walk(owner.things)
            if thing.healing and thing.uses != 0
        ],
    }
    return visit.render("vitals/health/_aid.html", context | (_means_of(healer) if healer else {}))


def _healers(visit: Visit, party: Party) -> list[Sheet]:
    """Those who are on their feet, the player's own first."""
    sheets = party.sheets(visit, Need.EDIT)
    able = [each for each in sheets if each.character.vitals.life == Life.CONSCIOUS]
    return sorted(able, key=lambda s: (not access.plays(visit.actor, s.row), not s.takes_part))


def _means_of(healer: Sheet) -> dict[str, object]:
    derived = healer.derived
    spells: list[tuple[str, Phrase, list[tuple[Way, str]]]] = []
    aid.for_healing(healer, spells)
    return {
        "spells": spells,
        "slots": [
            (key, slot_label(key, pool), pool.left) for key, pool in slots_left(derived).items()
        ],
        "hands": counter_of(derived, LAY_ON_HANDS),
        "kit": kit_among(healer.things),
        "checks": [(a, checks.medicine_check(derived, a)) for a in checks.MEDICINE_ABILITIES],
    }


def _open(tap: Tap, holder_id: str) -> tuple[Party, Sheet, Sheet]:
    """The party, the healer and the patient."""
    party = load_party(tap.campaign)
    patient = party.sheet(tap, holder_id, Need.HELP)
    return party, party.sheet(tap, tap.read(HealerForm)["healer"], Need.EDIT), patient


@action(Right.PLAY, "health.heal")
def heal(tap: Tap, holder_id: str) -> None:
    _party, healer, patient = _open(tap, holder_id)
    text = tap.read(HealingForm)["healing"]
    aid.heal_by_spell(tap, healer, patient, text, tap.read(HealerForm)["slot"])


@action(Right.PLAY, "health.potion")
def potion(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    patient = party.sheet(tap, holder_id, Need.HELP)
    data = tap.read(PotionForm)
    holding, thing = reach.open_thing(tap, party, data["holder"], data["item"], Need.TAKE)
    if not aid.can_give_potions(tap, party):
        raise Refusal("health.no_hand")
    aid.give_potion(tap, party, holding, thing, patient)


@action(Right.PLAY, "health.treat")
def treat(tap: Tap, holder_id: str) -> None:
    party, healer, patient = _open(tap, holder_id)
    ability = tap.read(HealerForm)["ability"]
    aid.treat(tap, party, healer, patient, Ability(ability) if ability else None)


@action(Right.PLAY, "health.examine")
def examine(tap: Tap, holder_id: str) -> None:
    aid.examine(tap, *_open(tap, holder_id)[1:])


@action(Right.PLAY, "health.lesser")
def lesser(tap: Tap, holder_id: str) -> None:
    aid.lesser_restoration(tap, *_open(tap, holder_id)[1:], tap.read(HealerForm)["slot"])


@action(Right.PLAY, "health.greater")
def greater(tap: Tap, holder_id: str) -> None:
    aid.greater_restoration(tap, *_open(tap, holder_id)[1:], tap.read(HealerForm)["slot"])
