"""Turns the worked cases about characters into calls of the rules."""

from dataclasses import asdict

from rules import criticals, damage, defense, dice, dying, rests
from rules.character import ClassLevel, Life, RestKind
from rules.checks import medicine_check
from rules.derive import derive
from rules.figures import Figure
from rules.house_rules import DeathRuling, FallRuling, MedicineRuling
from rules.minions import Source, strike_minions
from rules.phrases import Refusal
from rules.rolls import Edge, resolve
from tests.rules.heroes import fixed, hero, levels, rocks, wearing

# The plain hero has 18 slots and can carry 27.
ROCKS_FOR_LOAD = {"fine": 0, "encumbered": 19, "overloaded": 28}
# Its penalty die is a d12, so it can show any face that a case gives.
EXHAUSTION_WITH_A_D12 = 5


def _numbers(given, *names):
    return {name: given.get(name, 0) for name in names}


def _flags(given, *names):
    return {name: given.get(name, False) for name in names}


def _ruling(given, setting, choices):
    return {setting: choices(given["ruling"])} if "ruling" in given else {}


def _state(vitals):
    return {**asdict(vitals), "state": vitals.life}


def _opposed(given, make_test, **facts):
    penalty = [given["penalty"]] if given.get("penalty") else []
    roller = hero(
        exhaustion=EXHAUSTION_WITH_A_D12 if penalty else 0,
        things=rocks(ROCKS_FOR_LOAD[given.get("load", "fine")]),
        **facts,
    )
    return resolve(make_test(roller), [*given["d20"], *penalty])


def defense_roll(given):
    edge = Edge(given.get("attacker", "normal"))
    rolled = _opposed(
        given,
        lambda roller: defense.defense_roll(roller, given.get("attack_bonus", 0), edge),
        adjustments=(fixed("ac", given.get("ac", 0)),),
    )
    outcome = defense.defense_outcome(rolled, given.get("crit_from", 20))
    return {"dc": rolled.test.dc, "total": rolled.total, "outcome": outcome}


def saving_attack(given):
    spell_dc, edge = Figure(given.get("spell_dc", 0)), Edge(given.get("target", "normal"))
    rolled = _opposed(
        given,
        lambda roller: defense.saving_attack(roller, spell_dc, given.get("save_bonus", 0), edge),
    )
    return {"dc": rolled.test.dc, "total": rolled.total, "lands": rolled.passed}


def critical_damage(given):
    blow = sum(map(dice.parse, given.get("dice", [])), dice.Dice(modifier=given.get("modifier", 0)))
    mega = criticals.is_mega(
        given["second_d20"], given.get("crit_from", 20), **_flags(given, "defending")
    )
    roll = criticals.critical_dice(blow, mega=mega)
    faces = given.get("faces", []) if roll.sides else []
    return {"mega": mega, "damage": dice.as_amount(roll.total(faces))}


def damage_taken(given):
    damage_type, armor = given.get("type", ""), given.get("armor") or "none"

    def against(flag):
        return frozenset([damage_type] if given.get(flag) else [])

    target = hero(
        things=() if armor == "none" else (wearing(armor),),
        armor_training=frozenset([armor] if given.get("proficient", True) else []),
        adjustments=(fixed("proficiency", given.get("proficiency_bonus", 0)),),
        resistances=against("resistant"),
        vulnerabilities=against("vulnerable"),
        immunities=against("immune"),
        **_flags(given, "heavy_armor_master"),
    )
    weapon = given.get("nonmagical_weapon", True)
    taken = damage.damage_taken(
        target, given.get("amount", 0), damage_type, nonmagical_weapon=weapon
    )
    return {"taken": taken.value}


def take_damage(given):
    target = hero(
        base_hp=given["max_hp"],
        life=Life(given.get("state", "conscious" if given.get("hp") else "dying")),
        **_numbers(given, "hp", "temp_hp", "exhaustion", "successes", "failures"),
        **_ruling(given, "fall_ruling", FallRuling),
    )
    change = damage.take_damage(target, given.get("damage", 0), **_flags(given, "critical"))
    return _state(change.vitals)


