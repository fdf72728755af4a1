"""Damage, in order: armor, resistance, vulnerability, temporary HP, HP."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from rules import features
from rules.character import Ability, Life, Vitals
from rules.derive import Derived
from rules.dice import LARGEST_NUMBER, MINUS
from rules.dying import hurt_while_down
from rules.effects import applying, costs
from rules.effects.model import Mode
from rules.figures import Figure, Step
from rules.forms import BeastShape
from rules.house_rules import FallRuling
from rules.phrases import Phrase
from rules.rolls import Offer
from rules.things import ArmorKind
from rules.vitals import Change, afresh, check_amount, die, gain_exhaustion, require_alive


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


_TWISTS = {
    Mode.IMMUNE: (Twist.IMMUNE, Phrase("damage.immune")),
    Mode.RESIST: (Twist.RESISTANT, Phrase("damage.resistant")),
    Mode.VULNERABLE: (Twist.VULNERABLE, Phrase("damage.vulnerable")),
}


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
    evaded: bool = False,
) -> Figure:
    """What is left for `take_damage`. Armor does nothing against damage without a type."""
    return parts_taken(derived, [(amount, damage_type, nonmagical_weapon)], twist, evaded=evaded)[0]


def parts_taken(
    derived: Derived,
    parts: Iterable[tuple[int, str, bool]],
    twist: Twist = Twist.NONE,
    *,
    evaded: bool = False,
) -> list[Figure]:
    """For each amount, type and whether a non-magical weapon deals it, in one blow.

    A resistance goes by type, but what halves the whole blow is rounded down only once.
    """
    figures = []
    dropped: list[Phrase] = []  # a halving's cause, for each half point that it has met
    for amount, damage_type, weapon in parts:
        check_amount(amount)
        types, by_weapon = _kinds(damage_type, weapon)
        causes = partial(_causes, derived, types, twist, by_weapon=by_weapon)
        figure = Figure.base(amount, Phrase("damage.dealt"))
        for why in causes(Mode.IMMUNE):
            figure = figure.set(0, why)
        if twist == Twist.HALF:
            figure = figure.halve(Phrase("damage.half"))
        figure = _lessened(derived, figure, types, by_weapon=by_weapon)
        for why in causes(Mode.RESIST):
            figure = figure.halve(why)
        halvings = [step.why for step in _against(derived, types, Mode.HALVE, by_weapon=by_weapon)]
        for why in [*halvings, evasion(derived)] if evaded else halvings:
            dropped += [why] * (figure.value % 2)
            figure = figure.halve(why, up=dropped.count(why) % 2 == 0)
        for why in causes(Mode.VULNERABLE):
            figure = figure.add(figure.value, why)
        figures.append(figure)
    return figures


def _causes(
    derived: Derived, types: Sequence[str], twist: Twist, mode: Mode, *, by_weapon: bool
) -> list[Phrase]:
    """The first only, since two resistances count as one."""
    own = [step.why for step in _against(derived, types, mode, by_weapon=by_weapon)]
    twisted, label = _TWISTS[mode]
    return [*own, *[label] * (twist == twisted)][:1]


def evades(derived: Derived, ability: str) -> bool:
    """At a save for half damage: then a success takes none, and a failure half."""
    return ability == Ability.DEX and derived.has("evasion")


def evasion(derived: Derived) -> Phrase:
    return derived.effects.causes(Mode.GRANT, "trait.evasion")[0]


def offers(derived: Derived, types: Iterable[str], *, weapon: bool = True) -> tuple[Offer, ...]:
    """The chips and reactions that would lessen damage of one of these types."""
    found = (
        offer
        for kinds, by_weapon in (_kinds(each, weapon) for each in types)
        for kind in kinds
        for offer in derived.effects.offers("taken", f"taken.{kind}", facts=_facts(kind, by_weapon))
    )
    return tuple({each.effect.key: each for each in found}.values())


def _kinds(damage_type: str, nonmagical_weapon: bool) -> tuple[Sequence[str], bool]:
    types = PHYSICAL if damage_type == ANY_WEAPON else (damage_type,)
    return types, nonmagical_weapon and set(types) <= set(PHYSICAL)


def _facts(kind: str, by_weapon: bool) -> list[str]:
    return [f"type:{kind}", *["nonmagical"] * by_weapon]


def types_that_matter(derived: Derived) -> list[DamageType]:
    """Those that hurt this character otherwise than `ANY_WEAPON` or untyped damage would."""

    def modes(*types: str) -> list[bool]:
        kinds = (Mode.IMMUNE, Mode.ADD, Mode.RESIST, Mode.VULNERABLE)
        return [bool(_against(derived, types, mode, by_weapon=False)) for mode in kinds]

    by_weapon, untyped = modes(*PHYSICAL), modes("")
    return [
        each for each in DamageType if modes(each) != (by_weapon if each in PHYSICAL else untyped)
    ]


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


def take_damage(
    derived: Derived, damage: int, *, critical: bool = False, stand: Phrase | None = None
) -> Change:
    """`stand` names what keeps the character at 1 HP where they would fall."""
    require_alive(derived)
    check_amount(min(damage, LARGEST_NUMBER))  # vulnerability may have doubled the largest number
    if derived.form and damage > derived.vitals.temp_hp:
        return _hurt_form(derived, derived.form, damage, stand)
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

    if stand:
        stood = Change(replace(vitals, hp=1), (Phrase("feature.stays_up", what=stand),))
        return stood.after(*told[: bool(absorbed)])
    if standing := _stay_up(derived, vitals):
        return standing.after(*told[: bool(absorbed)])
    fallen = afresh(vitals, Life.DYING, hp=0)
    told += [Phrase("damage.fell"), *derived.effects.notes("taken")]
    if leftover or derived.house_rules.fall_ruling == FallRuling.AT_ZERO:
        return gain_exhaustion(derived.with_vitals(fallen)).after(*told)
    return Change(fallen, tuple(told))


def _stay_up(derived: Derived, vitals: Vitals) -> Change | None:
    """As with Relentless Endurance: a use leaves 1 HP. There is no fall, so no exhaustion."""
    for step in derived.effects.steps(["trait.stays_up"]):
        effect = step.held.effect
        counter = costs.counter_for(derived, effect, step.held.origin_id)
        if counter and counter.left >= effect.points:
            told = Phrase("feature.stays_up", what=step.why)
            return Change(replace(vitals, hp=1), (told,), (features.spend(counter, effect.points),))
    return None


def _hurt_form(derived: Derived, form: BeastShape, damage: int, stand: Phrase | None) -> Change:
    """The beast's HP go first, and the rest carries over."""
    vitals = derived.vitals
    told = [Phrase("damage.absorbed", amount=vitals.temp_hp)] if vitals.temp_hp else []
    lost = min(form.hp, damage - vitals.temp_hp)
    rest = damage - vitals.temp_hp - lost
    wounds = vitals.form_wounds + lost if lost < form.hp else form.beast.monster.max_hp
    vitals = replace(vitals, temp_hp=0, form_wounds=wounds)
    told.append(Phrase("form.lost", beast=form.beast.label, amount=lost, hp=form.hp - lost))
    change = take_damage(derived.with_vitals(vitals), rest, stand=stand) if rest else Change(vitals)
    return change.after(*told)


def _against(
    derived: Derived, types: Sequence[str], mode: Mode, *, by_weapon: bool
) -> list[applying.EffectStep]:
    """The changes of this mode, if each of the types meets one."""
    steps: list[applying.EffectStep] = []
    for each in types:
        found = derived.effects.steps(["taken", f"taken.{each}"], _facts(each, by_weapon))
        steps = [step for step in found if step.change.mode == mode]
        if not steps:
            break
    return steps


def _lessened(derived: Derived, figure: Figure, types: Sequence[str], *, by_weapon: bool) -> Figure:
    """Armor Expertise and flat reductions never add up: the best one counts."""
    expertise = min(armor_expertise(derived), max(0, figure.value - 1)) if by_weapon else 0
    cuts = [(expertise, Phrase("damage.armor_expertise"))]
    for step in _against(derived, types, Mode.ADD, by_weapon=by_weapon):
        cuts.append((min(-step.dice(now=figure.value).modifier, figure.value), step.why))
    cut, why = max(cuts, key=lambda each: each[0])
    return figure.add(-cut, why)
