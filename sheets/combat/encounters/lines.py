"""The turn order as one reader may see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.access import Need, Right
from campaigns.scene import Seat
from rules.character import Life
from rules.dying import LAST_ROUND
from rules.effects.model import Running
from rules.monsters import Health
from rules.phrases import Phrase
from rules.vitals import life_label
from sheets.combat.encounters.fights import Fight, health_of, is_acting
from sheets.combat.encounters.options import MonsterOptions, options_of
from sheets.combat.running.monsters import chips_on_monster, on_monsters
from sheets.core.chips import StatusChip, chips_on
from sheets.core.holdings import Sheet
from sheets.models.encounters import Combatant
from sheets.models.spells import Concentration


@dataclass(frozen=True)
class Figures:
    """For the GM alone."""

    ac: int
    health: Health
    options: MonsterOptions | None = None  # of a monster
    unseen: bool = False
    chips: Sequence[StatusChip] = ()  # on a character; they name its conditions too
    down: bool = False


@dataclass(frozen=True)
class Line:
    id: str
    holder_id: str | None
    label: Phrase
    monogram: str
    initiative: int | None
    acting: bool
    out: bool
    standing: int
    states: list[Phrase]
    figures: Figures | None
    effects: list[StatusChip]  # on a monster


def lines_of(seat: Seat, fight: Fight, held: Mapping[str, Concentration]) -> list[Line]:
    """A link to one sheet gets that character's line alone."""
    lines = []
    running = on_monsters(row for row in fight.order if not row.holder_id)
    for row in fight.order:
        sheet = fight.sheet(row)
        if seat.may(Need.READ, sheet.row if sheet else row):
            line = Line(
                id=row.id,
                holder_id=row.holder_id,
                label=fight.label(row),
                monogram=sheet.monogram if sheet else "",
                initiative=row.initiative,
                acting=is_acting(row),
                out=not fight.place(row).able,
                standing=health_of(row).standing,
                states=_states(row, sheet),
                figures=_figures(row, sheet, held) if seat.has(Right.RUN) else None,
                effects=[] if sheet else _effects(row, running[row.id]),
            )
            lines.append(line)
    return lines


def _states(row: Combatant, sheet: Sheet | None) -> list[Phrase]:
    if sheet is None:
        return [Phrase("monster.defeated")] if health_of(row).defeated else []
    vitals = sheet.character.vitals
    if vitals.life == Life.DYING:
        return [Phrase("turn.down", round=vitals.rounds_down, last=LAST_ROUND)]
    if vitals.life != Life.CONSCIOUS:
        return [life_label(vitals.life)]
    return [each.label for each in sorted(sheet.derived.conditions)]


def _effects(row: Combatant, running: list[Running]) -> list[StatusChip]:
    return [] if health_of(row).defeated else chips_on_monster(row, running)


def _figures(row: Combatant, sheet: Sheet | None, held: Mapping[str, Concentration]) -> Figures:
    if sheet is None:
        return Figures(row.ac, health_of(row), options_of(row), row.unseen)
    hp, most = sheet.derived.hit_points
    return Figures(
        sheet.derived.ac.value,
        Health(most, most - hp),
        chips=[] if sheet.is_dead else chips_on(sheet, held.get(sheet.id)),
        down=sheet.character.vitals.life != Life.CONSCIOUS,
    )
