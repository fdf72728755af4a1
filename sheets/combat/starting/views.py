from campaigns.access import Need, Right
from campaigns.scene import Seat
from campaigns.web.taps import Tap, action
from rules.effects import running
from rules.effects.applying import Held
from rules.effects.model import Reach
from rules.phrases import Refusal
from sheets.combat.encounters.choosing import companions_chosen, opponents_chosen
from sheets.combat.encounters.fights import open_monster
from sheets.combat.running import actions
from sheets.combat.starting import forms, using
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.models.effects import RunningEffect


def startable(sheet: Sheet, key: str) -> Held:
    for held in running.to_start(sheet.derived):
        if held.effect.key == key:
            return held
    raise Refusal("access.gone")


def may_end_for_everyone(seat: Seat, row: RunningEffect) -> bool:
    return row.caster is not None and seat.may(Need.EDIT, row.caster)


@action(Right.PLAY, "running.start")
def start(tap: Tap, holder_id: str) -> None:
    party, data = load_party(tap.campaign), tap.read(forms.StartForm)
    sheet = party.sheet(tap, holder_id, Need.EDIT)
    held = startable(sheet, data["key"])
    tap.acts_on(running.before_starting(sheet.derived, held))
    on, monsters = companions_chosen(tap, party), opponents_chosen(tap, party)
    if held.effect.reach != Reach.SELF and not on and not monsters:
        raise Refusal("running.no_target")
    using.use(tap, sheet, held, on=on, monsters=monsters, slot=data["slot"])


@action(Right.PLAY, "running.end")
def end(tap: Tap, effect_id: str) -> None:
    """Its caster ends it for everyone, unless `only` is set. A bearer ends it for themselves."""
    row = tap.find(RunningEffect, effect_id)
    bearer = row.holder or row.combatant
    assert bearer is not None
    tap.require(Need.READ, bearer)
    as_caster = may_end_for_everyone(tap, row)
    tap.require(Need.EDIT, row.caster if row.caster and as_caster else bearer)
    if as_caster and not tap.read(forms.EndForm)["only"]:
        actions.end_for_everyone(tap, row)
        actions.tell_those_concerned(tap)
    else:
        actions.end(tap, row.id)


@action(Right.PLAY, "conditions.impose")
def impose(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), tap.read(forms.ImposeForm)
    actions.put_on(tap, forms.imposed_from(data), [sheet], source=data["source"])


@action(Right.RUN, "conditions.impose_on_monster")
def impose_on_monster(tap: Tap, combatant_id: str) -> None:
    row, data = open_monster(tap, combatant_id), tap.read(forms.ImposeForm)
    actions.put_on(tap, forms.imposed_from(data), [row], source=data["source"])
