"""What a call asks of its character, and what has come of it."""

from dataclasses import replace

from rules import blows, checks, damage, defense, opponents
from rules.character import Ability
from rules.derive import Derived
from rules.effects.applying import Held
from rules.effects.terms import type_label
from rules.figures import Figure
from rules.phrases import Phrase, named
from rules.rolls import D20Test, Edge, Offer, with_edge
from rules.skills import Skill
from sheets.combat.running.monsters import effects_on
from sheets.models.encounters import Call, CallKind


def secret_test(call: Call, derived: Derived) -> D20Test:
    """With its DC, which a player may not be shown."""
    edge = Edge(call.edge)
    if call.kind == CallKind.DEFENSE:
        return defense.defense_roll(derived, call.against, edge, adjacent=not call.ranged)
    if call.kind == CallKind.DAMAGE:
        return D20Test(Phrase("call.damage"), Figure(0))
    if call.kind == CallKind.SAVE:
        test = checks.saving_throw(derived, Ability(call.test))
    elif call.test in list(Skill):
        test = checks.skill_check(derived, Skill(call.test))
    else:
        test = checks.ability_check(derived, Ability(call.test))
    return with_edge(replace(test, dc=call.against), edge, Phrase("role.gm"))


def open_test(call: Call, derived: Derived) -> D20Test:
    test = secret_test(call, derived)
    return test if call.dc_shown else replace(test, dc=None)


def cause_of(call: Call) -> Phrase | None:
    return named(call.name, call.name_de) if call.name else None


def outcome_of(call: Call) -> Phrase | None:
    if call.kind == CallKind.DAMAGE:
        return Phrase("call.damage")
    if call.made is None:
        return None
    if call.kind != CallKind.DEFENSE:
        return Phrase("call.made") if call.made else Phrase("call.failed")
    if call.made:
        return Phrase("call.defended")
    if call.mega:
        return Phrase("call.mega")
    return (defense.Outcome.CRITICAL if call.critical else defense.Outcome.HIT).label


def from_the_attacker(call: Call) -> list[Held]:
    """What is on the monster, turned round."""
    if call.attacker is None:
        return []
    return opponents.attacking(effects_on(call.attacker), ranged=call.ranged)


def softening(call: Call, derived: Derived) -> list[Offer]:
    """What could lessen its damage. Only an attack allows a reaction."""
    offers = damage.offers(derived, [kind for _amount, kind in call.dealt], weapon=_by_weapon(call))
    return [o for o in offers if call.kind == CallKind.DEFENSE or not defense.is_reaction(o)]


def _by_weapon(call: Call) -> bool:
    return call.kind == CallKind.DEFENSE and not call.magical


def damage_of(call: Call, derived: Derived) -> tuple[int, list[Phrase]]:
    """What the character would take now, and how each part comes about."""
    evaded = call.kind == CallKind.SAVE and call.half and damage.evades(derived, call.test)
    parts = blows.taken(
        derived, call.dealt, weapon=_by_weapon(call), evaded=evaded and not call.made
    )
    told = []
    for kind, figure in parts.items():
        what = type_label(kind) if kind else Phrase("monster.untyped")
        part = Phrase("call.part", amount=figure.reasons[0].amount, type=what)
        steps = damage.arithmetic(figure)
        told.append(Phrase("call.part_changed", part=part, steps=steps) if steps else part)
    return sum(figure.value for figure in parts.values()), told
