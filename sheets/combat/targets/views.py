"""A player names targets and learns what came of it, never a monster's figures."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from campaigns.wording import to_json
from rules import attacks, casting, item_spells, spell_rolls
from rules.attacks import Attack
from rules.bestiary import harming
from rules.casting import Cast
from rules.character import Ability
from rules.effects import running
from rules.minions import Source
from rules.phrases import Phrase, Refusal
from sheets.combat.attacks.actions import attack, hit_known
from sheets.combat.encounters.choosing import as_listed, in_sight, last_aim
from sheets.combat.encounters.fights import Fight, require_running
from sheets.combat.encounters.wounds import deal_blows
from sheets.combat.spells import book
from sheets.combat.spells.actions import cast
from sheets.combat.spells.forms import VariantForm
from sheets.combat.targets.aiming import aimed_at, note_landings, resolve, target_of
from sheets.combat.targets.forms import AimForm, TypedForm
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party
from sheets.models.encounters import Combatant

TYPED = "typed"  # in place of a weapon or a spell


def _open(seat: Seat, holder_id: str) -> tuple[Sheet, Fight, dict[str, Combatant]]:
    party = load_party(seat.campaign)
    sheet = party.sheet(seat, holder_id, Need.EDIT)
    fight = require_running(party)
    return sheet, fight, in_sight(seat, fight)


@page(Right.PLAY)
def choose_target(visit: Visit, holder_id: str) -> HttpResponse:
    sheet, _fight, rows = _open(visit, holder_id)
    weapons = {each.key: each for each in attacks.attacks_of(sheet.derived)}
    castable = [*book.spells_of(sheet.id), *item_spells.usable(sheet.derived)]
    spells = {s.id: s for s in castable if s.ready and spell_rolls.is_aimed(sheet.derived, s)}
    labels = {key: each.label for key, each in weapons.items()}
    labels |= {key: each.label for key, each in spells.items()}
    labels[TYPED] = Phrase("aim.typed")
    last = last_aim(visit, sheet.id)
    usual = next((key for key, label in labels.items() if to_json(label) == last.means), None)
    means = key if (key := visit.query.get("with", "")) in labels else usual or next(iter(labels))
    context: dict[str, Any] = {
        "id": sheet.id,
        "means": means,
        "last": last.targets,
        "hit": visit.query.get("hit", ""),
        "labels": labels.items(),
        "targets": as_listed(rows.values()),
    }
    if weapon := weapons.get(means):
        context |= {"weapon": weapon, "questions": _reach_of(weapon)}
    elif means == TYPED:
        dcs = {each.source.id: each.dc.value for each in sheet.derived.casters}
        dc = dcs.get(visit.query.get("caster", ""), casting.usual_dc(sheet.derived))
        form = TypedForm(initial={"dc": dc, "save": Ability.DEX, "type": ""})
        context |= {"form": form, "questions": [Phrase("aim.hit")]}
    else:
        known = spells[means]
        ways = [way for way in casting.ways_to_cast(sheet.derived, known) if way.open]
        question = Phrase("aim.reach_of_spell") if known.spell.attack else Phrase("aim.caught")
        context |= {"ways": ways, "questions": [question], "spell": known.spell}
        context["variants"] = casting.variants_of(sheet.derived, known)
    return visit.render("combat/targets/_choose.html", context)


def _reach_of(weapon: Attack) -> list[Phrase]:
    near = [Phrase("aim.reach", feet=weapon.reach)] if weapon.reach else []
    far = [Phrase("aim.line", feet=weapon.short_range)] if weapon.short_range else []
    return near + far


@action(Right.PLAY, "targets.attack_target")
def attack_target(tap: Tap, holder_id: str) -> None:
    sheet, fight, rows = _open(tap, holder_id)
    data = tap.read(AimForm, ids=rows)
    row = rows.get(data["target"])
    if row is None:
        raise Refusal("aim.no_target")
    tap.require(Need.HELP, row)
    weapon = attacks.attack_by_key(sheet.derived, data["means"])
    names = "".join(each.name for each in sheet.things if each.id == weapon.thing_id)
    target = target_of(row, None, harming.metals_in(names), adjacent=not data["ranged"])
    if data["hit"]:
        result = hit_known(tap, sheet, weapon, target, critical=data["critical"])
    else:
        result = attack(tap, fight.party, sheet, weapon, target)
    if result.damage:
        deal_blows(tap, row, [result.blow], Source.ATTACK, data[f"count.{row.id}"])
    note_landings([(row, result)])


@action(Right.PLAY, "targets.cast_at_targets")
def cast_at_targets(tap: Tap, holder_id: str) -> None:
    cast_at_monsters(tap, holder_id)


def cast_at_monsters(
    tap: Tap, holder_id: str, on: Sequence[Sheet] = (), *, strictly: bool = False
) -> None:
    """Too many targets for its effect are refused if `strictly`, and else only rolled for."""
    sheet, _fight, rows = _open(tap, holder_id)
    data = tap.read(AimForm, ids=rows)
    known = book.castable(sheet, data["means"])
    spent = cast(tap, sheet, known, data["slot"], tap.read(VariantForm)["variant"], on)
    aimed = aimed_at(tap, rows, data, spent.spell)
    if strictly and spent.lasting:
        # A spell that lasts on its caster may still strike monsters.
        strikes = spent.spell.attack or spent.spell.harms
        bearers = (
            0 if strikes and not running.reaches_monsters(spent.lasting.effect) else len(aimed)
        )
        running.check_targets(sheet.derived, spent.lasting, spent.level, len(on), bearers)
    resolve(tap, sheet, spent, aimed, data)


def roll_at_monsters(tap: Tap, holder_id: str, paid: Cast) -> None:
    sheet, _fight, rows = _open(tap, holder_id)
    data = tap.read(AimForm, ids=rows)
    resolve(tap, sheet, paid, aimed_at(tap, rows, data, paid.spell), data)


@action(Right.PLAY, "targets.saving_attack_at_targets")
def saving_attack_at_targets(tap: Tap, holder_id: str) -> None:
    sheet, _fight, rows = _open(tap, holder_id)
    data = tap.read(TypedForm, ids=rows)
    attacks.check_can_attack(sheet.derived)
    made = casting.improvised(
        sheet.derived,
        data["dc"],
        data["save"],
        data["damage"],
        half=data["half"],
        damage_type=data["type"],
    )
    aimed = aimed_at(tap, rows, data, made.spell)
    tap.say(Phrase("aim.made", name=sheet.label, dc=data["dc"]), sheet.id)
    resolve(tap, sheet, made, aimed, data)
