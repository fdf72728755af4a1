"""Healing, temporary HP and the two Restoration spells."""

from collections.abc import Sequence
from dataclasses import replace

from rules.character import Life
from rules.checks import recovery_save
from rules.derive import Derived
from rules.dying import determine_if_dying
from rules.phrases import Phrase
from rules.rolls import D20Test
from rules.vitals import (
    Change,
    afresh,
    check_amount,
    lose_exhaustion,
    require_alive,
    require_exhausted,
)

LESSER_RESTORATION_DC = 10


def heal(derived: Derived, amount: int, faces: Sequence[int] = ()) -> Change:
    """`faces` answers `dying.owed_dice`.

    Healing that comes too late is not refused: whatever paid for it stays spent.
    """
    check_amount(amount)
    if form := derived.form:
        gained = min(amount, form.max_hp - form.hp)
        mended = replace(derived.vitals, form_wounds=form.max_hp - form.hp - gained)
        return Change(mended, (Phrase("hp.healed", amount=gained, hp=form.hp + gained),))
    found = determine_if_dying(derived, faces)
    vitals = found.vitals
    if vitals.life == Life.DEAD:
        return Change(vitals, (*found.told, Phrase("hp.too_late")))
    gained = max(0, min(amount, derived.max_hp.value - vitals.hp))
    # A verdict of "still dying" is overtaken by the healing.
    before = found.told[:-1] if gained and vitals.life == Life.DYING else found.told
    told = [*before, Phrase("hp.healed", amount=gained, hp=vitals.hp + gained)]
    if not gained:
        return Change(vitals, tuple(told))
    if vitals.life != Life.CONSCIOUS:
        told.append(Phrase("hp.back_up"))
    return Change(afresh(vitals, Life.CONSCIOUS, vitals.hp + gained), tuple(told))


def grant_temp_hp(derived: Derived, amount: int, *, keep_higher: bool = True) -> Change:
    """Temporary HP never add up, and wake nobody."""
    require_alive(derived)
    check_amount(amount)
    vitals = derived.vitals
    if keep_higher and amount < vitals.temp_hp:
        return Change(vitals, (Phrase("hp.temp_kept", amount=vitals.temp_hp),))
    return Change(replace(vitals, temp_hp=amount), (Phrase("hp.temp", amount=amount),))


def lesser_restoration_save(derived: Derived) -> D20Test:
    """Refuses before any die is rolled if there is no level to lose."""
    require_exhausted(derived)
    return recovery_save(derived, LESSER_RESTORATION_DC)


def recover(derived: Derived, *, made: bool) -> Change:
    """The end of any recovery save: in a rest, or from Lesser Restoration."""
    require_exhausted(derived)
    if made:
        return lose_exhaustion(derived).after(Phrase("exhaustion.recovered"))
    return Change(derived.vitals, (Phrase("exhaustion.not_recovered"),))


def lesser_restoration(derived: Derived, *, made: bool) -> Change:
    return recover(derived, made=made).after(Phrase("exhaustion.lesser_restoration"))


def greater_restoration(derived: Derived) -> Change:
    return lose_exhaustion(derived).after(Phrase("exhaustion.greater_restoration"))
