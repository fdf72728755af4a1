"""Damage, in order: armor, resistance, vulnerability, temporary HP, HP."""

from dataclasses import replace
from enum import StrEnum

from rules.character import Life
from rules.conditions import Condition
from rules.derive import Derived
from rules.dice import LARGEST_NUMBER
from rules.dying import hurt_while_down
from rules.figures import Figure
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


def armor_expertise(derived: Derived) -> int:
    """What the worn armor takes off a blow from a non-magical weapon."""
    suit, bonus = derived.outfit.suit, derived.proficiency.value
    if not suit or not suit.proficient:
        return 0
    return {ArmorKind.MEDIUM: bonus // 2, ArmorKind.HEAVY: bonus}.get(suit.armor.kind, 0)


def damage_taken(
    derived: Derived, amount: int, damage_type: str = "", *, nonmagical_weapon: bool = True
) -> Figure:
    """What is left for `take_damage`. Armor does nothing against damage without a type."""
    check_amount(amount)
    character = derived.character
    petrified = Condition.PETRIFIED in derived.conditions
    figure = Figure.base(amount, Phrase("damage.dealt"))
    if damage_type in character.immunities or (petrified and damage_type == DamageType.POISON):
        return figure.set(0, Phrase("damage.immune"))
    if nonmagical_weapon and damage_type in PHYSICAL:
        figure = _through_armor(derived, figure)
    if damage_type in character.resistances or petrified:
        figure = figure.halve(Phrase("damage.resistant"))
    if damage_type in character.vulnerabilities:
        figure = figure.add(figure.value, Phrase("damage.vulnerable"))
    return figure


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


def _through_armor(derived: Derived, figure: Figure) -> Figure:
    """The two never add up: the better one counts."""
    expertise = min(armor_expertise(derived), max(0, figure.value - 1))
    master = derived.character.heavy_armor_master and derived.outfit.kind == ArmorKind.HEAVY
    feat = min(HEAVY_ARMOR_MASTER, figure.value) if master else 0
    if feat > expertise:
        return figure.add(-feat, Phrase("damage.heavy_armor_master"))
    return figure.add(-expertise, Phrase("damage.armor_expertise"))
