"""The one place that collects a character's effects, from wherever they come."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from rules import magic_items, sight, spells
from rules.adjustments import adjustments_of, is_resizing, magic_works
from rules.character import Adjustment, Character, ClassLevel
from rules.class_features import find_feature, grant_for, grants_of, keys_held
from rules.classes import find_class, level_row
from rules.conditions import Condition, conditions_of
from rules.effects import formula
from rules.effects.applying import Choices, Effects, Held
from rules.effects.catalogue import effects_of
from rules.effects.model import VALUED, Change, Chip, Effect, Mode, Running, Trigger
from rules.effects.terms import CONDITIONS, LIGHT
from rules.phrases import Phrase, named
from rules.things import Thing

FEAT_COLUMNS = ("tough", "durable", "powerful_build", "heavy_armor_master")
_DAMAGE_COLUMNS = {
    "resistances": (Mode.RESIST, Phrase("damage.resistant")),
    "vulnerabilities": (Mode.VULNERABLE, Phrase("damage.vulnerable")),
    "immunities": (Mode.IMMUNE, Phrase("damage.immune")),
}
# What sheets applied before there were effects. No player has had to type these in by hand.
_ALWAYS_APPLIED = frozenset(
    f"feature:{key}"
    for key in (
        *("unarmored-defense", "fast-movement", "unarmored-movement", "martial-arts"),
        *("brutal-critical", "primal-champion", "aura-of-protection", "reliable-talent"),
        *("extra-attack", "jack-of-all-trades", "diamond-soul", "slippery-mind"),
    )
)
_COUNTING = (VALUED - {Mode.REROLL}) | {Mode.PROFICIENT, Mode.HALF_PROFICIENT}


def gather(
    character: Character, chosen: Choices | None = None, lent: Iterable[Held] = ()
) -> Effects:
    """Knows the conditions and the levels so far. `derive` adds what it works out.

    What is `lent` for one roll takes the place of their own with the same key.
    """
    standing = [*_of_features(character), *_of_things(character)]
    if not character.reviewed:
        standing = _without_new_numbers(character, standing)
    typed, replaced = _of_adjustments(character)
    found = [*of_running(character.running), *_of_columns(character), *standing]
    held = _once_each([*lent, *(_without(each, replaced) for each in found), *typed])

    facts, numbers = _of_levels(character.classes)
    facts = [
        *facts,
        *(f"running:{each.effect.key}" for each in character.running),
        *(f"has:{key}" for key in keys_held(character)),
        *(f"has:{key}" for key in map(magic_items.key_of, at_work(character)) if key),
    ]
    effects = Effects.of(held, chosen)
    conditions = _conditions(character, effects.knowing(facts))
    if more := [*of_conditions(conditions), *sight.hindrances(character, effects.knowing(facts))]:
        # A chip among them has come back as one of those that are lent for the roll.
        there = [each.effect for each in held if each.effect.chip]
        effects = Effects.of([*held, *(each for each in more if each.effect not in there)], chosen)
    return effects.knowing((*conditions, *facts), level=character.level, **numbers)


def _conditions(character: Character, effects: Effects) -> list[Condition]:
    """An immunity suspends a condition. What a chip imposes on a failed save is its target's."""
    imposed = (
        Condition(name)
        for name in effects.granted("condition")
        for step in effects.steps([f"condition.{name}"])
        if step.change.mode == Mode.GRANT and (step.held.running or not step.held.effect.save)
    )
    immune = effects.granted("condition", Mode.IMMUNE)
    return sorted(each for each in conditions_of(character).union(imposed) if each not in immune)


def of_conditions(conditions: Iterable[Condition]) -> Iterator[Held]:
    for condition in conditions:
        yield from (Held(each, condition.label) for each in effects_of(f"condition:{condition}"))


