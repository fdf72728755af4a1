"""Everything that follows from a character's facts, each number with its reasons."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar, cast

from rules import forms, inventory
from rules.abilities import ability_label, modifier, proficiency_bonus
from rules.adjustments import Adjustments, adjustments_of
from rules.armor_class import Outfit, armor_class, outfit_of
from rules.character import Ability, Character, ClassLevel, Vitals
from rules.classes import class_label
from rules.conditions import Condition, Group
from rules.effects.applying import NUMERIC, Choices, Effects, Facts, Held
from rules.effects.gathering import gather
from rules.effects.model import Mode
from rules.exhaustion import Exhaustion, exhaustion_at
from rules.figures import Figure
from rules.hit_points import HitDice, exhausted_maximum, hit_dice, natural_maximum
from rules.house_rules import HouseRules
from rules.phrases import Phrase
from rules.scores import own_score
from rules.sizes import Size
from rules.speed import slowed, walking_speed
from rules.spell_slots import Slots, pact_slots, spell_slots
from rules.things import Things

T = TypeVar("T")

SPELL_DC_BASE = 8
_LOWEST = Phrase("limit.lowest")


@dataclass(frozen=True)
class Caster:
    """The spellcasting numbers of one class."""

    source: ClassLevel
    label: Phrase
    ability: Ability
    dc: Figure
    attack: Figure
    fixed_attack: bool = False  # an item's own, to which nothing is added


@dataclass(frozen=True)
class Derived:
    """The fields are what a party row needs. Saves, skills and other rolls are in `checks`."""

    character: Character
    house_rules: HouseRules
    adjustments: Adjustments
    scores: Mapping[Ability, Figure]
    modifiers: Mapping[Ability, int]
    size: Size
    level: int
    proficiency: Figure
    exhaustion: Exhaustion
    conditions: Group
    outfit: Outfit
    carrying: inventory.Carrying
    speed: Figure
    ac: Figure
    natural_max_hp: Figure  # what a form shows: before adjustments and exhaustion
    rested_max_hp: Figure  # before exhaustion
    max_hp: Figure
    effects: Effects = field(default_factory=Effects)
    form: forms.BeastShape | None = None

    @property
    def vitals(self) -> Vitals:
        return self.character.vitals

    @property
    def hit_points(self) -> tuple[int, int]:
        """The HP that the next blow meets, and their maximum: a beast's, while in its form."""
        return (
            (self.form.hp, self.form.max_hp) if self.form else (self.vitals.hp, self.max_hp.value)
        )

    @property
    def encumbered(self) -> bool:
        """Overloaded counts as Encumbered too."""
        return self.carrying.load != inventory.Load.FINE

    @property
    def hit_dice(self) -> tuple[HitDice, ...]:
        return hit_dice(self.character.classes)

    @property
    def hit_dice_left(self) -> int:
        return sum(pool.left for pool in self.hit_dice)

    @property
    def spell_slots(self) -> tuple[Slots, ...]:
        return spell_slots(self.character)

    @property
    def pact_slots(self) -> Slots | None:
        return pact_slots(self.character)

    @cached_property
    def casters(self) -> tuple[Caster, ...]:
        return tuple(
            self._caster(each, each.spell_ability)
            for each in self.character.classes
            if each.spell_ability
        )

    @property
    def crit_from(self) -> Figure:
        figure = Figure.base(self.character.crit_from, Phrase("ability.sheet"))
        figure = self.apply(figure, "crit_from")
        return figure.at_least(2, _LOWEST).at_most(20, Phrase("limit.highest"))

    def apply(self, figure: Figure, *targets: str, facts: Facts = ()) -> Figure:
        """The figure after the flat changes to any of these targets. What is innate comes first."""
        figure = self.effects.figure(figure, *targets, facts=facts, innate=True)
        return self.effects.figure(figure, *targets, facts=facts, innate=False)

    def once(self, work_out: Callable[["Derived"], T]) -> T:
        """For what many rules ask about one character. Never change the answer."""
        if work_out not in self._answers:
            self._answers[work_out] = work_out(self)
        return cast(T, self._answers[work_out])

    @cached_property
    def _answers(self) -> dict[object, object]:
        return {}

    def has(self, trait: str) -> bool:
        """One of `effects.terms.TRAITS`."""
        return trait in self.effects.facts

    def choosing(self, chosen: Choices) -> "Derived":
        """For one roll: with these chips and reactions taken up or left off."""
        return derive(self.character, self.house_rules, {**self.effects.chosen, **chosen})

    def modifier(self, ability: Ability) -> Figure:
        return Figure.base(self.modifiers[ability], ability_label(ability))

    def with_vitals(self, vitals: Vitals) -> "Derived":
        return derive(replace(self.character, vitals=vitals), self.house_rules, self.effects.chosen)

    def _caster(self, source: ClassLevel, ability: Ability) -> Caster:
        trained = (self.proficiency.value, Phrase("training.proficient"))
        dc = Figure.base(SPELL_DC_BASE, Phrase("ability.base"))
        dc = dc.add(self.modifiers[ability], ability_label(ability)).add(*trained)
        attack = self.modifier(ability).add(*trained)
        return Caster(
            source,
            class_label(source.name),
            ability,
            dc=self.apply(dc, "spell_dc"),
            attack=self.apply(attack, "spell_attack"),
        )


