"""A monster's moves and spells as calls: a multiattack, a breath, a fireball."""

from itertools import cycle
from typing import Any

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from campaigns.wording import word
from rules import monsters, spells, summaries
from rules.bestiary import describing, using
from rules.bestiary.using import Use
from rules.monsters import Monster
from rules.phrases import Phrase, Refusal
from rules.rolls import Edge
from sheets.combat.encounters import fights
from sheets.combat.encounters.calls import actions, forms
from sheets.combat.encounters.calls.asking import caused_by, chosen_sheets, pay_for, usual_choices
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.monster_names import monster_label
from sheets.core.reach import taking_part
from sheets.models.encounters import CallKind, Combatant, DamageDice

Wanted = list[tuple[Sheet, dict[str, Any]]]


@page(Right.RUN)
def move_form(visit: Visit, combatant_id: str) -> HttpResponse:
    row = fights.open_monster(visit, combatant_id)
    monster = fights.monster_from(row)
    use = using.find(monster, visit.query.get("move", ""))
    values = usual_choices(visit, CallKind.DEFENSE if use.strikes else CallKind.SAVE)
    values["edge"] = monsters.attacking_edge(fights.conditions_on(row))
    slots = using.slots_left(monster.whole, row.spent).items() if use.slot else ()
    spell = spells.find(use.id)
    context = {
        "id": row.id,
        "title": f"{word(monster_label(row))}: {word(use.move.label)}",
        "use": use,
        "figures": describing.of_move(use, row.spent),
        "summary": spell and summaries.of_spell(spell),
        "strikes": [(each, describing.of_damage(each.damage)) for each in use.strikes],
        "slots": [(n, spells.level_label(n), left) for n, left in slots if left and n >= use.slot],
        "form": forms.MoveForm(initial=values),
        "sheets": taking_part(visit, load_party(visit.campaign)),
    }
    return visit.render("combat/encounters/calls/_move.html", context)


@action(Right.RUN, "calls.use_move")
def use_move(tap: Tap, combatant_id: str) -> None:
    # Not `open_monster`: the call of a hidden monster is public, only nameless.
    row, data = tap.find(Combatant, combatant_id), tap.read(forms.MoveForm)
    monster = fights.monster_from(row)
    use = using.find(monster, data["move"], data["slot"])
    pay_for(tap, row, use)
    if not use.calls or data["only"] == forms.NOBODY:
        fights.behind_the_screen(tap)
        tap.say(Phrase("monster.uses", name=monster_label(row), what=use.move.label))
        return

    party = load_party(tap.campaign)
    sheets = chosen_sheets(tap, party, data)
    if use.strikes:
        wanted = _attacks(tap, party, row, monster, use, sheets, data)
    else:
        save = actions.of_a_rider(use.move.rider) | caused_by(row, use.move.name, use.move.name_de)
        wanted = [(sheet, save) for sheet in sheets]
    if not wanted:
        raise Refusal("call.no_target")
    common = {"dc_shown": data["dc_shown"], "damage_dice": data["damage_dice"] or DamageDice.APP}
    actions.ask_each(tap, [(sheet, fields | common) for sheet, fields in wanted])


def _attacks(
    tap: Tap,
    party: Party,
    row: Combatant,
    monster: Monster,
    use: Use,
    sheets: list[Sheet],
    data: dict[str, Any],
) -> Wanted:
    """Dealt out in turn among those chosen, but for the ones with an aim of their own."""
    wanted, in_turn = [], cycle(sheets)
    edge = data["edge"] or monsters.attacking_edge(fights.conditions_on(row))
    for place, strike in enumerate(use.strikes):
        aim = data.get(f"aim.{place}")
        if aim == forms.NOBODY:
            continue
        sheet = party.sheet(tap, aim, Need.EDIT) if aim else next(in_turn, None)
        if sheet is None:
            raise Refusal("call.no_target")
        fields = {
            "kind": CallKind.DEFENSE,
            "attacker": row,
            "against": strike.bonus,
            "edge": Edge(edge),
            "ranged": strike.ranged,
            "magical": strike.magical,
            "damage": strike.damage,
            "rider": actions.stored(using.on_a_hit(monster, strike).move.rider),
        }
        wanted.append((sheet, fields | caused_by(row, strike.name, strike.name_de)))
    return wanted
