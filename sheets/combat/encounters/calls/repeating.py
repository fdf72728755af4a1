"""Saves that a victim repeats as each of their turns ends, as against a ghoul's paralysis.

The call for one has a rider that `repeats` and imposes nothing.
"""

from collections.abc import Iterator
from typing import Any

from campaigns.models import NAME_LENGTH
from campaigns.scene import Scene
from rules.effects.running import imposed_by
from sheets.combat.running.rows import remove, rows_of
from sheets.core.holdings import Sheet
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Call, CallKind, CallState

_AGAIN = {"repeats": True}
_KEPT = ("kind", "test", "against", "name", "name_de", "dc_shown")


def due(scene: Scene, sheet: Sheet) -> Iterator[dict[str, Any]]:
    """The fields of a call for each cause that still holds them, unless one is waiting."""
    if sheet.is_dead or not any(imposed_by(each.effect) for each in sheet.character.running):
        return
    saves = Call.objects.filter(holder=sheet.row, kind=CallKind.SAVE).exclude(name="")
    newest = {each.name: each for each in saves.order_by("batch") if each.rider.get("repeats")}
    for call in newest.values():
        if call.state != CallState.ASKED and _brought_by(scene, call):
            yield {name: getattr(call, name) for name in _KEPT} | {"rider": _AGAIN}


def shake_off(scene: Scene, call: Call) -> None:
    """After a save that was made. Resisting a fresh bite does not end the last one's poison."""
    if call.rider == _AGAIN:
        remove(scene, _brought_by(scene, call))


def _brought_by(scene: Scene, call: Call) -> list[RunningEffect]:
    sources = [each[:NAME_LENGTH] for each in (call.name, call.name_de) if each]
    rows = rows_of(scene.campaign.id).filter(holder_id=call.holder_id, caster=None)
    return list(rows.filter(source__in=sources))
