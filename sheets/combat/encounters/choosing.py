"""Asking whom an effect is for, and reading the answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.access import Need
from campaigns.history.reading import newest
from campaigns.models import Entry
from campaigns.scene import Seat
from campaigns.web.taps import Tap
from rules.effects import running
from rules.effects.applying import Held
from rules.effects.costs import numbers_for
from rules.effects.describing import changes_described
from rules.effects.model import Reach
from rules.phrases import Phrase, Refusal
from rules.spells import HIGHEST_SPELL_LEVEL, Spell
from sheets.combat.encounters.fights import Fight, health_of, running_fight
from sheets.core.holdings import Party, Sheet
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant
from sheets.vitals.health.aid import patients_for

# From here on, `most` only says "whoever is in the area".
_UNCOUNTED = 20
_AIMING = ("targets.attack_target", "targets.cast_at_targets", "spells.cast", "spells.roll")
_REMEMBERED = 200  # revisions: some rounds of a large fight


def companions_chosen(tap: Tap, party: Party, name: str = "on") -> list[Sheet]:
    return [party.sheet(tap, pk, Need.HELP) for pk in dict.fromkeys(tap.data.getlist(name))]


def in_sight(seat: Seat, fight: Fight) -> dict[str, Combatant]:
    """The monsters that this player can see standing."""
    rows = [row for row in fight.order if not row.holder_id and seat.may(Need.HELP, row)]
    return {row.id: row for row in rows if not health_of(row).defeated}


def opponents_of(seat: Seat, party: Party) -> list[Combatant]:
    fight = running_fight(party)
    return list(in_sight(seat, fight).values()) if fight else []


def as_listed(rows: Iterable[Combatant]) -> list[tuple[str, Phrase, int]]:
    """For a list of targets: each monster's id, its name and how many of its minions stand."""
    return [(row.id, monster_label(row), health_of(row).standing) for row in rows]


def opponents_named(tap: Tap) -> list[str]:
    fields = (name for name in tap.data if name.startswith("count."))
    return [name for name in fields if str(tap.data[name]).strip("0 ")]


def opponents_chosen(tap: Tap, party: Party) -> list[Combatant]:
    """A group of minions counts as one."""
    named = opponents_named(tap)
    rows = {f"count.{row.id}": row for row in opponents_of(tap, party)} if named else {}
    if not rows.keys() >= set(named):
        raise Refusal("aim.no_target")
    for name in named:
        tap.require(Need.HELP, rows[name])
    return [rows[name] for name in named]


@dataclass(frozen=True)
class Aim:
    means: object = None  # the label of the weapon or spell, as the history stores it
    targets: tuple[str, ...] = ()


def last_aim(seat: Seat, holder_id: str) -> Aim:
    """From the history, so that remembering it stands in no undo's way."""
    entries = newest(seat.actor, _REMEMBERED).filter(undone_by=None, kind__in=_AIMING)
    for entry in entries.filter(Entry.about(holder_id)):
        if targets := tuple(pk for table, pk, _need in entry.checks if table == "sheets.combatant"):
            said = entry.lines[0]["phrase"]["values"]
            return Aim(said.get("weapon") or said.get("spell"), targets)
    return Aim()


def _opponents(seat: Seat, sheet: Sheet, rows: Sequence[Combatant]) -> dict[str, Any]:
    last = last_aim(seat, sheet.id).targets if rows else ()
    return {
        "opponents": as_listed(rows),
        "last": last if len(last) == 1 else (),
    }


def choices_for(
    seat: Seat,
    party: Party,
    sheet: Sheet,
    variants: Sequence[Held],
    slot: int,
    *,
    helps: bool,
    spell: Spell | None = None,
) -> dict[str, Any]:
    """For `_variants.html` and `_targets.html`. A spell that `helps` asks for patients itself."""
    strikes = bool(spell and (spell.attack or (spell.harms and spell.save)))
    if not variants:
        aims = (
            bool(strikes or (spell and (spell.save or spell.harms)))
            and not helps
            and seat.may(Need.EDIT, sheet.row)
        )
        return _opponents(seat, sheet, opponents_of(seat, party) if aims else [])
    derived, first = sheet.derived, variants[0]
    asks = not helps and seat.may(Need.EDIT, sheet.row)
    for_companions = asks and any(running.reaches_companions(v.effect) for v in variants)
    for_monsters = asks and (strikes or any(running.reaches_monsters(v.effect) for v in variants))
    opponents = opponents_of(seat, party) if for_monsters else []
    most = running.most_of(derived, first, slot)
    at_best = running.most_of(derived, first, HIGHEST_SPELL_LEVEL) if slot else most
    numbers = numbers_for(derived, first, slot=slot)
    changes = first.effect.changes if len(variants) == 1 else ()
    return {
        "variants": variants,
        "does": changes_described(changes, numbers),
        "willing": first.effect.reach != Reach.MONSTERS,
        "companions": patients_for(seat, party) if for_companions else [],
        **_opponents(seat, sheet, opponents),
        "most": most if most < _UNCOUNTED and first.effect.reach != Reach.SELF else 0,
        "grows": at_best > most,
        "single": at_best == 1 and not opponents,
    }
