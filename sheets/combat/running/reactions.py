from collections.abc import Sequence

from campaigns.journal.differences import Change
from campaigns.scene import Scene
from rules.character import Life, RestKind, Vitals
from rules.concentration import REST_SECONDS
from rules.conditions import Condition
from rules.effects.model import End
from rules.effects.running import ended_by_rest
from rules.phrases import Refusal
from sheets.combat.running.actions import end
from sheets.combat.running.passing import let_pass
from sheets.combat.running.rows import conditions_now
from sheets.core.holdings import Sheet
from sheets.models.effects import RunningEffect
from sheets.models.spells import Concentration


def after_vitals(scene: Scene, sheet: Sheet, vitals: Vitals, damage: int) -> None:
    if vitals.life != Life.CONSCIOUS or Condition.UNCONSCIOUS in conditions_now(sheet):
        for each in sheet.character.running:
            if End.DOWN in each.effect.ends:
                end(scene, each.id)


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    for each in sheet.character.running:
        if ended_by_rest(each.effect, kind):
            end(scene, each.id)
    let_pass(scene, lambda timer: REST_SECONDS[kind] if timer.bearer_id == sheet.id else 0)


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    """An effect cannot come back once the concentration that held it has gone."""
    if not any(change["table"] == "sheets.runningeffect" for change in changes):
        return
    rows = RunningEffect.objects.filter(campaign=scene.campaign, concentration=True)
    held = Concentration.objects.filter(campaign=scene.campaign)
    if rows.exclude(caster__in=held.values("pk")).exists():
        raise Refusal("running.concentration_gone")
