"""A spell's attack, damage and healing, with what effects add to them."""

from dataclasses import replace

from rules import checks
from rules.attacks import Attack
from rules.casting import Cast, by_type, facts_of, variants_of, with_effects
from rules.defense import Outcome
from rules.derive import Derived
from rules.dice import Dice
from rules.effects.running import reaches_monsters
from rules.figures import Figure
from rules.minions import Source
from rules.spells import KnownSpell, Spell


def as_attack(derived: Derived, cast: Cast, dice: Dice | None = None) -> Attack:
    """One roll of it, in the form of a weapon's. `dice` stand in for its own, as for darts."""
    test = checks.spell_attack(derived, cast.caster, facts_of(cast.spell))
    test = replace(test, remarks=(*test.remarks, *cast.remarks))
    rolled = with_effects(derived, replace(cast, plain=dice or cast.plain or cast.dice))
    own = rolled.dice
    if rolled.riders and rolled.plain and own:
        own = Dice(rolled.plain.terms, own.modifier)
    extra, extra_type = None, ""
    if own and len(parts := by_type(cast.spell, own)) > 1:
        (own, _first), (extra, extra_type) = parts
    return Attack(
        "",
        cast.spell.label,
        test,
        own,
        Figure(0),
        cast.damage_type,
        extra=extra,
        extra_type=extra_type,
        magical=True,
        riders=rolled.riders,
        changes=rolled.notes,
        offers=rolled.offers,
    )


def is_aimed(derived: Derived, known: KnownSpell) -> bool:
    """Whether the spell can go at monsters."""
    spell = known.spell
    lasts = any(reaches_monsters(each.effect) for each in variants_of(derived, known))
    return bool(spell.attack or spell.save or spell.harms or lasts)


def source_of(spell: Spell, outcome: Outcome | None) -> Source:
    """What its damage counts as against minions."""
    if spell.attack:
        return Source.ATTACK
    return Source.FAILED_SAVE if spell.save and outcome == Outcome.HIT else Source.OTHER
