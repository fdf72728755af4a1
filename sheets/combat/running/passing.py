"""The one place where time passes for effects and concentration."""

from collections.abc import Callable

from campaigns.scene import Scene
from rules.effects.running import Timer
from sheets.combat.running.concentration import end_that_of
from sheets.combat.running.rows import remove, rows_of
from sheets.core.holdings import Sheet
from sheets.models import Item
from sheets.models.effects import RunningEffect
from sheets.models.spells import Concentration


def let_pass(scene: Scene, seconds: int | Callable[[Timer], int]) -> None:
    """The same for all, or as many as the function says for each."""

    def runs_out(row: Concentration | RunningEffect, caster_id: str | None, bearer_id: str) -> bool:
        timer = Timer(caster_id, bearer_id, row.seconds_left)
        left = timer.left - (seconds(timer) if callable(seconds) else seconds)
        if left > 0:
            row.store({"seconds_left": left})
        return left <= 0

    timed = Concentration.objects.filter(campaign=scene.campaign, seconds_left__gt=0)
    for held in timed.order_by("pk"):
        if runs_out(held, held.holder_id, held.holder_id):
            end_that_of(scene, held.holder_id)
    rows = rows_of(scene.campaign.id).filter(seconds_left__gt=0)
    remove(
        scene, [r for r in rows if runs_out(r, r.caster_id, r.holder_id or r.combatant_id or "")]
    )


def let_pass_for(scene: Scene, sheet: Sheet, seconds: int) -> None:
    let_pass(scene, lambda timer: seconds if timer.bearer_id == sheet.id else 0)


def anything_timed(campaign_id: str) -> bool:
    if Item.objects.filter(campaign_id=campaign_id).exclude(flame="").exists():
        return True
    timed = {"campaign_id": campaign_id, "seconds_left__gt": 0}
    return any(model.objects.filter(**timed).exists() for model in (RunningEffect, Concentration))
