"""Starting and ending effects. Callers pay, and ask for the permissions."""

from collections.abc import Sequence

from campaigns.access import EVERYONE
from campaigns.models.base import new_id
from campaigns.scene import Scene
from rules import comparison
from rules.effects import costs, running
from rules.effects.applying import Held
from rules.effects.model import Running
from rules.effects.reading import as_data, effect_from
from rules.phrases import Refusal
from sheets.combat.running.concentration import end_that_of
from sheets.combat.running.rows import remove, rows_of, running_of, tell
from sheets.core import hooks
from sheets.core.holdings import Sheet
from sheets.core.monster_names import monster_label
from sheets.core.rolling import say_all
from sheets.core.saving import settle_sheet
from sheets.models.effects import RunningEffect
from sheets.models.encounters import Combatant
from sheets.vitals.health.actions import heal


def start(
    scene: Scene,
    caster: Sheet,
    held: Held,
    *,
    on: Sequence[Sheet] = (),
    monsters: Sequence[Combatant] = (),
    slot: int = 0,
    concentration: bool = False,
) -> None:
    """With nobody named, on the caster. `concentration`: on what they have just begun."""
    begun = costs.begun(caster.derived, held, slot=slot)
    bearers: list[Sheet | Combatant] = [*on, *monsters] or [caster]
    put_on(scene, begun, bearers, caster_id=caster.id, concentration=concentration)


def put_on(
    scene: Scene,
    begun: Running,
    bearers: Sequence[Sheet | Combatant],
    *,
    caster_id: str | None = None,
    source: str = "",
    concentration: bool = False,
    told: bool = False,
) -> None:
    """`told`: the caller has said on whom it begins."""
    data, group = as_data(begun.effect), new_id()
    effect_from(data)  # What could not be read back would lock its bearer's sheet.
    others = list(rows_of(scene.campaign.id))
    position = max((row.position for row in others), default=0) + 1
    for bearer in {each.id: each for each in bearers}.values():
        row = RunningEffect(
            campaign=scene.campaign,
            holder=bearer.row if isinstance(bearer, Sheet) else None,
            combatant=None if isinstance(bearer, Sheet) else bearer,
            caster_id=caster_id,
            source=source,
            position=position,
            group=group,
            effect=data,
            seconds_left=begun.seconds_left,
            concentration=concentration,
        )
        label = bearer.label if isinstance(bearer, Sheet) else monster_label(bearer)
        if _make_room(row, others) >= running.MOST_ON_ONE:
            raise Refusal("running.too_many", name=label, most=running.MOST_ON_ONE)
        row.save(force_insert=True)
        if row.seconds_left and not told:
            tell(scene, row, "running.begins_for", time=running.time_left(row.seconds_left))
        elif not told:
            tell(scene, row, "running.begins")
        if isinstance(bearer, Sheet):
            _follow_up(scene, bearer)


def _make_room(new: RunningEffect, others: Sequence[RunningEffect]) -> int:
    """Takes away what the new one replaces. Returns how many stay on its bearer."""
    beside = [
        r for r in others if (r.holder_id, r.combatant_id) == (new.holder_id, new.combatant_id)
    ]
    replaced = [
        row.id
        for row in beside
        if (row.caster_id, row.source) == (new.caster_id, new.source)
        and running.supersedes(running_of(new), running_of(row))
    ]
    RunningEffect.objects.filter(pk__in=replaced).delete()
    return len(beside) - len(replaced)


def _follow_up(scene: Scene, before: Sheet) -> None:
    after = settle_sheet(scene, before.id)
    say_all(scene, before, comparison.changes(before.derived, after.derived))
    gained = after.derived.rested_max_hp.value - before.derived.rested_max_hp.value
    if gained > 0 and not after.is_dead:
        heal(scene, after, gained)
    else:
        hooks.after_vitals(scene, after, after.character.vitals, 0)


def end(scene: Scene, running_id: str) -> None:
    """For its bearer, as when it is used. Concentration ends with the last companion's."""
    for row in rows_of(scene.campaign.id).filter(pk=running_id):
        remove(scene, [row])
        alone = not rows_of(scene.campaign.id).filter(caster=row.caster_id, concentration=True)
        # A monster that breaks free leaves the web standing.
        if row.concentration and row.caster_id and row.holder_id and alone:
            end_that_of(scene, row.caster_id)


def end_for_everyone(scene: Scene, row: RunningEffect) -> None:
    if row.concentration and row.caster_id:
        end_that_of(scene, row.caster_id)
    rows = rows_of(scene.campaign.id)
    remove(scene, rows.filter(group=row.group) if row.group else rows.filter(pk=row.id))


def tell_those_concerned(scene: Scene) -> None:
    """An entry about a hidden monster goes to all once it holds a line that is not the GM's."""
    if any(not line.get("gm_only") for line in scene.lines):
        scene.audience = EVERYONE
