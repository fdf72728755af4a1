"""Polymorph on a monster: the GM gives it a beast's stat block, until the spell ends."""

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules import shapes
from rules.beasts import Beast, beast_of
from rules.forms import POLYMORPH
from rules.phrases import Phrase, Refusal
from sheets.character.shapes.views import BeastForm, found
from sheets.combat.encounters.fights import open_monster, stat_fields
from sheets.combat.running.monsters import on_monsters, origin_of, true_details_of
from sheets.combat.running.rows import rows_of
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant


def _open_to(row: Combatant) -> list[Beast]:
    """A group of minions has no one body to change."""
    if row.minions or all(each.effect.key != POLYMORPH for each in on_monsters([row])[row.id]):
        raise Refusal("shape.none", name=monster_label(row))
    return shapes.open_to_a_monster(true_details_of(row).challenge)


def _own_body(row: Combatant) -> dict[str, object]:
    now = {name: getattr(row, name) for name in Combatant.BODY}
    return row.true_form or {**now, "origin": origin_of(row)}


@page(Right.RUN)
def choose(visit: Visit, combatant_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results."""
    row = open_monster(visit, combatant_id)
    context = {"monster_id": row.id, "at": row.origin, "beasts": found(visit, _open_to(row))}
    template = "_beasts" if "q" in visit.query else "_choose"
    return visit.render(f"character/shapes/{template}.html", context)


@action(Right.RUN, "shapes.turn_monster")
def turn(tap: Tap, combatant_id: str) -> None:
    row, beast = open_monster(tap, combatant_id), beast_of(tap.read(BeastForm)["beast"])
    tap.acts_on(row.origin)
    if beast not in _open_to(row):
        raise Refusal("shape.not_open", beast=beast.label)
    tap.say(Phrase("shape.taken", name=monster_label(row), beast=beast.label), gm_only=row.hidden)
    figures = {**stat_fields(beast.monster), "origin": beast.key, "wounds": 0}
    row.store({"true_form": _own_body(row), **{name: figures[name] for name in Combatant.BODY}})
    names = {"name": beast.monster.name, "name_de": beast.monster.name_de}
    for each in rows_of(tap.campaign.id).filter(combatant=row, effect__key=POLYMORPH):
        each.store({"effect": {**each.effect, **names}})
