from dataclasses import replace

from django.http.response import HttpResponseBase
from django.shortcuts import redirect

from campaigns import links
from campaigns.access import Need, Right
from campaigns.models import Link
from campaigns.web.fields import Prefilled
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page
from campaigns.web.routes import to
from campaigns.web.shares import share
from campaigns.web.taps import Tap, action
from rules import creation, levelling
from rules.character import Ability, ClassLevel
from rules.classes import all_classes, class_label
from rules.phrases import Phrase, Refusal
from rules.sizes import Size
from rules.species import all_species
from rules.subclasses import all_subclasses
from sheets.character.characters import actions
from sheets.character.characters.current import basics_of, class_of
from sheets.character.characters.forms import CLASS_ROWS, BasicsForm, ClassForm, NewCharacterForm
from sheets.character.characters.scores import METHODS
from sheets.combat.running.rows import remove, rows_of
from sheets.core.editing import read_edits
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.saving import delete_holder
from sheets.core.screens import Screen, SheetScreen, on_sheet

_SUGGESTIONS = {
    "all_species": all_species,
    "all_classes": all_classes,
    "all_subclasses": all_subclasses,
}


@page(Right.JOIN)
def go_to_my_place(visit: Visit) -> HttpResponseBase:
    """Where a link leads."""
    campaign_id = visit.campaign.id
    if not visit.has(Right.ENTER):
        return redirect(to(campaign_id, "invitation"))
    if not visit.has(Right.SEE_PARTY):
        return redirect(to(campaign_id, "sheet", visit.actor.sheet_ids[0]))
    if visit.actor.player_id is None:
        return redirect(to(campaign_id, "party"))
    mine = Screen(visit, load_party(visit.campaign)).mine
    if not mine:
        return redirect(to(campaign_id, "new-character"))
    first = min(mine, key=lambda sheet: (not sheet.takes_part, sheet.row.borrower_id is not None))
    return redirect(to(campaign_id, "sheet", first.id))


@page(Right.ENTER)
def show_sheet(visit: Visit, holder_id: str) -> Page:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    context = {"name": sheet.label, "sees_party": visit.has(Right.SEE_PARTY), **_SUGGESTIONS}
    return Page(
        "character/characters/sheet.html",
        context,
        on_sheet.panels(SheetScreen(visit, party, sheet)),
    )


@page(Right.ENTER)
def basics_form(visit: Visit, holder_id: str) -> HttpResponseBase:
    sheet = open_sheet(visit, holder_id, Need.READ)
    context = {
        "id": sheet.id,
        "can_edit": visit.may(Need.EDIT, sheet.row),
        "basics": Prefilled(BasicsForm, basics_of(sheet)),
        "classes": [
            (one.id, Prefilled(ClassForm, class_of(one))) for one in sheet.character.classes
        ],
    }
    return visit.render("character/characters/_basics.html", context)


@page(Right.PLAY)
def new_character(visit: Visit) -> Page:
    context = {"form": NewCharacterForm(), "methods": METHODS, **_SUGGESTIONS}
    return Page("character/characters/new.html", context)


@action(Right.PLAY, "characters.create")
def create(tap: Tap) -> None:
    data = tap.read(NewCharacterForm)
    classes = [
        creation.class_level(name, data[f"level_{row}"], int(data[f"hit_die_{row}"] or 0))
        for row in CLASS_ROWS
        if (name := data[f"class_{row}"])
    ]
    character = creation.new_character(
        data["name"],
        data["species"],
        classes,
        {ability: data[f"score_{ability}"] for ability in Ability},
        data["max_hp"],
        size=Size(data["size"]) if data["size"] else None,
        speed=data["speed"],
        saves=map(Ability, data["saves"]),
        tough=data["tough"],
        durable=data["durable"],
        powerful_build=data["powerful_build"],
    )
    character = replace(character, heavy_armor_master=data["heavy_armor_master"])
    holder = actions.create_character(tap, character, tap.actor.player_id)
    holder.character.store({"xp": levelling.xp_at(character.level), "choices_settled": {}})
    tap.goes_to = to(tap.campaign.id, "sheet", holder.id)


@action(Right.PLAY, "characters.edit", preview=True)
def edit(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    edits = read_edits(tap, BasicsForm, basics_of(sheet), sheet.label, sheet.id)
    actions.edit_basics(tap, sheet, edits)


@action(Right.PLAY, "characters.add_class")
def add_class(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(ClassForm)
    levels = creation.class_level(data["name"], data["level"], data["hit_die"] or None)
    what = class_label(levels.name)
    tap.say(Phrase("character.class_added", name=sheet.label, what=what), sheet.id)
    actions.add_class(tap, sheet, levels)
    actions.tell_all_that_follows(tap, sheet)


@action(Right.PLAY, "characters.edit_class", preview=True)
def edit_class(tap: Tap, holder_id: str, class_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    levels = _class(sheet, class_id)
    what = [sheet.label, class_label(levels.name)]
    edits = read_edits(tap, ClassForm, class_of(levels), what, sheet.id)
    optional = ("subclass", "spell_ability")
    actions.edit_class(tap, sheet, levels, {k: v for k, v in edits.items() if v or k in optional})
    actions.tell_all_that_follows(tap, sheet)


@action(Right.PLAY, "characters.remove_class")
def remove_class(tap: Tap, holder_id: str, class_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    levels = _class(sheet, class_id)
    what = class_label(levels.name)
    tap.say(Phrase("character.class_removed", name=sheet.label, what=what), sheet.id)
    actions.remove_class(tap, sheet, levels)
    actions.tell_all_that_follows(tap, sheet)


def _class(sheet: Sheet, class_id: str) -> ClassLevel:
    for levels in sheet.character.classes:
        if levels.id == class_id:
            return levels
    raise Refusal("access.gone")


@action(Right.PLAY, "characters.delete")
def delete(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id, Need.OWN)
    tap.say(Phrase("character.deleted", name=sheet.label), sheet.id)
    remove(tap, rows_of(tap.campaign.id).filter(caster=sheet.row).exclude(holder=sheet.row))
    delete_holder(sheet.row)
    tap.goes_to = to(tap.campaign.id, "party")


@page(Right.PLAY)
def show_link(visit: Visit, holder_id: str) -> HttpResponseBase:
    sheet = open_sheet(visit, holder_id, Need.OWN)
    link = Link.objects.filter(campaign=visit.campaign, sheet_id=sheet.id).first()
    context = {"id": sheet.id, "share": link and share(visit.request, link)}
    return visit.render("character/characters/_link.html", context)


@action(Right.PLAY, "characters.make_link")
def make_link(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id, Need.OWN)
    links.sheet_link(tap.campaign.id, sheet.id, tap.actor.player_id or "")
    tap.say(Phrase("character.link_made", name=sheet.label), sheet.id)
