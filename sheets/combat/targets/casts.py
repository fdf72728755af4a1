"""A spell cast from the sheet, at companions, at monsters or at nobody."""

from campaigns.access import Right
from campaigns.web.taps import Tap, action
from rules import casting
from rules.casting import Cast
from rules.effects.model import Effect, Reach
from rules.effects.running import reaches_companions
from rules.phrases import Phrase, Refusal
from rules.spell_effects import stays_with_the_caster
from rules.spells import KnownSpell
from sheets.combat.attacks.forcing import Target
from sheets.combat.encounters.choosing import companions_chosen, opponents_named, opponents_of
from sheets.combat.spells import actions, effects, forms
from sheets.combat.spells.book import open_castable
from sheets.combat.targets.views import cast_at_monsters, roll_at_monsters
from sheets.core.holdings import Party, Sheet


@action(Right.PLAY, "spells.cast")
def cast(tap: Tap, holder_id: str, spell_id: str) -> None:
    party, sheet, known = open_castable(tap, holder_id, spell_id)
    data = tap.read(forms.CastForm)
    on = companions_chosen(tap, party)
    if opponents_named(tap):
        cast_at_monsters(tap, holder_id, on, strictly=True)
        return
    if data["roll"] and not on:
        _insist_on_targets(tap, party)
    if data["roll"] and known.spell.helps and _also_lasts_on_patients(sheet, known):
        on = companions_chosen(tap, party, "patient")
    done = actions.cast(tap, sheet, known, data["slot"], data["variant"], on)
    # The willing make no save.
    if data["roll"] and (known.spell.helps or not on):
        _roll(tap, party, sheet, done, data["targets"])
    elif done.lasting and _needs_a_companion(done.lasting.effect) and not on:
        tap.say(Phrase("running.on_nobody"), sheet.id)
    elif done.formula and not on:
        tap.say(Phrase("spells.dice", dice=done.formula), sheet.id)


def _needs_a_companion(effect: Effect) -> bool:
    return effect.reach == Reach.COMPANIONS and not stays_with_the_caster(effect)


def _insist_on_targets(tap: Tap, party: Party) -> None:
    """A form that lists opponents names its `means`. A forgotten tick must not cost the slot."""
    if tap.data.get("means") and not tap.data.get("nobody") and opponents_of(tap, party):
        tap.offer(Phrase("aim.nobody"), nobody="on")
        raise Refusal("aim.no_target")


def _also_lasts_on_patients(sheet: Sheet, known: KnownSpell) -> bool:
    return any(reaches_companions(v.effect) for v in casting.variants_of(sheet.derived, known))


@action(Right.PLAY, "spells.roll")
def roll(tap: Tap, holder_id: str, spell_id: str) -> None:
    """For a spell that is paid for already, as on each turn of a Spiritual Weapon."""
    party, sheet, known = open_castable(tap, holder_id, spell_id)
    data = tap.read(forms.CastForm)
    casting.check_can_cast(sheet.derived)
    level = casting.way_to_cast(sheet.derived, known, data["slot"]).level
    again = casting.cast_at(sheet.derived, known, level)
    if not again.has_roll:
        raise Refusal("spells.nothing_to_roll", spell=known.spell.label)
    tap.say(Phrase("spells.rolled", name=sheet.label, spell=known.spell.label), sheet.id)
    if opponents_named(tap):
        roll_at_monsters(tap, holder_id, again)
    else:
        _insist_on_targets(tap, party)
        _roll(tap, party, sheet, again, data["targets"])


def _roll(tap: Tap, party: Party, sheet: Sheet, done: Cast, targets: int) -> None:
    if done.spell.helps:
        effects.restore(tap, sheet, done, companions_chosen(tap, party, "patient"))
    else:
        effects.aim(tap, sheet, done, [Target("")] * targets if targets > 1 else [])
