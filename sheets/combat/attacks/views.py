from typing import Any

from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.taps import Tap, action
from rules import attacks
from rules.phrases import Phrase, Refusal
from rules.turn_options import attack_key
from sheets.combat.attacks import actions, arming
from sheets.combat.attacks.forms import ArmorForm, AttackForm, ChosenAttack, WeaponForm
from sheets.core.editing import read_edits
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.saving import add_rows
from sheets.core.turn_costs import cost_given, give_cost
from sheets.models import AttackRow
from sheets.things.inventory.actions import change, fitting_size
from sheets.things.inventory.placing import ways_out
from sheets.things.inventory.views import open_item


def open_own_attack(seat: Seat, holder_id: str, attack_id: str) -> tuple[Sheet, AttackRow]:
    sheet, row = open_sheet(seat, holder_id), seat.find(AttackRow, attack_id)
    if row.holder_id != sheet.id:
        raise Refusal("access.gone")
    return sheet, row


def values_of(sheet: Sheet, row: AttackRow) -> dict[str, Any]:
    return vars(row) | {"takes": cost_given(sheet, attack_key(row.name)) or ""}


@action(Right.PLAY, "attacks.attack")
def attack(tap: Tap, holder_id: str) -> None:
    party = load_party(tap.campaign)
    sheet = party.sheet(tap, holder_id, Need.EDIT)
    chosen = attacks.attack_by_key(sheet.derived, tap.read(ChosenAttack)["attack"])
    actions.attack(tap, party, sheet, chosen)


@action(Right.PLAY, "attacks.roll_damage")
def roll_damage(tap: Tap, holder_id: str) -> None:
    """After an attack that was rolled at the table, so it uses no ammunition."""
    sheet, data = open_sheet(tap, holder_id), tap.read(ChosenAttack)
    chosen = attacks.attack_by_key(sheet.derived, data["attack"])
    attacks.check_can_attack(sheet.derived)
    if chosen.damage is None:
        raise Refusal("attacks.no_damage", weapon=chosen.label)
    tap.say(Phrase("attacks.damage_of", name=sheet.label, weapon=chosen.label), sheet.id)
    actions.deal_with(tap, sheet, "damage", actions.weapon(chosen.key), critical=data["critical"])


@action(Right.PLAY, "attacks.add")
def add(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), dict(tap.read(AttackForm))
    tap.say(Phrase("attacks.added", name=sheet.label, attack=data["name"]), sheet.id)
    give_cost(sheet, attack_key(data["name"]), data.pop("takes") or None)
    add_rows(sheet.row, AttackRow, [data])


@action(Right.PLAY, "attacks.edit")
def edit(tap: Tap, holder_id: str, attack_id: str) -> None:
    sheet, row = open_own_attack(tap, holder_id, attack_id)
    values, former = values_of(sheet, row), attack_key(row.name)
    edits = read_edits(tap, AttackForm, values, [sheet.label, row.name], sheet.id)
    takes = edits.pop("takes", values["takes"]) or None
    give_cost(sheet, attack_key(edits.get("name", row.name)), takes, former=former)
    row.store(edits)


@action(Right.PLAY, "attacks.remove")
def remove(tap: Tap, holder_id: str, attack_id: str) -> None:
    sheet, row = open_own_attack(tap, holder_id, attack_id)
    tap.say(Phrase("attacks.removed", name=sheet.label, attack=row.name), sheet.id)
    give_cost(sheet, attack_key(row.name), None)
    row.delete()


@action(Right.PLAY, "attacks.edit_weapon")
def edit_weapon(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    if not arming.can_be_weapon(thing):
        raise Refusal("attacks.not_made_up", item=thing.label)
    if thing.weapon:
        what = [holding.label, thing.label]
        edits = read_edits(tap, WeaponForm, arming.weapon_values(thing), what, holding.id)
    else:
        edits = tap.read(WeaponForm)
        tap.say(Phrase("attacks.now_weapon", name=holding.label, item=thing.label), holding.id)
    with ways_out(tap, pile=False) as overrule:
        change(tap, party, holding, thing, arming.as_weapon(thing, edits), overrule=overrule)


@action(Right.PLAY, "attacks.edit_armor")
def edit_armor(tap: Tap, holder_id: str, item_id: str) -> None:
    party, holding, thing = open_item(tap, holder_id, item_id)
    if not arming.can_be_armor(thing):
        raise Refusal("attacks.not_made_up", item=thing.label)
    if thing.armor:
        what = [holding.label, thing.label]
        edits = read_edits(tap, ArmorForm, arming.armor_values(thing), what, holding.id)
    else:
        edits = tap.read(ArmorForm)
        tap.say(Phrase("attacks.now_armor", name=holding.label, item=thing.label), holding.id)
    new = arming.as_armor(thing, edits, fitting_size(holding))
    with ways_out(tap, pile=False) as overrule:
        change(tap, party, holding, thing, new, overrule=overrule)