def held_back(character: Character) -> list[Held]:
    """What waits for the player's review, since they may have typed it in by hand already."""
    if character.reviewed:
        return []
    typed = {each.effect.key for each in _of_columns(character)}
    standing = [*_of_features(character), *_of_things(character)]
    return [
        replace(whole, effect=replace(whole.effect, changes=waiting))
        for whole, left in zip(standing, _without_new_numbers(character, standing), strict=True)
        if whole.effect.key not in typed
        and (waiting := tuple(c for c in whole.effect.changes if c not in left.effect.changes))
    ]


@lru_cache(maxsize=1024)
def source_named(name: str) -> str:
    """The key of the feature or spell that has this name in either language, or blank."""
    if feature := find_feature(name):
        return f"feature:{feature.key}"
    return f"spell:{spell.key}" if (spell := spells.by_name(name)) else ""


def effects_of_thing(thing: Thing) -> tuple[Effect, ...]:
    """Boons that a player has typed stand in for the catalogue's."""
    if thing.effects is not None or thing.boons:
        return thing.effects or ()
    key = magic_items.key_of(thing)
    return effects_of(f"item:{key}") if key else ()


def at_work(character: Character) -> Iterator[Thing]:
    """The things whose magic is in force or can be started. A potion has to be drunk."""
    for thing in character.things:
        in_hand = thing.worn or (thing.magic and magic_items.is_single_use(thing))
        if in_hand and magic_works(thing) and not magic_items.is_potion(thing):
            yield thing


def hold(
    effects: Iterable[Effect], label: Phrase, origin_id: str, *, innate: bool, **numbers: int
) -> Iterator[Held]:
    for place, effect in enumerate(effects):
        keyed = effect if effect.key else replace(effect, key=f"own:{origin_id}/{place}")
        yield Held(keyed, effect.label if effect.name else label, innate, numbers, False, origin_id)


def _of_features(character: Character) -> Iterator[Held]:
    """A class gives its features whether or not the sheet lists them yet."""
    grants = grants_of(character)
    listed = {feature.key for feature in character.features}
    for key, grant in grants.items():
        if key not in listed:
            effects = effects_of(f"feature:{key}")
            yield from hold(effects, grant.feature.label, "", innate=True, class_level=grant.level)
    for feature in character.features:
        if feature.removed:
            continue
        row = grant_for(feature, grants, character.level)
        known = row.feature if row else None
        usual = effects_of(f"feature:{known.key}") if known else ()
        yield from hold(
            usual if feature.effects is None else feature.effects,
            known.label if known and known.name == feature.name else named(feature.name),
            feature.id or feature.name,
            innate=True,
            class_level=row.level if row else character.level,
        )


def _of_things(character: Character) -> Iterator[Held]:
    for thing in at_work(character):
        yield from hold(effects_of_thing(thing), thing.label, thing.id or thing.name, innate=False)


def _of_columns(character: Character) -> Iterator[Held]:
    def plain(label: Phrase, change: Change) -> Held:
        return Held(Effect((change,)), label, innate=True)

    for column in FEAT_COLUMNS:
        if getattr(character, column) and (feat := find_feature(column)):
            yield from hold(effects_of(f"feature:{feat.key}"), feat.label, "", innate=True)
    if ability := character.unarmored_ability:
        way = Change(("ac",), Mode.BASE, f"10 + dex + {ability}", ("!armor",))
        yield plain(Phrase("ac.unarmored_defense"), way)
    if character.natural_armor:
        way = Change(("ac",), Mode.BASE, f"{min(character.natural_armor, 9999)} + dex")
        yield plain(Phrase("ac.natural"), way)
    for column, (mode, label) in _DAMAGE_COLUMNS.items():
        if types := sorted(getattr(character, column)):
            yield plain(label, Change(tuple(f"taken.{each}" for each in types), mode))


def strength(running: Running) -> tuple[int, bool, int]:
    values = (formula.work_out(c.value, {}) for c in running.effect.changes if c.mode in VALUED)
    most = sum(abs(dice.modifier) + sum(dice.sides) for dice in values)
    return most, not running.seconds_left, running.seconds_left


