from dataclasses import dataclass

from campaigns.access import Right
from campaigns.scene import Seat
from campaigns.web.panels import Panel
from rules import clock, flames
from rules.character import Life
from rules.phrases import Phrase
from rules.things import walk
from sheets.core.screens import Screen, SheetScreen
from sheets.vitals.clock.stepping import now_in
from sheets.vitals.downed.waiting import lying


@dataclass(frozen=True)
class Reminder:
    id: str
    name: str
    moment: Phrase
    public: bool
    due: bool


def reminders_for(seat: Seat) -> list[Reminder]:
    now = now_in(seat.campaign)
    return [
        Reminder(row["id"], row["name"], clock.label(row["at"]), row["public"], row["at"] <= now)
        for row in seat.campaign.reminders
        if row["public"] or seat.has(Right.RUN)
    ]


def _shown(screen: Screen) -> dict[str, object]:
    coming = [each for each in reminders_for(screen.visit) if not each.due]
    return {"now": clock.label(now_in(screen.party.campaign)), "coming": coming[:1]}


def tool(screen: Screen) -> Panel:
    context = {
        **_shown(screen),
        "is_gm": screen.visit.has(Right.RUN),
        "dawn_is_near": clock.until_dawn(now_in(screen.party.campaign)) <= clock.SHORT_STEP,
        # The ten minutes ask for no dice, but for death saves, which the table may want to roll.
        "app_rolls": not lying(screen.party, Life.DYING),
    }
    return Panel("vitals/clock/_tool.html", context)


def on_sheet(screen: SheetScreen) -> Panel:
    has_lights = any(map(flames.is_source, walk(screen.sheet.things)))
    return screen.panel("vitals/clock/_now.html", has_lights=has_lights, **_shown(screen))


def due(screen: Screen) -> Panel:
    rung = [each for each in reminders_for(screen.visit) if each.due]
    return Panel("vitals/clock/_due.html", {"due": rung, "is_gm": screen.visit.has(Right.RUN)})
