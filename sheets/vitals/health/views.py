from campaigns.access import Need, Right
from campaigns.web.taps import Tap, action
from rules import healing, vitals
from rules.phrases import Phrase
from sheets.core.loader import open_sheet
from sheets.core.saving import save_vitals
from sheets.vitals.health import actions
from sheets.vitals.health.forms import AmountForm, DamageForm, blow_of


@action(Right.PLAY, "health.damage", preview=True)
def damage(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    data = tap.read(DamageForm)
    actions.hurt(tap, sheet, data["amount"], critical=data["critical"], **blow_of(data))


@action(Right.PLAY, "health.heal")
def heal(tap: Tap, holder_id: str) -> None:
    actions.heal(tap, open_sheet(tap, holder_id, Need.HELP), tap.read(AmountForm)["amount"])


@action(Right.PLAY, "health.temp_hp")
def temp_hp(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    amount = tap.read(AmountForm)["amount"]
    tap.say(Phrase("health.shielded", name=sheet.label), sheet.id)
    # 0 ends them, as when the spell runs out.
    save_vitals(tap, sheet, healing.grant_temp_hp(sheet.derived, amount, keep_higher=amount > 0))


@action(Right.PLAY, "health.exhaustion_up")
def exhaustion_up(tap: Tap, holder_id: str) -> None:
    actions.exhaust(tap, open_sheet(tap, holder_id))


@action(Right.PLAY, "health.exhaustion_down")
def exhaustion_down(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    tap.say(Phrase("health.relieved", name=sheet.label), sheet.id)
    save_vitals(tap, sheet, vitals.lose_exhaustion(sheet.derived))


@action(Right.PLAY, "health.tough_save")
def tough_save(tap: Tap, holder_id: str) -> None:
    actions.settle_tough_save(tap, open_sheet(tap, holder_id))
