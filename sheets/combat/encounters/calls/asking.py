"""What the GM's two ways to make a call share: by hand, and from a monster's move."""

from typing import Any

from campaigns.access import Need
from campaigns.scene import Seat
from campaigns.web.taps import Tap
from rules.bestiary import using
from rules.bestiary.using import Use
from rules.phrases import Phrase
from sheets.combat.encounters.calls import forms
from sheets.combat.running.monsters import details_of
from sheets.core.holdings import Party, Sheet
from sheets.core.monster_names import numbered_names
from sheets.core.reach import taking_part
from sheets.models.encounters import Call, Combatant


def usual_choices(seat: Seat, kind: str) -> dict[str, Any]:
    earlier = Call.objects.filter(campaign=seat.campaign, kind=kind).order_by("-batch")
    return dict(earlier.values("dc_shown", "damage_dice").first() or {})


def chosen_sheets(tap: Tap, party: Party, data: dict[str, Any]) -> list[Sheet]:
    if data["only"] == forms.EVERYONE:
        chosen = [sheet.id for sheet in taking_part(tap, party)]
    else:
        chosen = [data["only"]] if data["only"] else data["targets"] or []
    return [party.sheet(tap, pk, Need.EDIT) for pk in dict.fromkeys(chosen)]


def caused_by(row: Combatant, name: str, name_de: str) -> dict[str, str]:
    """The call of a hidden monster has no name."""
    english, german = numbered_names(row)
    named = {"name": f"{english}: {name}", "name_de": f"{german}: {name_de or name}"}
    return {} if row.hidden else named


def pay_for(tap: Tap, row: Combatant, use: Use) -> None:
    """Minions share a row, and each of them has its own uses: those are not counted."""
    if use.limited and not row.minions:
        details, anyway = details_of(row), bool(tap.data.get("anyway"))
        if not using.affords(details, row.spent, use):
            tap.offer(Phrase("monster.anyway"), anyway="on")
        row.store({"spent": using.pay(details, row.spent, use, anyway=anyway)})
