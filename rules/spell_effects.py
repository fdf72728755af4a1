"""What a spell leaves behind on those whom it reaches."""

from collections.abc import Mapping
from dataclasses import replace

from rules import measures, spells
from rules.derive import Caster, Derived
from rules.effects.applying import Effects, Held
from rules.effects.catalogue import effects_of
from rules.effects.gathering import hold
from rules.effects.model import Effect, Reach, Trigger
from rules.effects.running import startable
from rules.effects.terms import LIGHT
from rules.phrases import Phrase
from rules.spells import KnownSpell, Spell


def variants(derived: Derived, known: KnownSpell, caster: Caster) -> list[Held]:
    """One of them starts with each cast. A reaction, such as Shield, can be cast ahead too."""
    held = _held(derived, known, caster)
    lasting = [
        each for each in held if each.effect.trigger != Trigger.ALWAYS and each.effect.seconds
    ]
    beside = glows_beside(derived, known, caster)
    return [each for each in startable(held) if each not in beside] or lasting


def glows_beside(derived: Derived, known: KnownSpell, caster: Caster) -> list[Held]:
    """The light of a spell that does something else too. It starts on the caster with any cast."""
    started = startable(_held(derived, known, caster))
    glows = [each for each in started if only_glows(each.effect)]
    return glows if len(glows) < len(started) else []


def only_glows(effect: Effect) -> bool:
    return bool(effect.targets) and effect.targets <= set(LIGHT)


def stays_with_the_caster(effect: Effect) -> bool:
    """Whether the effect starts on its caster when no companion is named."""
    return effect.reach == Reach.SELF or (effect.reach == Reach.COMPANIONS and only_glows(effect))


def _held(derived: Derived, known: KnownSpell, caster: Caster) -> list[Held]:
    spell = known.spell
    timed = (_timed(each, spell) for each in effects_in(known))
    modifier = derived.modifiers[caster.ability]
    return list(hold(timed, spell.label, known.id, innate=False, spell=modifier))


def remarks(known: KnownSpell) -> tuple[Phrase, ...]:
    """The notes on the spell's own attack or saving attack."""
    own = Effects.of(hold(effects_in(known), known.spell.label, known.id, innate=False))
    return own.notes("spell_attack", "saving_attack")


def effects_in(known: KnownSpell) -> tuple[Effect, ...]:
    return effects_of(f"spell:{known.spell.key}") if known.effects is None else known.effects


def _timed(effect: Effect, spell: Spell) -> Effect:
    """The spell's duration holds where the effect has none, or has the one that was edited."""
    listed = spells.find(spell.key)
    usual = measures.seconds(listed.duration) if listed else None
    if effect.trigger == Trigger.STARTED and effect.seconds in (0, usual):
        return replace(effect, seconds=measures.seconds(spell.duration) or effect.seconds)
    return effect


def with_its_save(spell: Spell, effect: Effect) -> Spell:
    return spell if spell.save or spell.attack else replace(spell, save=effect.save)


def goes_by_hit_points(spell: Spell, effect: Effect) -> bool:
    """Whether its dice say how many HP of monsters it overcomes, as those of Sleep do."""
    rolled_for = spell.save or spell.attack or spell.effect
    return effect.reach == Reach.MONSTERS and bool(spell.dice) and not rolled_for


def lands_unrolled(spell: Spell, effect: Effect) -> bool:
    """Whether a spell that allows no save reaches its targets without a roll to hit or harm."""
    return not (spell.attack or spell.dice) or goes_by_hit_points(spell, effect)


def overcome(total: int, hit_points: Mapping[int, int]) -> list[int]:
    """The weakest first, for as long as the total lasts."""
    found = []
    for key in sorted(hit_points, key=hit_points.__getitem__):
        total -= hit_points[key]
        if total >= 0:
            found.append(key)
    return found


def takes_the_group(reached: int, standing: int) -> bool:
    """Minions share one place, so they bear an effect once it has reached half of them."""
    return reached > 0 and 2 * reached >= standing
