from campaigns.access import Right
from campaigns.web.fields import Form, Id, Number
from campaigns.web.taps import Tap, action
from rules import features, sorcery
from rules.phrases import Phrase
from rules.spell_slots import pools, slot_label
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.saving import save_character


class MakeSlotForm(Form):
    level = Number(1, max(sorcery.PRICES))


class BurnSlotForm(Form):
    slot = Id()


def _points(sheet: Sheet) -> int:
    points = features.counter_of(sheet.derived, sorcery.POINTS)
    return points.left if points else 0


@action(Right.PLAY, "spells.make_slot")
def make_slot(tap: Tap, holder_id: str) -> None:
    sheet, level = open_sheet(tap, holder_id), tap.read(MakeSlotForm)["level"]
    tap.acts_on(_points(sheet))
    character, points = sorcery.to_slot(sheet.derived, level), sorcery.PRICES[level]
    tap.say(Phrase("sorcery.made", name=sheet.label, level=level, points=points), sheet.id)
    save_character(tap, sheet, character)


@action(Right.PLAY, "spells.burn_slot")
def burn_slot(tap: Tap, holder_id: str) -> None:
    sheet, key = open_sheet(tap, holder_id), tap.read(BurnSlotForm)["slot"]
    tap.acts_on(_points(sheet))
    character = sorcery.to_points(sheet.derived, key)
    slot = slot_label(key, pools(character)[key])
    tap.say(Phrase("sorcery.burnt", name=sheet.label, slot=slot), sheet.id)
    save_character(tap, sheet, character)
