from collections.abc import Sequence
from dataclasses import replace

from campaigns.dice import RollChip
from campaigns.scene import Scene
from rules import checks, damage, healing, last_stand, vitals
from rules.character import Life
from rules.derive import Derived
from rules.phrases import Phrase
from rules.riders import Ride
from sheets.core.holdings import Sheet
from sheets.core.riding import chips_of, riding_on, softened
from sheets.core.rolling import owed_death_saves, say_verdict
from sheets.core.saving import save_vitals

TAKEN = "taken"  # the name under which chips that lessen damage are picked


def hurt(
    scene: Scene,
    sheet: Sheet,
    amount: int,
    damage_type: str = "",
    *,
    magical: bool = False,
    critical: bool = False,
    twist: damage.Twist = damage.Twist.NONE,
    rolled: Sequence[Phrase] = (),
) -> None:
    """`rolled` tells how the amount came about."""
    weapon = not magical
    with softened(scene, sheet) as riding:
        offers = riding.take_up(TAKEN, lambda now: damage.offers(now, [damage_type], weapon=weapon))
        riding.use(offers)
        taken = damage.damage_taken(
            riding.derived, amount, damage_type, nonmagical_weapon=weapon, twist=twist
        )
        if steps := damage.arithmetic(taken):
            said = Phrase("health.hurt_after", name=sheet.label, amount=taken.value, steps=steps)
        else:
            said = Phrase("health.hurt", name=sheet.label, amount=taken.value)
        scene.say(said, sheet.id)
        change = wound(scene, sheet, taken.value, critical=critical)
        save_vitals(scene, sheet, change.after(*rolled), damage=taken.value)


def wound(scene: Scene, sheet: Sheet, amount: int, *, critical: bool) -> vitals.Change:
    """What the damage does. It asks for the save `stand.ID` where one can ward off the fall."""
    stand = last_stand.against(sheet.derived, amount)
    if stand is None:
        return damage.take_damage(sheet.derived, amount, critical=critical)
    with riding_on(scene, sheet) as riding:
        made, told = riding.save(f"stand.{sheet.id}", stand.save)
    kept_up_by = stand.label if made else None
    change = damage.take_damage(sheet.derived, amount, critical=critical, stand=kept_up_by)
    return replace(change, spent=(*change.spent, stand.tried)).after(*told)


def softening(derived: Derived) -> tuple[RollChip, ...]:
    """The chips for a dialog that does not know the type of the damage yet."""
    ride = Ride(derived)
    return chips_of(ride, ride.open(damage.offers(ride.derived, damage.DamageType)))


def heal(scene: Scene, sheet: Sheet, amount: int, rolled: Sequence[Phrase] = ()) -> None:
    """The dying first have their state determined. Too late is no refusal: the cost is spent."""
    vitals.require_alive(sheet.derived)
    vitals.check_amount(amount)
    change = healing.heal(sheet.derived, amount, owed_death_saves(scene, sheet))
    if change.vitals.life == Life.DEAD:
        scene.say(Phrase("health.found_dead", name=sheet.label), sheet.id)
    else:
        scene.say(Phrase("health.healed", name=sheet.label, amount=amount), sheet.id)
    save_vitals(scene, sheet, change.after(*rolled))


def exhaust(scene: Scene, sheet: Sheet, levels: int = 1) -> None:
    scene.say(Phrase("health.exhausted", name=sheet.label), sheet.id)
    save_vitals(scene, sheet, vitals.gain_exhaustion(sheet.derived, levels))


def settle_tough_save(scene: Scene, sheet: Sheet) -> None:
    vitals.require_tough_save(sheet.derived)
    with riding_on(scene, sheet) as riding:
        made, told = riding.save("tough", checks.tough_save)
        say_verdict(scene, sheet, Phrase("roll.tough"), made=made)
        save_vitals(scene, sheet, vitals.settle_tough_save(sheet.derived, made=made).after(*told))