def label_of(effect: Effect) -> Phrase:
    """Of one that runs. A condition that was only given a time or a source keeps its own name."""
    imposed = effect.key.removeprefix("imposed:")
    return Condition(imposed).label if imposed in CONDITIONS else effect.label


def of_running(running: Iterable[Running]) -> Iterator[Held]:
    """The stronger first, then the longer."""
    for each in sorted(running, key=strength, reverse=True):
        yield Held(each.effect, label_of(each.effect), running=True, origin_id=each.id)


def _of_adjustments(character: Character) -> tuple[list[Held], set[tuple[str, str]]]:
    """One that is named after a feature or spell takes the place of its change, and its `when`."""
    held, replaced = [], set()
    for each in adjustments_of(character).in_force:
        change = Change((each.target,), Mode(each.effect), str(max(-9999, min(each.amount, 9999))))
        if is_resizing(each):
            held += _resizing(each)
            continue
        twins = [
            (effect.key, twin.when)
            for effect in effects_of(source_named(each.name))
            for twin in effect.changes
            if each.target in twin.targets and twin.mode == change.mode
        ]
        if twins:
            shared = (fact for fact in twins[0][1] if all(fact in when for _key, when in twins))
            change = replace(change, when=tuple(shared))
            replaced |= {(key, each.target) for key, _when in twins}
        held.append(Held(Effect((change,)), named(each.name), origin_id=each.id))
    return held, replaced


def _resizing(adjustment: Adjustment) -> list[Held]:
    part = "/enlarge" if adjustment.amount > 0 else "/reduce"
    spell = (each for each in effects_of("spell:enlarge-reduce") if each.key.endswith(part))
    return [Held(each, named(adjustment.name), running=True) for each in spell]


def _without(held: Held, replaced: set[tuple[str, str]]) -> Held:
    gone = {target for key, target in replaced if key == held.effect.key}
    if not gone:
        return held
    changes = (
        replace(each, targets=tuple(t for t in each.targets if t not in gone))
        if each.mode in VALUED
        else each
        for each in held.effect.changes
    )
    return replace(held, effect=replace(held.effect, changes=tuple(changes)))


def _without_new_numbers(character: Character, standing: Iterable[Held]) -> list[Held]:
    as_ever = _ALWAYS_APPLIED.intersection(f"feature:{key}" for key in grants_of(character))

    def left(held: Held) -> Held:
        effect = held.effect
        is_new = effect.key.startswith(("feature:", "item:")) and effect.key not in as_ever
        if not is_new or effect.trigger != Trigger.ALWAYS or effect.chip == Chip.OFF:
            return held
        kept = tuple(
            each
            for each in effect.changes
            if (each.mode not in _COUNTING and "trait.powerful_build" not in each.targets)
            or each.targets[0] in LIGHT
        )
        return replace(held, effect=replace(effect, changes=kept))

    return list(map(left, standing))


def _once_each(held: Iterable[Held]) -> list[Held]:
    """The first of each key counts. What runs does not hide the feature that can start it."""
    first: dict[object, Held] = {}
    for each in held:
        key = each.effect.key or id(each)
        starts = not each.running and each.effect.trigger == Trigger.STARTED
        first.setdefault((key, starts), each)
    return list(first.values())


@lru_cache(maxsize=256)
def _of_levels(classes: tuple[ClassLevel, ...]) -> tuple[list[str], Mapping[str, int]]:
    """The level in each of the SRD's classes, and the best figure in each of their columns."""
    facts, numbers = [], dict[str, int]()
    for each in classes:
        if each.level and (known := find_class(each.name)):
            facts.append(f"class:{known.name.lower()}")
            columns = {
                known.name.lower(): str(each.level),
                **level_row(known.name, each.level).counters,
            }
            for name, text in columns.items():
                if text.isdigit():
                    numbers[name] = max(int(text), numbers.get(name, 0))
    return facts, numbers
