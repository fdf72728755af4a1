"""What runs on someone: what it does, from whom it is, and the buttons that end it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from rules import preserving, summaries
from rules.effects import running
from rules.effects.describing import changes_described
from rules.effects.model import SLOT, Mode
from rules.forms import POLYMORPH
from rules.phrases import Phrase
from rules.spell_slots import pools, slot_label
from sheets.combat.encounters.choosing import choices_for
from sheets.combat.encounters.fights import open_monster
from sheets.combat.running.monsters import chips_on_monster
from sheets.combat.running.rows import rows_of, running_of
from sheets.combat.spells.concentration import held_by
from sheets.combat.starting import sharing
from sheets.combat.starting.forms import ImposeForm
from sheets.combat.starting.views import may_end_for_everyone, startable
from sheets.core.chips import CONCENTRATION, StatusChip, chips_on
from sheets.core.loader import load_party, open_sheet
from sheets.core.monster_names import monster_label
from sheets.models import Holder
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Combatant


@dataclass(frozen=True)
class EffectCard:
    chip: StatusChip
    does: Sequence[Phrase] = ()
    rules: Sequence[Phrase] = ()  # of the conditions that it stands for
    source: str = ""
    others: Sequence[Phrase | str] = ()  # who else bears it
    runs: bool = False
    needs_concentration: bool = False
    can_end: bool = False
    can_end_for_all: bool = False
    can_turn: bool = False  # the GM chooses the beast of a monster under Polymorph


@page(Right.ENTER)
def show(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id, Need.READ)
    rows = list(rows_of(visit.campaign.id).select_related("caster"))
    chips = chips_on(sheet, held_by(sheet))
    cards = list(_cards(visit, sheet.row, chips, rows))
    context = {"id": sheet.id, "name": sheet.label, "cards": cards}
    return visit.render("combat/starting/_effects.html", context)


@page(Right.SEE_PARTY)
def show_on_monster(visit: Visit, combatant_id: str) -> HttpResponse:
    monster = open_monster(visit, combatant_id, Need.READ)
    rows = list(rows_of(visit.campaign.id).select_related("caster"))
    chips = chips_on_monster(monster, [running_of(r) for r in rows if r.combatant_id == monster.id])
    context = {
        "monster_id": monster.id,
        "name": monster_label(monster),
        "cards": list(_cards(visit, monster, chips, rows)),
        "form": visit.has(Right.RUN) and "only" not in visit.query and ImposeForm(),
    }
    return visit.render("combat/starting/_effects.html", context)


def _cards(
    visit: Visit,
    bearer: Holder | Combatant,
    chips: Sequence[StatusChip],
    rows: Sequence[RunningEffect],
) -> Iterator[EffectCard]:
    by_id, can_edit = {row.id: row for row in rows}, visit.may(Need.EDIT, bearer)
    for chip in [each for each in chips if each.key == visit.query.get("only")] or chips:
        if chip.key in by_id:
            yield _card(visit, chip, by_id[chip.key], rows, can_edit=can_edit)
        elif chip.key == CONCENTRATION:
            held_up = [row for row in rows if row.concentration and row.caster_id == bearer.id]
            yield EffectCard(chip, others=_bearers(visit, held_up), can_end=can_edit)
        else:
            by_hand = isinstance(bearer, Holder) and chip.key in bearer.character.conditions
            yield EffectCard(
                chip, rules=[summaries.of_condition(chip.key)], can_end=can_edit and by_hand
            )


def _card(
    visit: Visit,
    chip: StatusChip,
    row: RunningEffect,
    rows: Sequence[RunningEffect],
    *,
    can_edit: bool,
) -> EffectCard:
    effect, monster = running_of(row).effect, row.combatant
    others = _bearers(visit, [each for each in rows if each.group == row.group and each != row])
    as_caster = may_end_for_everyone(visit, row)
    changes = [c for c in effect.changes if c.mode != Mode.GRANT or chip.label.code == "named"]
    return EffectCard(
        chip,
        does=changes_described(changes),
        rules=[summaries.of_condition(each) for each in running.imposed_by(effect)],
        source=row.caster.name if row.caster and visit.may(Need.READ, row.caster) else row.source,
        others=others,
        runs=True,
        needs_concentration=row.concentration,
        can_turn=can_edit and effect.key == POLYMORPH and bool(monster and not monster.minions),
        can_end=can_edit or as_caster,
        can_end_for_all=as_caster and bool(others or (row.concentration and row.combatant_id)),
    )


def _bearers(visit: Visit, rows: Sequence[RunningEffect]) -> list[Phrase | str]:
    """Those whom this reader may know of."""
    bearers = (row.holder or row.combatant for row in rows)
    return [
        each.name if isinstance(each, Holder) else monster_label(each)
        for each in bearers
        if each and visit.may(Need.READ, each)
    ]


@page(Right.PLAY)
def start_form(visit: Visit, holder_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.EDIT)
    held = startable(sheet, visit.query.get("key", ""))
    if held.effect.key == preserving.KEY:
        return sharing.dialog(visit, party, sheet, held)
    slots = pools(sheet.character) if held.effect.cost == SLOT else {}
    left = {key: each for key, each in slots.items() if each.left}
    lowest = min((each.level for each in left.values()), default=0)
    context = {
        **choices_for(visit, party, sheet, [held], lowest, helps=False),
        "id": sheet.id,
        "held": held,
        "slots": [(key, slot_label(key, each)) for key, each in left.items()],
        "for_others": True,
    }
    return visit.render("combat/starting/_start.html", context)
