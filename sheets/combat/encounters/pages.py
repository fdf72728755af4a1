"""The GM's page, its dialogs and the overkill calculator."""

from itertools import zip_longest
from typing import Any

from django.http import HttpResponse

from campaigns.access import Right
from campaigns.scene import Seat
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from campaigns.wording import word
from rules import monsters
from rules.minions import strike_minions
from rules.monsters import Monster
from rules.phrases import Refusal, named
from rules.search import fold
from sheets.combat.encounters import details, forms
from sheets.combat.encounters.calls.panels import answers
from sheets.combat.encounters.card import card_of
from sheets.combat.encounters.fights import (
    health_of,
    load_fight,
    monster_from,
    open_monster,
    title_of,
)
from sheets.combat.encounters.panels import tracker_context
from sheets.combat.encounters.rewards import worth_of
from sheets.core.loader import load_party
from sheets.core.monster_names import monster_label
from sheets.core.reach import taking_part
from sheets.core.screens import Screen
from sheets.models.encounters import Combatant, Encounter, SavedMonster
from sheets.vitals.downed.panels import party_calls

MOST_FOUND = 30


@page(Right.RUN)
def show_encounters(visit: Visit) -> Page:
    screen = Screen(visit, load_party(visit.campaign))
    known = Encounter.objects.filter(campaign=visit.campaign)
    encounters = list(known.order_by("-running", "-position", "id"))
    chosen = [each for each in encounters if each.id == visit.query.get("e")] or encounters
    shown = chosen[0] if chosen else None
    listed = [(each.id, title_of(each), each.running, each is shown) for each in encounters]
    fight = Panel("combat/encounters/_encounter.html", _encounter(screen, shown) if shown else {})
    side = (answers(screen), Panel("combat/encounters/_list.html", {"encounters": listed}))
    panels = {"main": [party_calls(screen), fight], "side": list(filter(None, side))}
    return Page("combat/encounters/encounters.html", {}, panels)


def _encounter(screen: Screen, encounter: Encounter) -> dict[str, Any]:
    fight = load_fight(encounter, screen.party)
    there = {row.holder_id for row in fight.rows.values()}
    sheets = taking_part(screen.visit, screen.party)
    return {
        **tracker_context(screen, fight),
        "id": encounter.id,
        "title": title_of(encounter),
        "running": encounter.running,
        "outside": [(sheet.id, sheet.label) for sheet in sheets if sheet.id not in there],
        "nobody_chosen": not any(there),
        "xp": worth_of(fight),
        "milestones": screen.party.campaign.milestones,
        "levels": sorted(s.derived.level for s in sheets if s.id in there or not any(there)),
    }


def saved_monsters(seat: Seat) -> dict[str, Monster]:
    rows = SavedMonster.objects.filter(campaign=seat.campaign).order_by("name", "id")
    return {row.id: monster_from(row) for row in rows}


def find_monster(seat: Seat, key: str) -> Monster:
    return monsters.catalogue().get(key) or monster_from(seat.find(SavedMonster, key))


def _found(visit: Visit, encounter_id: str) -> dict[str, Any]:
    query, own = visit.searched, saved_monsters(visit)
    found = monsters.search(query, own.values())
    if not query:
        found.sort(key=lambda each: (each.key not in own, fold(word(each.label))))
    return {
        "id": visit.find(Encounter, encounter_id).id,
        "query": query,
        "results": [(monster, monster.key in own) for monster in found[:MOST_FOUND]],
    }


@page(Right.RUN)
def monster_search(visit: Visit, encounter_id: str) -> HttpResponse:
    context = {**_found(visit, encounter_id), "form": forms.CountForm()}
    return visit.render("combat/encounters/_search.html", context)


@page(Right.RUN)
def monster_results(visit: Visit, encounter_id: str) -> HttpResponse:
    return visit.render("combat/encounters/_results.html", _found(visit, encounter_id))


@page(Right.RUN)
def new_monster(visit: Visit, encounter_id: str) -> HttpResponse:
    """Blank, or filled in from the monster that it is `like`."""
    key = visit.query.get("like", "")
    like = find_monster(visit, key) if key else None
    values = forms.monster_values(like) if like else {"name": visit.searched}
    attacks = like.attacks if like else ()
    slots = zip_longest(range(min(max(4, len(attacks) + 1), forms.MOST_ATTACKS)), attacks)
    context = {
        "id": visit.find(Encounter, encounter_id).id,
        "form": forms.MonsterForm(initial=values),
        "attacks": [
            forms.NamedStrikeForm(prefix=f"a{slot}", initial=forms.strike_values(strike))
            for slot, strike in slots
        ],
        **details.forms_for(like),
        "saved": key if key not in monsters.catalogue() else "",
    }
    return visit.render("combat/encounters/_new_monster.html", context)


def editable(row: Combatant) -> dict[str, Any]:
    values = {name: getattr(row, name) for name in forms.CombatantForm.base_fields}
    return values | {"name": word(named(row.name, row.name_de))}


@page(Right.RUN)
def show_monster(visit: Visit, combatant_id: str) -> HttpResponse:
    row = open_monster(visit, combatant_id)
    health = health_of(row)
    context = {
        "id": row.id,
        "label": monster_label(row),
        "ac": row.ac,
        "health": health,
        "card": card_of(row),
        "harm": forms.HarmForm(initial={"in_reach": 1, "type": ""}),
        "form": forms.CombatantForm(initial=editable(row)),
    }
    if visit.query.get("part") == "spells":
        return visit.render("combat/encounters/_casting.html", context)
    return visit.render("combat/encounters/_monster.html", context)


@page(Right.ENTER)
def overkill(visit: Visit) -> Page:
    return Page("combat/encounters/overkill.html", {"form": forms.OverkillForm()})


@page(Right.ENTER)
def overkill_chain(visit: Visit) -> HttpResponse:
    context: dict[str, Any] = {}
    if all(visit.query.get(name) for name in ("hp", "amount", "in_reach")):
        try:
            data = read_form(forms.OverkillForm(visit.query), Feedback())
            kills = strike_minions(data["hp"], data["amount"], data["source"], data["in_reach"])
            context["lines"] = [kills.told]
        except Refusal as refusal:
            context["problem"] = refusal.phrase
    return visit.render("frame/_preview.html", context)
