from campaigns.access import Right
from campaigns.web.taps import Tap, action
from rules import dying
from rules.phrases import Phrase
from sheets.core.loader import open_sheet
from sheets.core.rolling import roll_expression
from sheets.core.saving import save_vitals
from sheets.vitals.downed import actions


@action(Right.PLAY, "downed.count_round")
def count_round(tap: Tap, holder_id: str) -> None:
    actions.count_round(tap, open_sheet(tap, holder_id))


@action(Right.PLAY, "downed.determine")
def determine(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    actions.determine(tap, sheet, Phrase("downed.determined", name=sheet.label))


@action(Right.PLAY, "downed.roll_waking")
def roll_waking(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    dying.require_stable(sheet.derived)
    hours, _told = roll_expression(tap, "hours", Phrase("downed.hours"), f"d{dying.WAKING_DIE}")
    tap.say(Phrase("downed.wakes_in", name=sheet.label, hours=hours), sheet.id)
    sheet.record.store({"waking_hours": hours})


@action(Right.PLAY, "downed.wake")
def wake(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    tap.say(Phrase("downed.wakes", name=sheet.label), sheet.id)
    save_vitals(tap, sheet, dying.wake(sheet.derived))


@action(Right.RUN, "downed.revive")
def revive(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    tap.say(Phrase("downed.revived", name=sheet.label), sheet.id)
    save_vitals(tap, sheet, dying.revive(sheet.derived))
