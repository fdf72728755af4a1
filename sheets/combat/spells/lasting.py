"""Starts what a spell leaves behind on monsters."""

from collections import Counter
from collections.abc import Sequence

from campaigns.scene import Scene
from rules import spell_effects
from rules.casting import Cast
from rules.defense import Outcome
from rules.dice import Dice, as_amount
from rules.effects import running
from rules.phrases import Phrase
from sheets.combat.encounters.fights import health_of
from sheets.combat.running.actions import start
from sheets.core.holdings import Sheet
from sheets.core.rolling import roll_expression, say_all
from sheets.models.encounters import Combatant

Aimed = Sequence[tuple[Combatant, Outcome | None]]


def leave_on(scene: Scene, sheet: Sheet, cast: Cast, aimed: Aimed) -> None:
    """On those whom it reached and who still stand. A group is named once for each minion."""
    held = cast.lasting
    if held is None or not running.reaches_monsters(held.effect):
        return
    most = running.most_of(sheet.derived, held, cast.level)
    if len(aimed) > most:
        scene.say(Phrase("running.only_the_first", what=held.label, most=most), sheet.id)
    reached = [row for row, outcome in aimed[:most] if outcome not in (None, Outcome.AVOIDED)]
    if spell_effects.goes_by_hit_points(cast.spell, held.effect):
        reached = _overcome(scene, sheet, cast, reached)
    bearers = [
        row
        for row, count in Counter(reached).items()
        if not health_of(row).defeated
        and spell_effects.takes_the_group(count, health_of(row).standing)
    ]
    if bearers:
        concentration = cast.spell.needs_concentration
        start(scene, sheet, held, monsters=bearers, slot=cast.level, concentration=concentration)


def _overcome(scene: Scene, sheet: Sheet, cast: Cast, rows: Sequence[Combatant]) -> list[Combatant]:
    total, told = roll_expression(scene, "spell.dice", cast.spell.label, cast.dice or Dice())
    say_all(scene, sheet, told)
    hit_points = {n: row.max_hp if row.minions else health_of(row).hp for n, row in enumerate(rows)}
    return [rows[n] for n in spell_effects.overcome(as_amount(total), hit_points)]
