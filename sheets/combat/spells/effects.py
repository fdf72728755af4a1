"""The rolls of a spell that has been cast. A target's figures are never said."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.scene import Scene
from rules import casting, checks, healing
from rules.casting import Cast
from rules.defense import Outcome, saving_attack
from rules.dice import Dice, as_amount
from rules.effects.model import Effect
from rules.phrases import Phrase, Refusal
from rules.spell_effects import goes_by_hit_points
from rules.spells import LESSER_RESTORATION, SPARE_THE_DYING, TEMP_HP, Spell
from rules.vitals import require_alive
from sheets.combat.attacks.actions import Strike, Target, deal, strike
from sheets.core.holdings import Sheet
from sheets.core.rolling import roll_expression, roll_test, say_all, told_of
from sheets.core.saving import save_vitals
from sheets.vitals.health import aid
from sheets.vitals.health.actions import heal


def aim(scene: Scene, sheet: Sheet, cast: Cast, targets: Sequence[Target] = ()) -> list[Strike]:
    """One strike for each beam of an attack, or else for each target.

    Asks for `spell.N` and `spell.N.damage`, N counting from 1, or for one shared `spell.damage`.
    """
    spell = cast.spell
    aimed: list[Target | None] = [*targets] or [None]
    if spell.save and not spell.attack:
        return _saving_attacks(scene, sheet, cast, aimed)
    if cast.lasting and targets and _lands_unrolled(spell, cast.lasting.effect):
        return [Strike(target, Outcome.HIT) for target in targets]
    if not spell.attack and not spell.beams:
        damage = _damage(scene, sheet, cast)
        return [Strike(target, Outcome.HIT, damage) for target in aimed]
    if len(aimed) > cast.beams:
        raise Refusal("spell.too_many_targets", name=spell.label, most=cast.beams)
    shares = list(zip(aimed, cast.beams_for(len(aimed)), strict=True))
    if not spell.attack:
        return _darts(scene, sheet, cast.dice or Dice(), shares)
    test = checks.spell_attack(sheet.derived, cast.caster)
    strikes = []
    for number, target in enumerate((each for each, count in shares for _ in range(count)), 1):
        label = _numbered(test.label, number, cast.beams)
        beam = replace(test, label=label, remarks=(*test.remarks, *cast.remarks))
        made = strike(scene, sheet, f"spell.{number}", beam, cast.dice, target)
        if made.outcome == Outcome.AVOIDED and spell.on_save and not spell.save:
            made = _grazes(scene, sheet, cast, made)
        strikes.append(made)
    return strikes


def restore(scene: Scene, sheet: Sheet, cast: Cast, patients: Sequence[Sheet]) -> None:
    """One roll for all. Healing that comes too late is no refusal, so the slot stays spent."""
    spell = cast.spell
    if not patients:
        raise Refusal("spell.no_patient")
    if len(patients) > spell.patients:
        raise Refusal("spell.too_many_targets", name=spell.label, most=spell.patients)
    for patient in patients:
        require_alive(patient.derived)
    if spell.key == SPARE_THE_DYING:
        aid.spare(scene, patients[0])
        return
    if spell.relieves:
        lesser = spell.key == LESSER_RESTORATION
        relieve = aid.lesser_restoration if lesser else aid.greater_restoration
        relieve(scene, sheet, patients[0], slot="")
        return
    amount = _plain_roll(scene, sheet, cast)
    for patient in patients:
        if spell.effect == TEMP_HP:
            scene.say(Phrase("health.shielded", name=patient.label), patient.id)
            save_vitals(scene, patient, healing.grant_temp_hp(patient.derived, amount))
        else:
            heal(scene, patient, amount)


def _grazes(scene: Scene, sheet: Sheet, cast: Cast, missed: Strike) -> Strike:
    damage = cast.damage_taken(_damage(scene, sheet, cast), landed=False)
    scene.say(Phrase("running.despite_the_miss", amount=damage), sheet.id)
    return replace(missed, damage=damage)


def _lands_unrolled(spell: Spell, effect: Effect) -> bool:
    return not (spell.attack or spell.dice) or goes_by_hit_points(spell, effect)


def _saving_attacks(
    scene: Scene, sheet: Sheet, cast: Cast, targets: Sequence[Target | None]
) -> list[Strike]:
    landed = [
        _lands(scene, sheet, cast, target or Target(""), number, len(targets))
        for number, target in enumerate(targets, 1)
    ]
    in_vain = all(each is False for each in landed) and not cast.spell.on_save
    damage = 0 if in_vain else _damage(scene, sheet, cast)
    if (rest := cast.damage_taken(damage, landed=False)) and not all(landed):
        scene.say(Phrase("spells.if_resisted", amount=rest), sheet.id)
    outcomes = {True: Outcome.HIT, False: Outcome.AVOIDED, None: None}
    return [
        Strike(target, outcomes[hit], cast.damage_taken(damage, landed=hit is not False))
        for target, hit in zip(targets, landed, strict=True)
    ]


def _lands(
    scene: Scene, sheet: Sheet, cast: Cast, target: Target, number: int, count: int
) -> bool | None:
    test = saving_attack(sheet.derived, cast.caster.dc, target.save_bonus, target.save_edge)
    test = replace(test, remarks=(*test.remarks, *cast.remarks))
    label = Phrase(
        "spells.against_save", roll=test.label, save=Phrase(f"ability.{cast.spell.save}")
    )
    if target.label:
        label = Phrase("spells.aimed", roll=label, target=target.label)
    else:
        label = _numbered(label, number, count)
    # Rolled without its DC, which would give away the target's bonus.
    rolled = roll_test(scene, f"spell.{number}", replace(test, label=label, dc=None))
    say_all(scene, sheet, told_of(rolled))
    if target.save_bonus is None:
        return None
    landed = test.passes(rolled.total)
    scene.say(
        Phrase("spells.lands" if landed else "spells.resisted", target=target.label), sheet.id
    )
    return landed


def _darts(
    scene: Scene, sheet: Sheet, dart: Dice, shares: Sequence[tuple[Target | None, int]]
) -> list[Strike]:
    strikes = []
    for number, (target, count) in enumerate(shares, 1):
        damage = deal(scene, sheet, f"spell.{number}.damage", casting.pooled([dart] * count))
        strikes.append(Strike(target, Outcome.HIT, damage))
    return strikes


def _damage(scene: Scene, sheet: Sheet, cast: Cast) -> int:
    """Dice that deal no damage, such as those of Sleep, are rolled all the same."""
    if cast.dice and cast.spell.harms:
        return deal(scene, sheet, "spell.damage", cast.dice)
    _plain_roll(scene, sheet, cast)
    return 0


def _plain_roll(scene: Scene, sheet: Sheet, cast: Cast) -> int:
    total, told = roll_expression(scene, "spell.dice", cast.spell.label, cast.dice or Dice())
    say_all(scene, sheet, told)
    return as_amount(total)


def _numbered(label: Phrase, number: int, count: int) -> Phrase:
    return Phrase("spells.numbered", roll=label, number=number, of=count) if count > 1 else label
