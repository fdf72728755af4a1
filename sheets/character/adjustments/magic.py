"""Adjustments that travel with an item, and attunement."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import enchanting, stacks, wearing
from rules.adjustments import described
from rules.effects import describing
from rules.effects.gathering import effects_of_thing
from rules.phrases import Phrase, Refusal
from rules.things import Boon, Thing
from sheets.character.abilities.forms import SwitchForm
from sheets.character.adjustments.forms import BoonForm, MagicForm
from sheets.character.characters.actions import tell_changes
from sheets.core.editing import read_edits
from sheets.core.holdings import Holding, Party, Sheet
from sheets.core.loader import load_party
from sheets.things.inventory.actions import change
from sheets.things.inventory.views import open_item

MOST_BOONS = 20


def described_boon(boon: Boon) -> Phrase:
    return described(boon.target, boon.effect, boon.amount)


def described_effects(thing: Thing) -> list[Phrase]:
    return [line for each in effects_of_thing(thing) for line in describing.described(each)]


def _magic_of(thing: Thing) -> dict[str, Any]:
    return {"needs_attunement": thing.needs_attunement, "bonus": thing.bonus}


def _open(tap: Tap, holder_id: str, item_id: str) -> tuple[Party, Holding, Thing]:
    party, holding, thing = open_item(tap, holder_id, item_id)
    enchanting.check_may_have_magic(thing)
    return party, holding, thing


def _save(tap: Tap, party: Party, holding: Holding, old: Thing, *new: Thing | None) -> None:
    settled = [each and wearing.settled(each) for each in new]
    # Nothing is picked up, so no load is a reason to refuse.
    change(tap, party, holding, old, *settled, overrule=True)
    if isinstance(holding, Sheet):
        tell_changes(tap, holding)


@page(Right.PLAY)
def show_magic(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    holding, thing = load_party(visit.campaign).thing(visit, holder_id, item_id, Need.EDIT)
    context = {
        "id": holder_id,
        "thing": thing,
        "on_a_character": isinstance(holding, Sheet),
        "wearable": wearing.wearable(thing),
        "boons": [(boon, described_boon(boon)) for boon in thing.boons],
        "magic": MagicForm(initial=_magic_of(thing)),
        "sentences": described_effects(thing),
    }
    return visit.render("character/adjustments/_magic.html", context)


@action(Right.PLAY, "adjustments.add_boon")
def add_boon(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = _open(tap, holder_id, item_id)
    boon = Boon(**tap.read(BoonForm))
    if len(thing.boons) >= MOST_BOONS:
        raise Refusal("holder.list_full", most=MOST_BOONS)
    tap.say(Phrase("adjust.boon_added", item=thing.label, change=described_boon(boon)), holding.id)
    _save(tap, party, holding, thing, replace(thing, boons=(*thing.boons, boon)))


@action(Right.PLAY, "adjustments.remove_boon")
def remove_boon(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = _open(tap, holder_id, item_id)
    boon, boons = Boon(**tap.read(BoonForm)), list(thing.boons)
    if boon not in boons:
        raise Refusal("access.gone")
    boons.remove(boon)
    said = Phrase("adjust.boon_removed", item=thing.label, change=described_boon(boon))
    tap.say(said, holding.id)
    _save(tap, party, holding, thing, replace(thing, boons=tuple(boons)))


@action(Right.PLAY, "adjustments.edit_magic")
def edit_magic(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = _open(tap, holder_id, item_id)
    edits = read_edits(tap, MagicForm, _magic_of(thing), thing.label, holding.id)
    _save(tap, party, holding, thing, replace(thing, **edits))


@action(Right.PLAY, "adjustments.attune")
def attune(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = _open(tap, holder_id, item_id)
    on = tap.read(SwitchForm)["on"]
    if not isinstance(holding, Sheet):
        raise Refusal("adjust.nobody_attunes", item=thing.label)
    if on == thing.attuned:
        return
    if on:
        wearing.check_attune(thing, holding.things)
    code = "adjust.attuned" if on else "adjust.unattuned"
    tap.say(Phrase(code, name=holding.label, item=thing.label), holding.id)
    rest, piece = stacks.split(thing, 1)
    _save(tap, party, holding, thing, rest, replace(piece, attuned=on))
