"""Turns the worked cases about effects into calls of the rules."""

from dataclasses import replace

from rules import attacks, checks, criticals, damage, defense, features
from rules.catalogue import make
from rules.character import Ability, Feature
from rules.classes import find_class
from rules.derive import derive
from rules.dice import MINUS, Dice
from rules.effects import costs
from rules.effects.catalogue import effects_of
from rules.effects.gathering import hold, source_named
from rules.phrases import named
from rules.riders import OFF, ON, Ride
from rules.spells import by_name
from rules.things import Thing
from tests.rules.heroes import hero, levels

SMITE = "feature:divine-smite"


def running(derived, name, **numbers):
    """That feature or spell begun by this character, a spell at its lowest level."""
    plain = {"Enlarge": "Enlarge/Reduce", "Reduce": "Enlarge/Reduce"}.get(name, name)
    spell = by_name(plain)
    source = f"spell:{spell.key}" if spell else source_named(name)
    parts = effects_of(source)
    first = next((each for each in parts if each.name == name), parts[0])
    (held,) = hold([first], named(name), "", innate=False, slot=spell.level if spell else 0)
    return costs.begun(derived, held, **numbers)


def with_running(derived, *names):
    begun = (*derived.character.running, *(running(derived, name) for name in names))
    return derive(replace(derived.character, running=begun), derived.house_rules)


def _character(given):
    weapon = replace(make(given.get("weapon", "longsword")), id="weapon", worn=True)
    worn = [given.get("armor"), given.get("shield") and "shield"]
    things = [weapon, *(replace(make(key), worn=True) for key in filter(None, worn))]
    things += (Thing(name, worn=True, attuned=True) for name in given.get("items", ()))
    derived = hero(
        classes=levels(**given["classes"]),
        saves=find_class(next(iter(given["classes"]))).saves,
        armor_training=frozenset({"light", "medium", "heavy", "shield"}),
        weapon_training=frozenset({"simple", "martial"}),
        features=tuple(map(Feature, given.get("has", ()))),
        things=tuple(replace(each, bulk=0) for each in things),
        exhaustion=given.get("exhaustion", 0),
        **given.get("scores", {}),
    )
    listed = replace(derived.character, features=features.in_step(derived))
    return with_running(derive(listed, derived.house_rules), *given.get("active", ()))


def _dice(test):
    penalty = [f"-1d{test.penalty_die}"] if test.penalty_die else []
    return sorted([*(str(each).replace(MINUS, "-") for each in test.bonuses), *penalty])


def effects(given):
    derived = _character(given)
    attack, guard = attacks.attack_by_key(derived, "weapon"), defense.defense_roll(derived)
    saves = {each: checks.saving_throw(derived, each) for each in Ability}
    taken = {
        each: damage.damage_taken(derived, 100, each, nonmagical_weapon=False).value
        for each in damage.DamageType
    }
    return {
        "ac": derived.ac.value,
        "speed": derived.speed.value,
        "slots": derived.carrying.limit.value,
        "attack": attack.test.bonus.value,
        "attack_edge": attack.test.edge,
        "attack_dice": _dice(attack.test),
        "damage_bonus": attack.damage_bonus.value,
        "defense_edge": guard.edge,
        "defense_dice": _dice(guard),
        "save_dice": _dice(saves[Ability.STR]),
        **{f"{each}_save": test.bonus.value for each, test in saves.items()},
        **{f"{each}_save_edge": test.edge for each, test in saves.items()},
        **{f"resists_{each}": left == 50 for each, left in taken.items()},
    }


def hit(given):
    picks = [("feature:sneak-attack", ON)] if given.get("sneak_attack") else []
    if slot := given.get("smite_slot"):
        picks += [(SMITE, str(slot)), (f"{SMITE}/undead", ON if given.get("undead") else OFF)]
    ride = Ride(_character(given)).picking(picks)
    attack, result = attacks.attack_by_key(ride.derived, "weapon"), given.get("result", "hit")
    ride.check(picks, (*attack.test.offers, *attack.offers))
    roll = attack.damage
    if result != "hit":
        roll = criticals.critical_dice(roll, mega=result == "megacrit") + (attack.brutal or Dice())
    return {"least": roll.total([1] * len(roll.sides)), "most": roll.total(roll.sides)}


RUNNERS = {"effects": effects, "hit": hit}
