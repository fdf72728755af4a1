"""A character's attacks: the weapons in hand, their own attacks and the unarmed strike."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules import checks
from rules.adjustments import magic_works
from rules.character import Ability, CustomAttack
from rules.class_features import grants_of
from rules.classes import levels_in
from rules.derive import Derived
from rules.dice import Dice, Term
from rules.figures import Figure
from rules.measures import dice_in
from rules.phrases import Phrase, Refusal, named
from rules.resource_dice import smallest_stack
from rules.rolls import D20Test, Edge, with_edge
from rules.sizes import Size
from rules.things import Thing, Weapon, walk

UNARMED = "unarmed"
REACH = 5
PROPERTIES = (
    *("finesse", "light", "heavy", "reach", "thrown"),
    *("two-handed", "versatile", "ammunition", "loading", "special"),
)
# By the monk level at which each begins.
_MARTIAL_ARTS_DIE = {17: 10, 11: 8, 5: 6, 1: 4}
_ENLARGED = Dice((Term(1, 4),))
_FIST = Thing("", id=UNARMED, key=UNARMED)
_FIST_FIGURES = Weapon("1", "bludgeoning")


@dataclass(frozen=True)
class Attack:
    key: str
    label: Phrase
    test: D20Test
    dice: Dice | None  # None for one that deals no damage, such as a net
    damage_bonus: Figure
    damage_type: str = ""
    crit_from: int = 20
    reach: int = REACH  # 0 for a ranged weapon
    short_range: int = 0
    long_range: int = 0
    extra: Dice | None = None
    extra_type: str = ""
    magical: bool = False
    ammunition: str = ""
    stack: Thing | None = None  # the ammunition that it would use
    properties: tuple[str, ...] = ()
    notes: tuple[Phrase, ...] = ()
    hindered: bool = False  # it needs both hands, and one holds a shield
    thing_id: str = ""
    brutal: Dice | None = None  # what a critical hit adds after the doubling

    @property
    def damage(self) -> Dice | None:
        """All of it, the extra dice included."""
        if self.dice is None:
            return self.extra
        return self.dice + (self.extra or Dice()) + Dice(modifier=self.damage_bonus.value)


def attacks_of(derived: Derived) -> list[Attack]:
    character = derived.character
    held = [(thing, thing.weapon) for thing in character.things if thing.worn and thing.weapon]
    light = [thing for thing, arm in held if "light" in arm.properties and not arm.ranged]
    attacks: list[Attack] = []
    for thing, weapon in held:
        paired = len(light) > 1 and thing in light and not derived.outfit.shield
        attacks += _grips(derived, thing, weapon, paired=paired)
    attacks += (_custom(derived, each) for each in character.attacks)
    return [*attacks, _armed(derived, _FIST, _FIST_FIGURES, Phrase("attack.unarmed"))]


def attack_by_key(derived: Derived, key: str) -> Attack:
    for attack in attacks_of(derived):
        if attack.key == key:
            return attack
    raise Refusal("attack.gone")


def carried_weapons(derived: Derived) -> list[Thing]:
    """Those that could be drawn."""
    return [thing for thing in walk(derived.character.things) if thing.weapon and not thing.worn]


def check_can_attack(derived: Derived) -> None:
    if cause := checks.barred_by(derived):
        raise Refusal("attack.barred", name=derived.character.name, cause=cause)


def check_usable(attack: Attack) -> None:
    if attack.hindered:
        raise Refusal("attack.shield_in_the_way", weapon=attack.label)
    if attack.ammunition and attack.stack is None:
        raise Refusal("attack.no_ammunition", weapon=attack.label)


def _grips(derived: Derived, thing: Thing, weapon: Weapon, *, paired: bool) -> Iterator[Attack]:
    attack = _armed(derived, thing, weapon, thing.label)
    if derived.outfit.shield and "two-handed" in weapon.properties:
        attack = replace(attack, hindered=True)
    yield attack
    if weapon.two_handed_damage and not derived.outfit.shield:
        both = replace(weapon, damage=weapon.two_handed_damage, short_range=0, long_range=0)
        label = Phrase("attack.two_handed", weapon=thing.label)
        yield replace(_armed(derived, thing, both, label), key=f"{thing.id}-both")
    if paired:
        label = Phrase("attack.off_hand", weapon=thing.label)
        yield replace(_armed(derived, thing, weapon, label, off_hand=True), key=f"{thing.id}-off")


def _armed(
    derived: Derived, thing: Thing, weapon: Weapon, label: Phrase, *, off_hand: bool = False
) -> Attack:
    martial_arts = _martial_arts_die(derived, thing, weapon)
    ability = _ability(derived, weapon, nimble=bool(martial_arts))
    training = {UNARMED, *derived.character.weapon_training}
    proficient = thing.key in training or ("martial" if weapon.martial else "simple") in training
    works = magic_works(thing)
    magic = (thing.bonus if works else 0, Phrase("attack.magic"))
    test = _test(derived, label, ability, magic, proficient=proficient)
    if "heavy" in weapon.properties and derived.size.rank <= Size.SMALL.rank:
        test = with_edge(test, Edge.DISADVANTAGE, Phrase("attack.too_heavy"))

    bonus = derived.modifier(ability)
    if off_hand:
        bonus = bonus.at_most(0, Phrase("attack.second_weapon"))
    rolled = dice_in(weapon.damage)
    notes = [] if proficient else [Phrase("attack.unproficient")]
    if rolled and martial_arts > rolled.total(rolled.best_faces):
        rolled = Dice((Term(1, martial_arts),))
        notes.append(Phrase("attack.martial_arts"))
    brutal = _brutal_dice(derived, weapon, rolled)
    if brutal:
        notes.append(Phrase("attack.brutal", dice=str(brutal)))
    growth = sum(each.amount for each in derived.adjustments.resizing)
    if rolled and growth > 0:
        rolled += _ENLARGED
        notes.append(Phrase("attack.enlarged"))
    elif rolled and growth < 0:
        notes.append(Phrase("attack.reduced"))
    if not works:
        notes.append(Phrase("attack.unattuned"))
    return Attack(
        key=thing.id,
        label=label,
        test=test,
        dice=rolled,
        damage_bonus=derived.apply(bonus.add(*magic), "damage"),
        damage_type=weapon.damage_type,
        crit_from=min(derived.crit_from.value, weapon.crit_from if works else 20),
        reach=0 if weapon.ranged else REACH * (2 if "reach" in weapon.properties else 1),
        short_range=weapon.short_range,
        long_range=weapon.long_range,
        extra=dice_in(weapon.extra_damage) if works else None,
        extra_type=weapon.extra_damage_type,
        magical=thing.magical or thing.bonus > 0,
        ammunition=weapon.ammunition,
        stack=smallest_stack(derived.character.things, weapon.ammunition),
        properties=weapon.properties,
        notes=tuple(notes),
        thing_id="" if thing is _FIST else thing.id,
        brutal=brutal,
    )


def _custom(derived: Derived, own: CustomAttack) -> Attack:
    label, bonus = named(own.name), (own.bonus, Phrase("attack.own_bonus"))
    return Attack(
        key=own.id,
        label=label,
        test=_test(derived, label, own.ability, bonus, proficient=own.proficient),
        dice=dice_in(own.damage),
        damage_bonus=derived.apply(_modifier(derived, own.ability), "damage"),
        damage_type=own.damage_type,
        crit_from=min(derived.crit_from.value, own.crit_from),
        reach=own.reach,
        short_range=own.short_range,
        long_range=own.long_range,
    )


def _test(
    derived: Derived,
    label: Phrase,
    ability: Ability | None,
    more: tuple[int, Phrase],
    *,
    proficient: bool,
) -> D20Test:
    trained = derived.proficiency.value if proficient else 0
    bonus = _modifier(derived, ability).add(trained, Phrase("training.proficient")).add(*more)
    return checks.attack_roll(derived, label, derived.apply(bonus, "attack"), ability)


def _modifier(derived: Derived, ability: Ability | None) -> Figure:
    return derived.modifier(ability) if ability else Figure(0)


def _ability(derived: Derived, weapon: Weapon, *, nimble: bool) -> Ability:
    if weapon.ability in list(Ability):
        return Ability(weapon.ability)
    if nimble or "finesse" in weapon.properties:
        return max((Ability.DEX, Ability.STR), key=derived.modifiers.__getitem__)
    return Ability.DEX if weapon.ranged else Ability.STR


def _martial_arts_die(derived: Derived, thing: Thing, weapon: Weapon) -> int:
    """Its sides, or 0 where Martial Arts does not apply."""
    unwieldy = weapon.martial or weapon.ranged or {"heavy", "two-handed"} & {*weapon.properties}
    if derived.outfit.suit or derived.outfit.shield or (unwieldy and thing.key != "shortsword"):
        return 0
    level = levels_in(derived.character, "Monk")
    return next((sides for first, sides in _MARTIAL_ARTS_DIE.items() if level >= first), 0)


def _brutal_dice(derived: Derived, weapon: Weapon, rolled: Dice | None) -> Dice | None:
    grant = grants_of(derived.character).get("brutal-critical")
    if not grant or weapon.ranged or not rolled or not rolled.terms:
        return None
    return Dice((Term(int(grant.column("brutal_critical_dice")), rolled.terms[0].sides),))
