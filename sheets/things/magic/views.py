from dataclasses import replace

from django.http import HttpResponse

from campaigns.access import GM_ID, Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules import catalogue, covers, enchanting, item_spells, stacks
from rules.phrases import Phrase, Refusal
from rules.things import ItemSpell, Thing
from sheets.core.holdings import Holding, Party
from sheets.core.loader import load_party
from sheets.things.inventory import secrets
from sheets.things.inventory.actions import change
from sheets.things.inventory.views import open_item
from sheets.things.magic.forms import CoverForm, GmNoteForm, ItemSpellForm, KeyForm


def _save(tap: Tap, party: Party, holding: Holding, old: Thing, *new: Thing | None) -> None:
    """Nothing is picked up, so no load is a reason to refuse."""
    change(tap, party, holding, old, *new, overrule=True)


@page(Right.PLAY)
def enchant_form(visit: Visit, holder_id: str, item_id: str) -> HttpResponse:
    _holding, thing = load_party(visit.campaign).thing(visit, holder_id, item_id, Need.EDIT)
    offered = catalogue.enchantments_for(thing)
    offered.sort(key=lambda item: ("plus" not in item.traits, word(item.label)))
    context = {
        "id": holder_id,
        "thing": thing,
        "enchantments": offered,
        "spells": [known.spell for known in item_spells.of_thing(thing)],
        "form": ItemSpellForm(),
    }
    return visit.render("things/magic/_enchant.html", context)


@action(Right.PLAY, "magic.enchant")
def enchant(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    key = tap.read(KeyForm)["key"]
    item = next((each for each in catalogue.enchantments_for(thing) if each.key == key), None)
    if item is None:
        raise Refusal("magic.no_such_enchantment", item=thing.label)
    rest, piece = stacks.split(thing, 1)
    new = enchanting.enchanted(piece, item)
    tap.say(Phrase("magic.enchanted", item=thing.label, new=new.label), holding.id)
    _save(tap, party, holding, thing, rest, new)


@action(Right.PLAY, "magic.add_spell")
def add_spell(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    terms = ItemSpell(**tap.read(ItemSpellForm))
    enchanting.check_may_have_magic(thing)
    others = tuple(each for each in thing.spells if each.key != terms.key)
    if len(others) >= item_spells.MOST_SPELLS:
        raise Refusal("holder.list_full", most=item_spells.MOST_SPELLS)
    new = replace(thing, spells=(*others, terms), magical=True)
    *_others, added = item_spells.of_thing(new)
    tap.say(Phrase("magic.spell_added", item=thing.label, spell=added.spell.label), holding.id)
    _save(tap, party, holding, thing, new)


@action(Right.PLAY, "magic.remove_spell")
def remove_spell(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    key = tap.read(KeyForm)["key"]
    gone = next((k.spell for k in item_spells.of_thing(thing) if k.spell.key == key), None)
    if gone is None:
        raise Refusal("access.gone")
    tap.say(Phrase("magic.spell_removed", item=thing.label, spell=gone.label), holding.id)
    kept = tuple(each for each in thing.spells if each.key != key)
    _save(tap, party, holding, thing, replace(thing, spells=kept))


@action(Right.RUN, "magic.cover")
def cover(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    secret = secrets.secret_of(tap, thing)
    if secret.truth:
        raise Refusal("magic.covered_already", item=thing.label)
    new = secrets.covered(tap, thing, tap.read(CoverForm)["cover"], secret.note)
    tap.audience = GM_ID
    tap.say(Phrase("magic.covered", item=thing.label, cover=new.label), holding.id)
    if not holding.row.hidden:
        tap.say(Phrase("magic.seen_before"), holding.id)
    _save(tap, party, holding, thing, new)


@action(Right.RUN, "magic.identify")
def identify(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    secret = secrets.secret_of(tap, thing)
    if secret.truth is None:
        raise Refusal("magic.not_covered", item=thing.label)
    new = secrets.keeping(tap, covers.identified(thing, secret.truth), replace(secret, truth=None))
    tap.say(Phrase("magic.identified", cover=thing.label, item=new.label), holding.id)
    _save(tap, party, holding, thing, *stacks.separate(new))


@action(Right.RUN, "magic.note")
def note(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    secret = secrets.secret_of(tap, thing)
    if edits := tap.edits(GmNoteForm, {"note": secret.note}):
        tap.audience = GM_ID
        tap.say(Phrase("magic.noted", item=thing.label), holding.id)
        _save(tap, party, holding, thing, secrets.keeping(tap, thing, replace(secret, **edits)))
