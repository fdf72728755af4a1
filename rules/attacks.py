"""A character's attacks: the weapons in hand, their own attacks and the unarmed strike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import checks, magic_items
from rules.adjustments import magic_works
from rules.beasts import Beast, beast_named
from rules.character import Ability, CustomAttack
from rules.derive import Derived
from rules.dice import MOST_SIDES, Dice, Term
from rules.effects.applying import NUMERIC, Effects
from rules.effects.model import Mode
from rules.figures import Figure
from rules.measures import dice_in
from rules.phrases import Phrase, Refusal, named, so_many
from rules.resource_dice import smallest_stack
from rules.rolls import Bonus, D20Test, Edge, Offer, with_edge
from rules.sizes import Size
from rules.things import Thing, Weapon, walk

UNARMED = "unarmed"
REACH = 5
PROPERTIES = (
    *("finesse", "light", "heavy", "reach", "thrown"),
    *("two-handed", "versatile", "ammunition", "loading", "special"),
)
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
    riders: tuple[Bonus, ...] = ()  # the dice that effects add to a hit
    offers: tuple[Offer, ...] = ()  # what could ride on a hit
    count: int = 1  # attacks in one action
    along: tuple[Phrase, ...] = ()  # a beast's other attacks in the same action
    changes: tuple[Phrase, ...] = ()  # what effects add to its damage
    remarks: tuple[Phrase, ...] = ()  # what they note on its damage
    reroll: int = 0  # a damage die that shows this or less is rolled once more

    @property
    def damage(self) -> Dice | None:
        """All of it, the extra dice included."""
        if self.dice is None:
            return self.extra
        more = (self.extra or Dice(), *(each.dice for each in self.riders))
        whole = sum(more, self.dice) + Dice(modifier=self.damage_bonus.value)
        return whole if whole.terms else Dice(modifier=max(0, whole.modifier))

    @property
    def typed_damage(self) -> list[tuple[Dice, str]]:
        """The same in parts, its own type first."""
        if self.dice is None:
            return [(self.extra or Dice(), self.extra_type)]
        parts = [(self.dice + Dice(modifier=self.damage_bonus.value), "")]
        parts += [(self.extra, self.extra_type)] if self.extra else []
        parts += ((each.dice, each.damage_type) for each in self.riders)
        return [(dice, kind or self.damage_type) for dice, kind in parts]


def attacks_of(derived: Derived) -> list[Attack]:
    if derived.form:
        return _of_beast(derived, derived.form.beast)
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
    things = () if derived.form else derived.character.things
    return [thing for thing in walk(things) if thing.weapon and not thing.worn]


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
    for stack in _magic_ammunition(derived, thing, weapon):
        label = Phrase("attack.loaded", weapon=thing.label, ammunition=stack.label)
        loaded = _armed(derived, thing, weapon, label, stack=stack)
        yield replace(loaded, key=f"{thing.id}-plus-{stack.bonus}", hindered=attack.hindered)
    if weapon.two_handed_damage and not derived.outfit.shield:
        both = replace(weapon, damage=weapon.two_handed_damage, short_range=0, long_range=0)
        label = Phrase("attack.two_handed", weapon=thing.label)
        yield replace(_armed(derived, thing, both, label, "two_hands"), key=f"{thing.id}-both")
    if paired:
        label = Phrase("attack.off_hand", weapon=thing.label)
        yield replace(_armed(derived, thing, weapon, label, "off_hand"), key=f"{thing.id}-off")


def _stack_for(derived: Derived, weapon: Weapon, bonus: int) -> Thing | None:
    alike = (each for each in walk(derived.character.things) if each.die and each.bonus == bonus)
    return smallest_stack(alike, weapon.ammunition)


def _magic_ammunition(derived: Derived, thing: Thing, weapon: Weapon) -> list[Thing]:
    """A stack of each plus, which is shot only on purpose. Darts have their plus as a weapon."""
    if weapon.ammunition in ("", thing.key):
        return []
    bonuses = {each.bonus for each in walk(derived.character.things) if each.die and each.bonus}
    return [stack for bonus in sorted(bonuses) if (stack := _stack_for(derived, weapon, bonus))]


def _armed(
    derived: Derived,
    thing: Thing,
    weapon: Weapon,
    label: Phrase,
    grip: str = "",
    stack: Thing | None = None,
) -> Attack:
    facts = _facts_of(derived, thing, weapon, grip)
    ability = _ability(derived, weapon, facts)
    training = {UNARMED, *derived.character.weapon_training}
    proficient = thing.key in training or weapon.training in training
    works = magic_works(thing)
    plus = (thing.bonus if works else 0) + (stack.bonus if stack else 0)
    magic = (plus, Phrase("attack.magic"))
    own_plus = thing.bonus if weapon.ammunition == thing.key else 0
    facts += [f"uses_{ability}", *["trained"] * proficient]
    test = _test(derived, label, ability, magic, facts)
    if "heavy" in weapon.properties and derived.size.rank <= Size.SMALL.rank:
        test = with_edge(test, Edge.DISADVANTAGE, Phrase("attack.too_heavy"))

    bonus = derived.modifier(ability)
    if grip == "off_hand":
        bonus = bonus.at_most(0, Phrase("attack.second_weapon"))
    notes = [] if proficient else [Phrase("attack.unproficient")]
    if not works:
        notes.append(Phrase("attack.unattuned"))
    attack = Attack(
        key=thing.id,
        label=label,
        test=test,
        dice=dice_in(weapon.damage),
        damage_bonus=bonus.add(*magic),
        damage_type=weapon.damage_type,
        crit_from=weapon.crit_from if works else 20,
        reach=0 if weapon.ranged else REACH * (2 if "reach" in weapon.properties else 1),
        short_range=weapon.short_range,
        long_range=weapon.long_range,
        extra=dice_in(weapon.extra_damage) if works else None,
        extra_type=weapon.extra_damage_type,
        magical=thing.magical or thing.bonus > 0 or stack is not None,
        ammunition=weapon.ammunition,
        stack=stack or _stack_for(derived, weapon, own_plus),
        properties=weapon.properties,
        notes=tuple(notes),
        thing_id="" if thing is _FIST else thing.id,
    )
    return _with_effects(derived, attack, facts)


def _of_beast(derived: Derived, beast: Beast) -> list[Attack]:
    return [
        _custom(derived, replace(own, id=f"form-{place}"), beast.monster.attacks[place].label)
        for place, own in enumerate(beast.attacks)
    ]


def _custom(derived: Derived, own: CustomAttack, name: Phrase | None = None) -> Attack:
    label, bonus = name or named(own.name), (own.bonus, Phrase("attack.own_bonus"))
    facts = ["melee" if own.reach else "ranged", f"uses_{own.ability}", f"type:{own.damage_type}"]
    facts += ["trained"] * own.proficient
    attack = Attack(
        key=own.id,
        label=label,
        test=_test(derived, label, own.ability, bonus, facts),
        dice=dice_in(own.damage),
        damage_bonus=_modifier(derived, own.ability),
        damage_type=own.damage_type,
        crit_from=own.crit_from,
        reach=own.reach,
        short_range=own.short_range,
        long_range=own.long_range,
    )
    return _in_routine(derived, _with_effects(derived, attack, facts), own.name, facts)


def _in_routine(derived: Derived, attack: Attack, name: str, facts: Sequence[str]) -> Attack:
    """A beast's Multiattack names its attacks. A companion has its beast's name for a class."""
    kinds = (beast_named(each.name) for each in derived.character.classes)
    beast = derived.form.beast if derived.form else next(filter(None, kinds), None)
    strikes = beast.monster.attacks if beast else ()
    own = next((each for each in strikes if name in (each.name, each.name_de)), None)
    if not (beast and own and beast.routine):
        return attack
    times = beast.routine.count(own.name)
    # Extra Attack repeats any one attack, in place of the Multiattack.
    count = derived.effects.figure(Figure(times), "attack_count", facts=facts, modes=NUMERIC[1:])
    others = [(beast.routine.count(each.name), each.label) for each in strikes if each is not own]
    along = [so_many(*each) for each in others if each[0] and times and count.value == times]
    return replace(attack, count=max(1, count.value), along=tuple(along))


def _facts_of(derived: Derived, thing: Thing, weapon: Weapon, grip: str) -> list[str]:
    properties = set(weapon.properties)
    unwieldy = weapon.martial or weapon.ranged or {"heavy", "two-handed"} & properties
    two_hands = grip == "two_hands" or "two-handed" in properties
    others = (each for each in derived.character.things if each.worn and each is not thing)
    holding = {
        "unarmed": thing is _FIST,
        "monk_weapon": not unwieldy or thing.key == "shortsword",
        "off_hand": grip == "off_hand",
        "alone": not any(each.weapon for each in others),
    }
    return [
        *("ranged" if weapon.ranged else "melee", "two_hands" if two_hands else "one_hand"),
        *(f"weapon:{thing.key}", f"type:{weapon.damage_type}"),
        f"weapon:{magic_items.key_of(thing) if magic_works(thing) else ''}",
        *properties,
        *(fact for fact, holds in holding.items() if holds),
    ]


def _with_effects(derived: Derived, attack: Attack, facts: Sequence[str]) -> Attack:
    effects, dice, notes = derived.effects, attack.dice, list(attack.notes)
    if dice:
        die = derived.apply(Figure(dice.total(dice.best_faces)), "weapon_die", facts=facts)
        if die.reasons:
            dice = Dice((Term(1, max(1, min(die.value, MOST_SIDES))),))
            notes.append(Phrase("effect.noted", name=die.reasons[-1].why, note=str(dice)))
    sides = dice.terms[0].sides if dice and dice.terms else 0
    riders = effects.bonuses("damage", facts=facts, weapon=sides) if dice else ()
    on_a_critical = effects.bonuses("critical", facts=facts, weapon=sides)
    notes += (each.note for each in riders)
    notes += (Phrase("attack.on_a_critical", name=b.why, dice=str(b.dice)) for b in on_a_critical)
    crit_from = derived.apply(Figure(derived.character.crit_from), "crit_from", facts=facts)
    count = (
        1 if "off_hand" in facts else derived.apply(Figure(1), "attack_count", facts=facts).value
    )
    return replace(
        attack,
        test=replace(
            attack.test, offers=(*attack.test.offers, *effects.offers("crit_from", facts=facts))
        ),
        dice=dice,
        damage_bonus=derived.apply(attack.damage_bonus, "damage", facts=facts),
        crit_from=max(2, min(crit_from.value, attack.crit_from)),
        magical=attack.magical
        or bool(effects.causes(Mode.GRANT, "trait.magical_attacks", facts=facts)),
        notes=(*notes, *effects.notes("damage", "critical", facts=facts)),
        brutal=sum((each.dice for each in on_a_critical), Dice()) if on_a_critical else None,
        riders=riders,
        offers=effects.offers("damage", "critical", "weapon_die", facts=facts) if dice else (),
        count=max(1, count),
        reroll=effects.rerolled("damage", facts=facts),
        remarks=effects.notes("damage", facts=facts),
        changes=additions(effects, "damage", facts, sides) if dice else (),
    )


def additions(
    effects: Effects, target: str, facts: Sequence[str], weapon: int = 0
) -> tuple[Phrase, ...]:
    """Each effect that adds to this amount, with how much."""
    added = (step for step in effects.steps([target], facts) if step.change.mode == Mode.ADD)
    bonuses = (Bonus(step.dice(weapon=weapon), step.why) for step in added)
    return tuple(each.note for each in bonuses if each.dice != Dice())


def _test(
    derived: Derived,
    label: Phrase,
    ability: Ability | None,
    more: tuple[int, Phrase],
    facts: Sequence[str],
) -> D20Test:
    trained = derived.proficiency.value if "trained" in facts else 0
    bonus = _modifier(derived, ability).add(trained, Phrase("training.proficient")).add(*more)
    bonus = derived.apply(bonus, "attack", facts=facts)
    return checks.attack_roll(derived, label, bonus, ability, facts=facts)


def _modifier(derived: Derived, ability: Ability | None) -> Figure:
    return derived.modifier(ability) if ability else Figure(0)


def _ability(derived: Derived, weapon: Weapon, facts: Sequence[str]) -> Ability:
    """The best that it may use. STR wins a tie, since more effects ask for it."""
    if weapon.ability in list(Ability):
        return Ability(weapon.ability)
    own = [Ability.DEX if weapon.ranged else Ability.STR]
    if "finesse" in facts:
        own = [Ability.STR, Ability.DEX]
    granted = map(Ability, derived.effects.granted("attack_ability", facts=facts))
    return max([*own, *granted], key=derived.modifiers.__getitem__)