def derive(
    character: Character,
    house_rules: HouseRules,
    chosen: Choices | None = None,
    lent: Sequence[Held] = (),
) -> Derived:
    own = _derive(forms.unshaped(character), house_rules, chosen, lent)
    shaping = forms.shaping(character)
    if shaping is None:
        return own if own.character is character else replace(own, character=character)
    running, beast = shaping
    most = exhausted_maximum(Figure(beast.monster.max_hp), own.exhaustion).value
    return replace(
        _derive(
            forms.body_of(character, running, own.carrying.used.value), house_rules, chosen, lent
        ),
        character=character,
        level=own.level,
        natural_max_hp=own.natural_max_hp,
        rested_max_hp=own.rested_max_hp,
        max_hp=own.max_hp,
        form=forms.BeastShape(beast, running, most, max(1, most - character.vitals.form_wounds)),
    )


def equipment(things: Things) -> Things:
    """Those that may change a figure by more than their bulk. The rest is cargo."""
    return tuple(thing for thing in things if thing.worn or thing.magic or thing.boons)


def with_cargo(derived: Derived, character: Character) -> Derived:
    """What `derive` gives for a character who differs from this one only in cargo and burden."""
    if character is derived.character:
        return derived
    carrying = _carrying(character, derived.carrying.limit)
    if derived.form or carrying.load != derived.carrying.load:
        return derive(character, derived.house_rules, derived.effects.chosen)
    return replace(derived, character=character, carrying=carrying)


def _carrying(character: Character, limit: Figure | None) -> inventory.Carrying:
    used = inventory.carried(character.things, free_storage=True, burden=character.burden)
    return inventory.carrying(limit, used)


def _derive(
    character: Character, house_rules: HouseRules, chosen: Choices | None, lent: Sequence[Held]
) -> Derived:
    """Each step may name in its formulas only what the steps before it have worked out."""
    outfit = outfit_of(character)
    effects = gather(character, chosen, lent).knowing(outfit.facts)
    effects = effects.knowing(effects.granted("trait"))
    conditions = frozenset(each for each in Condition if each in effects.facts)
    level = character.level
    exhaustion = exhaustion_at(character.vitals.exhaustion)

    proficiency = effects.figure(proficiency_bonus(level), "proficiency").at_least(0, _LOWEST)
    effects = effects.knowing(prof=proficiency.value)
    scores = {
        each: effects.figure(own_score(character, each, effects), each, innate=False).at_least(
            1, _LOWEST
        )
        for each in Ability
    }
    modifiers = {ability: modifier(score.value) for ability, score in scores.items()}
    casting = [modifiers[each.spell_ability] for each in character.classes if each.spell_ability]
    numbers = {str(ability): value for ability, value in modifiers.items()}
    effects = effects.knowing((), spell=max(casting, default=0), **numbers)

    size = character.size.shifted(effects.figure(Figure(0), "size").value)
    limit = inventory.slot_limit(
        size,
        modifiers[Ability.STR],
        modifiers[Ability.CON],
        powerful_build="powerful_build" in effects.facts,
    )
    carrying = _carrying(character, effects.figure(limit, "slots").at_least(0, _LOWEST))
    speed = walking_speed(character, outfit, scores[Ability.STR].value, effects)
    speed = effects.figure(speed, "speed", innate=False, modes=NUMERIC[:-1])
    speed = slowed(speed, exhaustion, carrying.load, frozenset())

    natural_max_hp = natural_maximum(character.base_hp, level, modifiers[Ability.CON], tough=False)
    natural_max_hp = effects.figure(natural_max_hp, "max_hp", innate=True)
    rested_max_hp = effects.figure(natural_max_hp, "max_hp", innate=False).at_least(1, _LOWEST)

    return Derived(
        character=character,
        house_rules=house_rules,
        adjustments=adjustments_of(character),
        scores=scores,
        modifiers=modifiers,
        size=size,
        level=level,
        proficiency=proficiency,
        exhaustion=exhaustion,
        conditions=conditions,
        outfit=outfit,
        carrying=carrying,
        speed=effects.figure(speed, "speed", modes=[Mode.AT_MOST]).at_least(0, _LOWEST),
        ac=effects.figure(armor_class(character, outfit, modifiers, effects), "ac"),
        natural_max_hp=natural_max_hp,
        rested_max_hp=rested_max_hp,
        max_hp=exhausted_maximum(rested_max_hp, exhaustion),
        effects=effects,
    )
