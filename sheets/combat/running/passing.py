"""The one place where time passes for effects and concentration."""

from collections.abc import Callable

from campaigns.scene import Scene
from sheets.combat.running.rows import remove, rows_of
from sheets.combat.spells.concentration import end_that_of
from sheets.models.spells import Concentration

# Is given the ids of the caster, if there is one, and of the bearer.
Whose = Callable[[str | None, str], bool]


def let_pass(scene: Scene, seconds: int, whose: Whose | None = None, *, cut: bool = True) -> None:
    """For all, or for those that `whose` picks. Without `cut`, it only ends what would run out."""
    timed = Concentration.objects.filter(campaign=scene.campaign, seconds_left__gt=0)
    for held in timed.order_by("pk"):
        if whose and not whose(held.holder_id, held.holder_id):
            continue
        if held.seconds_left <= seconds:
            end_that_of(scene, held.holder_id)
        elif cut:
            held.store({"seconds_left": held.seconds_left - seconds})
    over = []
    for row in rows_of(scene.campaign.id).filter(seconds_left__gt=0):
        if whose and not whose(row.caster_id, row.holder_id or row.combatant_id or ""):
            continue
        if row.seconds_left <= seconds:
            over.append(row)
        elif cut:
            row.store({"seconds_left": row.seconds_left - seconds})
    remove(scene, over)
