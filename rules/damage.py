"""Damage, in order: armor, resistance, vulnerability, temporary HP, HP."""

from dataclasses import replace
from enum import StrEnum

from rules.character import Life
from rules.conditions import Condition
from rules.derive import Derived
from rules.dice import LARGEST_NUMBER, MINUS
from rules.dying import hurt_while_down
from rules.figures import Figure, Step
from rules.house_rules import FallRuling
from rules.phrases import Phrase
from rules.things import ArmorKind
from rules.vitals import Change, afresh, check_amount, die, gain_exhaustion, require_alive

HEAVY_ARMOR_MASTER = 3


class DamageType(StrEnum):
    BLUDGEONING = "bludgeoning"
    PIERCING = "piercing"
    SLASHING = "slashing"
    ACID = "acid"
    COLD = "cold"
    FIRE = "fire"
    FORCE = "force"
    LIGHTNING = "lightning"
    NECROTIC = "necrotic"
    POISON = "poison"
    PSYCHIC = "psychic"
    RADIANT = "radiant"
    THUNDER = "thunder"

    @property
    def label(self) -> Phrase:
        return Phrase(f"damage_type.{self}")


PHYSICAL = (DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)
ANY_WEAPON = "weapon"  # bludgeoning, piercing or slashing, where it does not matter which


class Twist(StrEnum):
    """What holds for this one blow, beyond what the sheet knows."""

    NONE = ""
    HALF = "half"  # as after a successful save: it comes first, and adds to resistance
    RESISTANT = "resistant"
    VULNERABLE = "vulnerable"
    IMMUNE = "immune"


def armor_expertise(derived: Derived) -> int:
    """What the worn armor takes off a blow from a non-magical weapon."""
    suit, bonus = derived.outfit.suit, derived.proficiency.value
    if not suit or not suit.proficient:
        return 0
    return {ArmorKind.MEDIUM: bonus // 2, ArmorKind.HEAVY: bonus}.get(suit.armor.kind, 0)


def damage_taken(
    derived: Derived,
    amount: int,
    damage_type: str = "",
    *,
    nonmagical_weapon: bool = True,
    twist: Twist = Twist.NONE,
) -> Figure:
    """What is left for `take_damage`. Armor does nothing against damage without a type."""
    check_amount(amount)
    character = derived.character
    types = set[str](PHYSICAL if damage_type == ANY_WEAPON else [damage_type])
    figure = Figure.base(amount, Phrase("damage.dealt"))
    if twist == Twist.IMMUNE or types <= _immunities(derived):
        return figure.set(0, Phrase("damage.immune"))
    if twist == Twist.HALF:
        figure = figure.halve(Phrase("damage.half"))
    if nonmagical_weapon and types <= set(PHYSICAL):
        figure = _through_armor(derived, figure)
    petrified = Condition.PETRIFIED in derived.conditions
    if twist == Twist.RESISTANT or types <= character.resistances or petrified:
        figure = figure.halve(Phrase("damage.resistant"))
    if twist == Twist.VULNERABLE or types <= character.vulnerabilities:
        figure = figure.add(figure.value, Phrase("damage.vulnerable"))
    return figure


def types_that_matter(derived: Derived) -> list[DamageType]:
    """Those that hurt this character otherwise than `ANY_WEAPON` or untyped damage would."""
    character, special = derived.character, set[str]()
    for group in (character.resistances, character.vulnerabilities, _immunities(derived)):
        special |= group - set(PHYSICAL) if group >= set(PHYSICAL) else group
    return [each for each in DamageType if each in special]


def arithmetic(taken: Figure) -> list[Phrase]:
    """Each step of `damage_taken`, as in "9 − 3 armor = 6"."""
    steps, value = [], taken.reasons[0].amount
    for reason in taken.reasons[1:]:
        after = value + reason.amount if reason.step == Step.ADD else reason.amount
        if reason.step != Step.ADD:
            step = "÷ 2" if reason.step == Step.HALVE else "× 0"
        else:
            step = "× 2" if after > value else f"{MINUS} {value - after}"
        steps.append(Phrase("damage.step", before=value, step=step, why=reason.why, after=after))
        value = after
    return steps


def take_damage(derived: Derived, damage: int, *, critical: bool = False) -> Change:
    require_alive(derived)
    check_amount(min(damage, LARGEST_NUMBER))  # vulnerability may have doubled the largest number
    vitals = derived.vitals
    absorbed = min(vitals.temp_hp, damage)
    lost = min(vitals.hp, damage - absorbed)
    leftover = damage - absorbed - lost
    vitals = replace(vitals, temp_hp=vitals.temp_hp - absorbed, hp=vitals.hp - lost)

    told = [Phrase("damage.absorbed", amount=absorbed)] if absorbed else []
    if lost:
        told.append(Phrase("damage.lost", amount=lost, hp=vitals.hp))
    if not damage:
        told.append(Phrase("damage.none"))
    if vitals.hp or damage == absorbed:
        return Change(vitals, tuple(told))
    if leftover >= derived.max_hp.value:
        return die(vitals, Phrase("damage.massive", leftover=leftover)).after(*told)
    if vitals.life != Life.CONSCIOUS:
        return hurt_while_down(vitals, critical=critical).after(*told)

    fallen = afresh(vitals, Life.DYING, hp=0)
    told.append(Phrase("damage.fell"))
    if leftover or derived.house_rules.fall_ruling == FallRuling.AT_ZERO:
        return gain_exhaustion(derived.with_vitals(fallen)).after(*told)
    return Change(fallen, tuple(told))


def _immunities(derived: Derived) -> frozenset[str]:
    stone = {DamageType.POISON} if Condition.PETRIFIED in derived.conditions else set()
    return derived.character.immunities | stone


def _through_armor(derived: Derived, figure: Figure) -> Figure:
    """The two never add up: the better one counts."""
    expertise = min(armor_expertise(derived), max(0, figure.value - 1))
    master = derived.character.heavy_armor_master and derived.outfit.kind == ArmorKind.HEAVY
    feat = min(HEAVY_ARMOR_MASTER, figure.value) if master else 0
    if feat > expertise:
        return figure.add(-feat, Phrase("damage.heavy_armor_master"))
    return figure.add(-expertise, Phrase("damage.armor_expertise"))
