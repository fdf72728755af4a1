from campaigns.scene import Scene
from rules import clock
from rules.character import Life, RestKind
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.models import Holder
from sheets.vitals.rests import actions, calling


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    if sheet.row.called_rest == kind:
        sheet.row.store({"rested": True})


def time_passes(scene: Scene, seconds: int) -> None:
    """A whole day finishes a called rest. In less, a player may still be spending hit dice."""
    called = Holder.objects.filter(campaign=scene.campaign).exclude(called_rest="")
    rested = dict(called.order_by("position").values_list("id", "rested"))
    if not rested or (seconds < clock.DAY and not all(rested.values())):
        return
    for holder_id in (pk for pk in rested if not rested[pk]):
        sheet = open_sheet(scene, holder_id)
        if actions.rest_of(sheet):
            is_dying = sheet.derived.vitals.life == Life.DYING
            (actions.break_off if is_dying else actions.finish)(scene, sheet)
    scene.group = ""
    calling.end_call(scene)