def _patient(given, **facts):
    return hero(hp=0, life=Life.DYING, **_numbers(given, "successes", "failures"), **facts)


def death_saves(given):
    faces = given.get("d20", [])
    ruling = _ruling(given, "death_ruling", DeathRuling)
    patient = _patient(given, death_saves_owed=len(faces), **ruling)
    return _state(dying.determine(patient, faces).vitals)


def medicine(given):
    penalty = [given["penalty"]] if given.get("penalty") else []
    medic = hero(
        adjustments=(fixed("skill.medicine", given.get("bonus", 0)),),
        exhaustion=EXHAUSTION_WITH_A_D12 if penalty else 0,
    )
    rolled = resolve(medicine_check(medic), [given["d20"], *penalty])
    patient = _patient(given, **_ruling(given, "medicine_ruling", MedicineRuling))
    return _state(dying.treat(patient, [], made=rolled.passed, face=rolled.face).vitals)


def exhaustion(given):
    derived = hero(
        exhaustion=given.get("level", 0),
        speed=given.get("speed", 0),
        base_hp=given.get("max_hp", 0),
        things=rocks(ROCKS_FOR_LOAD[given.get("load", "fine")]),
    )
    effects = derived.exhaustion
    return {
        "dead": effects.dead,
        "penalty_die": effects.penalty_die and f"d{effects.penalty_die}",
        "speed": derived.speed.value,
        "max_hp": derived.max_hp.value,
        "action_or_bonus_only": effects.action_or_bonus_only,
        "can_attack_or_cast": effects.can_attack_or_cast,
    }


def rest(given):
    level, sides = given["level"], int(given["hit_die"].removeprefix("d"))
    derived = hero(
        classes=(ClassLevel("Any", level, sides, level - given.get("hit_dice_left", 0)),),
        con=10 + 2 * given.get("con_mod", 0),
        adjustments=(fixed("max_hp", given["max_hp"]), fixed("save.con", given.get("con_save", 0))),
        life=Life.CONSCIOUS if given.get("hp") else Life.STABLE,
        **_numbers(given, "hp", "temp_hp", "exhaustion"),
        **_flags(given, "durable"),
    )
    now, steps_refused = rests.start(derived, RestKind(given["kind"])), 0
    for step in given.get("steps", []):
        derived = derive(now.character, derived.house_rules)
        try:
            if "heal" in step:
                now = rests.spend_to_heal(derived, now.rest, sides, step["heal"])
            else:
                rolled = resolve(rests.recovery_test(derived, now.rest, sides), [step["recover"]])
                now = rests.spend_to_recover(derived, now.rest, sides, made=rolled.passed)
        except Refusal:
            steps_refused += 1
    now = rests.finish(derive(now.character, derived.house_rules), now.rest)
    derived = derive(now.character, derived.house_rules)
    return {
        **_state(derived.vitals),
        "max_hp": derived.max_hp.value,
        "hit_dice_left": derived.hit_dice_left,
        "steps_refused": steps_refused,
    }


def minions(given):
    kills = strike_minions(
        given["hp"], given.get("damage", 0), Source(given["source"]), given.get("in_reach", 1)
    )
    return {"killed": kills.killed, "chain": list(kills.chain)}


def spell_slots(given):
    derived = hero(classes=levels(**given["classes"]))
    pact = derived.pact_slots
    return {
        "slots": [slots.maximum for slots in derived.spell_slots],
        "pact_slots": pact.maximum if pact else 0,
        "pact_level": pact.level if pact else 0,
    }


RUNNERS = {
    runner.__name__: runner
    for runner in (
        critical_damage,
        damage_taken,
        death_saves,
        defense_roll,
        exhaustion,
        medicine,
        minions,
        rest,
        saving_attack,
        spell_slots,
        take_damage,
    )
}
