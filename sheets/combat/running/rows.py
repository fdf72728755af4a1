"""Reads running effects, and takes them away."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaigns.scene import Scene
from rules.effects.gathering import label_of
from rules.effects.model import Running
from rules.forms import POLYMORPH
from rules.phrases import Phrase, Value
from sheets.core.facts import running_from
from sheets.core.holdings import Sheet
from sheets.core.monster_names import monster_label
from sheets.core.saving import settle_sheet
from sheets.models import CharacterRow
from sheets.models.effects import RunningEffect


def rows_of(campaign_id: str) -> QuerySet[RunningEffect]:
    rows = RunningEffect.objects.filter(campaign_id=campaign_id).order_by("position", "id")
    return rows.select_related("holder", "combatant__encounter")


def running_of(row: RunningEffect) -> Running:
    return running_from(vars(row))


def conditions_now(sheet: Sheet) -> set[str]:
    """With those that were stored since the sheet was loaded, which only its row has."""
    return {*sheet.derived.conditions, *sheet.record.conditions}


def tell(scene: Scene, row: RunningEffect, code: str, **values: Phrase) -> None:
    """Only the GM hears of a bearer that is hidden."""
    what = label_of(running_of(row).effect)
    if row.combatant:
        said = Phrase(code, name=monster_label(row.combatant), what=what, **values)
        scene.say(said, gm_only=row.combatant.hidden)
    elif row.holder:
        said = Phrase(code, name=row.holder.name, what=what, **values)
        scene.say(said, row.holder.id, gm_only=row.holder.hidden)


def _tell_ends(scene: Scene, ended: Iterable[RunningEffect]) -> None:
    """One line for each effect. Monsters and the hidden stand apart, as others may read of them."""
    alike: dict[tuple[str, bool, bool], tuple[Phrase, dict[str, Value]]] = {}
    for row in ended:
        if bearer := row.combatant or row.holder:
            what = label_of(running_of(row).effect)
            key = (repr(what), bool(row.combatant), bearer.hidden)
            _what, names = alike.setdefault(key, (what, {}))
            names[bearer.id] = monster_label(row.combatant) if row.combatant else bearer.name
    for (_effect, are_monsters, hidden), (what, names) in alike.items():
        said = Phrase("running.ends", name=list(names.values()), what=what)
        scene.say(said, *(() if are_monsters else names), gm_only=hidden)


def remove(scene: Scene, rows: Iterable[RunningEffect]) -> None:
    ended = list(rows)
    if not ended:
        return
    _tell_ends(scene, ended)
    RunningEffect.objects.filter(pk__in=[row.id for row in ended]).delete()
    for row in ended:
        if row.combatant and row.combatant.true_form and row.effect.get("key") == POLYMORPH:
            row.combatant.store({**row.combatant.true_form, "true_form": None})
    # So that an undo brings the beast back with its own wounds.
    if shaped := [row.holder_id for row in ended if row.effect.get("form")]:
        CharacterRow.objects.filter(pk__in=shaped).update(form_wounds=0)
    for holder_id in dict.fromkeys(row.holder_id for row in ended if row.holder_id):
        settle_sheet(scene, holder_id)
