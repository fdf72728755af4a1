"""Casting a spell: who casts it, what pays for it, and the dice that it comes to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules import charges, checks, features, spell_effects
from rules.attacks import additions
from rules.blows import Hurts, Part, halved
from rules.character import Ability, Character, ClassLevel
from rules.classes import find_class
from rules.derive import Caster, Derived
from rules.dice import Dice, Term
from rules.effects.applying import Held
from rules.effects.model import Mode
from rules.figures import Figure
from rules.granted_spells import Terms, only_lent, terms_of
from rules.measures import dice_in
from rules.phrases import Phrase, Refusal
from rules.rolls import Bonus, Offer
from rules.spell_slots import PACT, Slots, cheapest_first, mark_slot, slot_label
from rules.spells import DAMAGE, HEALING, HIGHEST_SPELL_LEVEL, FromItem, KnownSpell, Spell, on_list

RITUAL = "ritual"
FREE = "free"
BY_FEATURE = "feature"
CANTRIP_STEPS = (5, 11, 17)  # character levels
MENTAL = (Ability.INT, Ability.WIS, Ability.CHA)


@dataclass(frozen=True)
class Way:
    """One way to pay for a spell."""

    key: str  # a slot's level, PACT, RITUAL or FREE
    level: int
    label: Phrase
    slots: Slots | None = None
    counter: features.Listed | None = None  # of the feature that allows it, which loses a use
    charges: int = 0  # of the item that casts it
    too_dear: bool = False

    @property
    def open(self) -> bool:
        counted = (each for each in (self.slots, self.counter) if each)
        return not self.too_dear and all(each.left > 0 for each in counted)


@dataclass(frozen=True)
class Cast:
    """A spell at one level, with its caster's numbers."""

    spell: Spell
    level: int
    caster: Caster
    dice: Dice | None
    beams: int
    lasting: Held | None = None  # the effect that it starts
    remarks: tuple[Phrase, ...] = ()
    plain: Dice | None = None  # before effects
    notes: tuple[Phrase, ...] = ()  # what effects add
    offers: tuple[Offer, ...] = ()
    riders: tuple[Bonus, ...] = ()  # the dice among what effects add

    @property
    def formula(self) -> str:
        if self.dice is None:
            return ""
        if self.beams == 1:
            return str(self.dice)
        return (
            f"{self.beams} × ({self.dice})" if self.dice.modifier else f"{self.beams} × {self.dice}"
        )

    @property
    def damage_type(self) -> str:
        return self.spell.effect if self.spell.harms and self.spell.effect != DAMAGE else ""

    @property
    def has_roll(self) -> bool:
        return bool(self.dice or self.spell.attack or self.spell.save)

    def beams_for(self, targets: int) -> list[int]:
        """How many go to each target: dealt out in turn, so the first get the odd ones."""
        return [len(range(place, self.beams, targets)) for place in range(targets)]

    def parts_resisted(self, parts: Iterable[Part], hurts: Hurts | None = None) -> tuple[Part, ...]:
        """What is left of each type for a target that resists."""
        if self.spell.on_save == "half":
            return tuple(halved(parts, hurts))
        return tuple((self.damage_taken(amount, landed=False), kind) for amount, kind in parts)

    def damage_taken(self, damage: int, *, landed: bool) -> int:
        """Of a target of its saving attack."""
        return (
            damage if landed else {"half": damage // 2, "full": damage}.get(self.spell.on_save, 0)
        )


def english_name(source: ClassLevel) -> str:
    known = find_class(source.name)
    return known.name if known else source.name


def class_of(derived: Derived, known: KnownSpell) -> Caster | None:
    """The class that it was learned for, or else the likeliest."""
    wanted = english_name(ClassLevel(known.class_name, 1)).casefold()

    def fit(caster: Caster) -> tuple[bool, bool]:
        name = english_name(caster.source)
        return name.casefold() == wanted, on_list(known.spell, name)

    return max(derived.casters, key=fit, default=None)


def caster_of(derived: Derived, known: KnownSpell) -> Caster:
    """An item's own DC and attack bonus take the place of its user's."""
    caster = _own_caster(derived, known)
    if known.item is None:
        return caster
    terms, label = known.item.terms, known.item.thing.label
    if terms.attack:
        caster = replace(caster, attack=Figure.base(terms.attack, label), fixed_attack=True)
    return replace(caster, dc=Figure.base(terms.dc, label)) if terms.dc else caster


def _own_caster(derived: Derived, known: KnownSpell) -> Caster:
    """With no class and no ability of its own, a spell takes the best of INT, WIS and CHA."""
    if not known.spell.ability and (caster := class_of(derived, known)):
        return caster
    ability = Ability(known.spell.ability or max(MENTAL, key=derived.modifiers.__getitem__))
    innate = replace(derived.character, classes=(ClassLevel("", 1, spell_ability=ability),))
    return replace(derived, character=innate).casters[0]


def ways_to_cast(derived: Derived, known: KnownSpell) -> list[Way]:
    """Every way to pay for it, the cheapest slot first."""
    spell = known.spell
    if known.item:
        return _ways_of_item(known.item, spell)
    if spell.level == 0:
        return [Way(FREE, 0, Phrase("spell.cantrip"))]
    ways = [
        Way(key, slots.level, slot_label(key, slots), slots)
        for key, slots in cheapest_first(derived.character, spell.level).items()
        if known.ready
    ]
    terms = terms_of(derived, known)
    if terms:
        ways = _on_its_terms(terms, ways, lent=only_lent(derived.character, known))
    if spell.ritual:
        ways.append(Way(RITUAL, spell.level, Phrase("slot.ritual")))
    return [*ways, Way(FREE, spell.level, Phrase("slot.free"))]


def _on_its_terms(terms: Terms, by_slot: list[Way], *, lent: bool) -> list[Way]:
    """A spell that was learned as well can still be cast as any other."""
    if terms.takes_a_slot:
        pact = [replace(way, counter=terms.counter) for way in by_slot if way.key == PACT]
        return pact if lent else by_slot
    own = Way(BY_FEATURE, terms.level, terms.label, counter=terms.counter)
    return [own] if lent else [own, *by_slot]


def _ways_of_item(item: FromItem, spell: Spell) -> list[Way]:
    """Each further charge is a level more. A resource die pays only for the least."""
    thing, terms = item.thing, item.terms
    least = max(spell.level, terms.level)
    counted = thing.uses is not None and not thing.die
    further = min(terms.most - terms.charges, HIGHEST_SPELL_LEVEL - least) if counted else 0
    ways = []
    for more in range(max(0, further) + 1):
        count, label = terms.charges + more, thing.label
        if counted and count:
            label = Phrase("charges.way", count=count, left=thing.uses or 0)
        too_dear = not charges.affords(thing, count)
        ways.append(Way(f"item-{count}", least + more, label, charges=count, too_dear=too_dear))
    return ways


def way_to_cast(derived: Derived, known: KnownSpell, key: str = "") -> Way:
    """Without a key, the cheapest slot that is left."""
    ways = ways_to_cast(derived, known)
    if not key:
        key = next((way for way in ways if way.open and way.key not in (RITUAL, FREE)), ways[0]).key
    for way in ways:
        if way.key == key:
            return way
    check_ready(known)
    raise Refusal("spell.wrong_slot", name=known.spell.label)


def check_ready(known: KnownSpell) -> None:
    if not known.ready:
        raise Refusal("spell.unprepared", name=known.spell.label)


def check_can_cast(derived: Derived) -> None:
    if cause := checks.barred_by(derived, spell=True):
        raise Refusal("spell.barred", name=derived.character.name, cause=cause)


def pay(derived: Derived, way: Way) -> Character:
    check_can_cast(derived)
    character = mark_slot(derived.character, way.key, 1) if way.slots else derived.character
    return features.with_spent(character, way.counter, 1) if way.counter else character


def dice_at(spell: Spell, level: int, caster_level: int) -> tuple[Dice | None, int]:
    """Its own dice, and how many beams or darts roll them."""
    if spell.level:
        steps = max(0, level - spell.level) // spell.every
    else:
        steps = sum(caster_level >= step for step in CANTRIP_STEPS)
    base, more = dice_in(spell.dice), dice_in(spell.more) or Dice()
    rolled = pooled([base, *[more] * steps]) if base else None
    return rolled, spell.beams + steps if spell.beams else 1


def by_type(spell: Spell, rolled: Dice) -> list[tuple[Dice, str]]:
    """Its damage in parts. What a higher slot or an effect adds is of the first type."""
    first = "" if spell.effect == DAMAGE else spell.effect
    written = (dice_in(spell.dice) or Dice()).terms
    if not (spell.second_type and spell.harms and written[1:]):
        return [(rolled, first)]
    last = written[-1]
    if not rolled.terms:  # An effect has set every die to its highest.
        best = last.count * last.sides
        return [(rolled + Dice(modifier=-best), first), (Dice(modifier=best), spell.second_type)]
    rest = pooled([rolled, Dice((replace(last, count=-last.count),))])
    rest = replace(rest, terms=tuple(each for each in rest.terms if each.count))
    return [(rest, first), (Dice((last,)), spell.second_type)]


def cast_at(derived: Derived, known: KnownSpell, level: int) -> Cast:
    spell, caster = known.spell, caster_of(derived, known)
    rolled, beams = dice_at(spell, level, derived.level)
    if rolled and spell.adds_modifier:
        rolled += Dice(modifier=derived.modifiers[caster.ability])
    remarks = spell_effects.remarks(known)
    cast = Cast(spell, level, caster, rolled, beams, remarks=remarks, plain=rolled)
    # Darts at one target are one roll, and get what is added to a roll only once.
    return cast if spell.beams and not spell.attack else with_effects(derived, cast)


def facts_of(spell: Spell) -> list[str]:
    """None for what is `improvised`, since that is no spell."""
    facts = [f"spell:{spell.key}", f"school:{spell.school}", f"type:{spell.effect}", spell.attack]
    facts += [f"type:{spell.second_type}"] * bool(spell.second_type)
    return [*facts, *["cantrip"] * (spell.level == 0)] if spell.name else []


def with_effects(derived: Derived, cast: Cast) -> Cast:
    """The cast with what effects add to its damage or healing."""
    spell, facts = cast.spell, facts_of(cast.spell)
    if not (cast.plain and facts and (spell.harms or spell.effect == HEALING)):
        return replace(cast, dice=cast.plain)
    target = "spell_damage" if spell.harms else "healing"
    numbers = {"slot": cast.level, "spell": derived.modifiers[cast.caster.ability]}
    effects = derived.effects.knowing((), **numbers)
    flat = effects.figure(Figure(cast.plain.modifier), target, facts=facts)
    riders = effects.bonuses(target, facts=facts)
    dice = sum((each.dice for each in riders), Dice(cast.plain.terms, flat.value))
    notes = [*additions(effects, target, facts), *effects.notes(target, facts=facts)]
    for why in effects.causes(Mode.HIGHEST, target, facts=facts)[:1]:
        notes.append(Phrase("roll.highest", cause=why, dice=str(dice)))
        dice, riders = Dice(modifier=dice.total(dice.best_faces)), ()
    return replace(
        cast,
        dice=dice,
        riders=riders,
        notes=tuple(notes),
        offers=effects.offers(target, facts=facts),
    )


def healer_gains(derived: Derived, cast: Cast) -> Figure:
    """What its caster heals for healing someone else with it."""
    effects = derived.effects.knowing((), slot=cast.level)
    return effects.figure(Figure(0), "healer", facts=facts_of(cast.spell))


def variants_of(derived: Derived, known: KnownSpell) -> list[Held]:
    return spell_effects.variants(derived, known, caster_of(derived, known))


def with_variant(derived: Derived, known: KnownSpell, cast: Cast, variant: int = 0) -> Cast:
    variants = variants_of(derived, known)
    if variant >= max(1, len(variants)):
        raise Refusal("access.gone")
    if not variants:
        return cast
    held = variants[variant]
    return replace(cast, spell=spell_effects.with_its_save(cast.spell, held.effect), lasting=held)


def improvised(
    derived: Derived, dc: int, save: Ability, damage: str, *, half: bool, damage_type: str = ""
) -> Cast:
    """A saving attack that is in no spellbook, such as a breath weapon."""
    effect = Spell(
        "", save=save, on_save="half" if half else "", effect=damage_type or DAMAGE, dice=damage
    )
    cast = cast_at(derived, KnownSpell(effect), 0)
    return replace(cast, caster=replace(cast.caster, dc=Figure.base(dc, Phrase("ability.base"))))


def usual_dc(derived: Derived) -> int:
    """The best spell save DC, or for others that of a breath weapon."""
    breath = caster_of(derived, KnownSpell(Spell("", ability=Ability.CON)))
    return max(caster.dc.value for caster in derived.casters or (breath,))


def pooled(rolls: Iterable[Dice]) -> Dice:
    """As one roll, with like dice counted together."""
    whole = sum(rolls, Dice())
    counts = Counter[tuple[int, int]]()
    for term in whole.terms:
        counts[term.sides, term.sign] += term.count
    return Dice(tuple(Term(count, *kind) for kind, count in counts.items()), whole.modifier)
