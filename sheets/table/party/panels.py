from dataclasses import dataclass

from campaigns.access import Right
from campaigns.web.panels import Panel
from rules import checks
from rules.derive import Derived
from rules.skills import Skill
from rules.spell_slots import Slots, pools
from sheets.core.chips import concentrations
from sheets.core.holdings import Sheet
from sheets.core.screens import (
    HolderScreen,
    Screen,
    SheetScreen,
)
from sheets.core.summaries import Line, line_of, totals_of
from sheets.models import Attendance
from sheets.things.inventory.contents import Contents


@dataclass(frozen=True)
class Means:
    perception: int
    slots: list[Slots]
    hit_dice: int
    level: int


def _means(derived: Derived) -> Means:
    perception = checks.passive_score(derived, Skill.PERCEPTION).value
    slots = list(pools(derived.character).values())
    return Means(perception, slots, derived.hit_dice_left, derived.level)


def _lines(screen: Screen) -> list[Line]:
    return [line_of(screen.party, holding) for holding in screen.party.holdings(screen.visit)]


def table(screen: Screen) -> Panel:
    party, held = screen.party, screen.once(concentrations)
    context = {
        "characters": [
            (line_of(party, sheet, held.get(sheet.id)), sheet.derived.once(_means))
            for sheet in party.sheets(screen.visit)
        ],
        "totals": totals_of(screen.party),
        "is_gm": screen.visit.has(Right.RUN),
    }
    return Panel("table/party/_table.html", context)


def companions(screen: SheetScreen) -> Panel | None:
    if not screen.visit.has(Right.SEE_PARTY):
        return None
    others = [line for line in _lines(screen) if line.id != screen.sheet.id]
    context = {"lines": others, "can_play": screen.visit.has(Right.PLAY)}
    return Panel("table/party/_companions.html", context)


def summary(screen: HolderScreen) -> Panel:
    return Panel("core/summaries/_summary.html", {"line": line_of(screen.party, screen.holding)})


def attendance(screen: HolderScreen) -> Panel | None:
    sheet = screen.holding
    if not isinstance(sheet, Sheet) or not screen.can_edit:
        return None
    context = {"id": sheet.id, "now": sheet.record.attendance, "choices": list(Attendance)}
    return Panel("table/party/_attendance.html", context)


def belongings(screen: HolderScreen) -> Panel:
    context = {"contents": Contents.of(screen.holding), "route": screen.holding.route}
    return Panel("table/party/_belongings.html", context)
