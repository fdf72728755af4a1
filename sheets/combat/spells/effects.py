"""The rolls of a spell that has been cast. A target's figures are never said."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.scene import Scene
from rules import casting, healing
from rules.attacks import Attack
from rules.bestiary import harming
from rules.bestiary.harming import Blow, Part
from rules.casting import Cast
from rules.character import Ability
from rules.defense import Outcome
from rules.derive import Derived
from rules.dice import Dice, as_amount
from rules.phrases import Phrase, Refusal
from rules.spell_effects import lands_unrolled
from rules.spell_rolls import as_attack
from rules.spells import LESSER_RESTORATION, SPARE_THE_DYING, TEMP_HP
from rules.vitals import require_alive
from sheets.combat.attacks.actions import Means, Strike, deal_among, deal_with, swing
from sheets.combat.attacks.forcing import Target, against, lands
from sheets.core.holdings import Sheet
from sheets.core.saving import save_vitals, settle_sheet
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
    if cast.lasting and targets and lands_unrolled(spell, cast.lasting.effect):
        return [Strike(target, Outcome.HIT) for target in targets]
    if not spell.attack and not spell.beams:
        damage = _damage(scene, sheet, cast, aimed)
        return [_struck(target, Outcome.HIT, damage) for target in aimed]
    if len(aimed) > cast.beams:
        raise Refusal("spell.too_many_targets", name=spell.label, most=cast.beams)
    shares = list(zip(aimed, cast.beams_for(len(aimed)), strict=True))
    if not spell.attack:
        return _darts(scene, sheet, cast, shares)
    strikes = []
    for number, target in enumerate((each for each, count in shares for _ in range(count)), 1):
        made = swing(scene, sheet, f"spell.{number}", _beam(cast, number), target)
        if made.outcome == Outcome.AVOIDED and spell.on_save and not spell.save:
            made = _grazes(scene, sheet, cast, made)
        strikes.append(made)
    return strikes


def _means(cast: Cast, dice: Dice | None = None) -> Means:
    return lambda derived: as_attack(derived, cast, dice)


def _beam(cast: Cast, number: int) -> Means:
    def means(derived: Derived) -> Attack:
        beam = as_attack(derived, cast)
        label = _numbered(beam.test.label, number, cast.beams)
        return replace(beam, test=replace(beam.test, label=label))

    return means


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
    if spell.effect != TEMP_HP and any(each.id != sheet.id for each in patients):
        _heal_the_healer(scene, sheet, cast)


def _heal_the_healer(scene: Scene, sheet: Sheet, cast: Cast) -> None:
    gains = casting.healer_gains(sheet.derived, cast)
    if gains.value > 0:
        noted = [Phrase("effect.noted", name=r.why, note=f"+{r.amount}") for r in gains.reasons]
        heal(scene, settle_sheet(scene, sheet.id), as_amount(gains.value), noted)


def _grazes(scene: Scene, sheet: Sheet, cast: Cast, missed: Strike) -> Strike:
    damage = _resisted(cast, _damage(scene, sheet, cast, [missed.target]), missed.target)
    scene.say(Phrase("running.despite_the_miss", amount=Blow(damage).amount), sheet.id)
    return _struck(missed.target, missed.outcome, damage)


def _saving_attacks(
    scene: Scene, sheet: Sheet, cast: Cast, targets: Sequence[Target | None]
) -> list[Strike]:
    landed = [
        _lands(scene, sheet, cast, target or Target(""), number, len(targets))
        for number, target in enumerate(targets, 1)
    ]
    in_vain = all(each is False for each in landed) and not cast.spell.on_save
    damage = () if in_vain else _damage(scene, sheet, cast, targets)
    left = Blow(cast.parts_resisted(damage)).amount
    if left and not all(landed):
        scene.say(Phrase("spells.if_resisted", amount=left), sheet.id)
    strikes = []
    for target, hit in zip(targets, landed, strict=True):
        failed, saved = damage, _resisted(cast, damage, target)
        if target and harming.evades(target.details, cast.spell.save, cast.spell.on_save):
            failed, saved = saved, ()
        resisted = _struck(target, Outcome.AVOIDED, saved)
        struck = _struck(target, Outcome.HIT if hit else None, failed)
        strikes.append(resisted if hit is False else replace(struck, if_saved=resisted.blow))
    return strikes


def _resisted(cast: Cast, damage: tuple[Part, ...], target: Target | None) -> tuple[Part, ...]:
    hurts = harming.hurts(target.effects, target.facts) if target else None
    return cast.parts_resisted(damage, hurts)


def _struck(target: Target | None, outcome: Outcome | None, damage: tuple[Part, ...]) -> Strike:
    blow = Blow(damage, target.facts if target else frozenset())
    return Strike(target, outcome, blow.amount, blow)


def _lands(
    scene: Scene, sheet: Sheet, cast: Cast, target: Target, number: int, count: int
) -> bool | None:
    label = against(Phrase("roll.saving_attack"), cast.spell.save, target)
    if not target.label:
        label = _numbered(label, number, count)
    save, facts = Ability(cast.spell.save), casting.facts_of(cast.spell)
    return lands(
        scene, sheet, f"spell.{number}", label, cast.caster.dc, save, target, facts, cast.remarks
    )


def _darts(
    scene: Scene, sheet: Sheet, cast: Cast, shares: Sequence[tuple[Target | None, int]]
) -> list[Strike]:
    strikes = []
    for number, (target, count) in enumerate(shares, 1):
        darts = _means(cast, casting.pooled([cast.dice or Dice()] * count))
        damage = deal_among(
            scene, sheet, f"spell.{number}.damage", darts, [target] if target else []
        )
        strikes.append(_struck(target, Outcome.HIT, damage))
    return strikes


def _damage(
    scene: Scene, sheet: Sheet, cast: Cast, targets: Sequence[Target | None]
) -> tuple[Part, ...]:
    """Dice that deal no damage, such as those of Sleep, are rolled all the same."""
    if cast.dice and cast.spell.harms:
        return deal_among(scene, sheet, "spell.damage", _means(cast), [*filter(None, targets)])
    _plain_roll(scene, sheet, cast)
    return ()


def _plain_roll(scene: Scene, sheet: Sheet, cast: Cast) -> int:
    return deal_with(scene, sheet, "spell.dice", _means(cast), label=cast.spell.label)


def _numbered(label: Phrase, number: int, count: int) -> Phrase:
    return Phrase("spells.numbered", roll=label, number=number, of=count) if count > 1 else label
