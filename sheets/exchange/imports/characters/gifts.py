"""A draft's features, effects and things' effects, put on the character."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from rules.adjustments import TARGETS
from rules.character import Ability, AdjustBy, Adjustment, Character, Feature
from rules.class_features import find_feature, grants_of, keys_held
from rules.derive import Derived
from rules.effects import formula
from rules.effects.catalogue import effects_of
from rules.effects.gathering import effects_of_thing
from rules.effects.model import Change, Effect, Mode
from rules.effects.reading import MOST_EFFECTS
from rules.phrases import Phrase
from rules.scores import scores_to_store
from rules.search import fold
from rules.things import Thing
from sheets.exchange.imports.characters import features
from sheets.exchange.imports.characters.changes import amount_of, not_applied
from sheets.exchange.imports.characters.counting import Ledger
from sheets.exchange.imports.characters.drafts import (
    MOST_ADJUSTMENT,
    MOST_SCORE,
    OF_A_WEAPON,
    Draft,
    FoundFeature,
    plain_name,
    within,
)
from sheets.exchange.imports.characters.features import SheetFeature
from sheets.exchange.imports.characters.figures import derived_of

_FLAGS = {
    "tough": ("Tough",),
    "durable": ("Durable",),
    "heavy_armor_master": ("Heavy Armor Master",),
    "powerful_build": ("Powerful Build", "Equine Build", "Little Giant"),
}


def with_gifts(character: Character, draft: Draft, remarks: list[Phrase]) -> Character:
    """`character` has its things, and they have the file's effects."""
    rows, loose = _rows(character, draft)
    character = _with_feats(character, rows, remarks)
    listed = tuple(Feature(row.name) for row in rows)
    plain = replace(character, features=listed, things=_bare(character.things), running=())
    ledger = Ledger(derived_of(plain), remarks)
    given = {each.key for row in rows for each in _usual(row)}
    given |= {each.effect.key for each in ledger.derived.effects.held if not each.innate}
    effects = [ledger.beside(row.name, _usual(row), _own(row, ledger, given)) for row in rows]
    things = _each_with(character.things, lambda thing: _once(thing, ledger))
    things = _each_with(things, lambda thing: _untyped(thing, ledger))
    loose = [ledger.untyped(each) for each in loose]

    # The file's scores have in them what its features give, but for what its effects add.
    scores = {each: _score(plain, each, ledger) for each in Ability}
    character = replace(
        character,
        scores=scores_to_store(replace(plain, scores=scores)),
        things=things,
        features=tuple(replace(f, effects=e) for f, e in zip(listed, effects, strict=True)),
    )
    character = _with_counters(character, rows, draft, remarks)
    remarks += _of_the_catalogue(character, rows, ledger.derived)
    if texts := [row.name for row in rows if not row.known]:
        remarks.append(Phrase("import.only_text", names=texts))
    return _with_loose(character, loose, remarks)


def _rows(character: Character, draft: Draft) -> tuple[list[SheetFeature], list[Effect]]:
    """An effect that is named after one of the character's features is that feature's."""
    rows = features.rows_of(draft.features, character)
    held = keys_held(replace(character, features=tuple(Feature(row.name) for row in rows)))
    found, loose = list(draft.features), []
    for effect in draft.effects:
        if (known := find_feature(effect.name)) and known.key in held:
            found.append(FoundFeature(effect.name, effects=(effect,)))
        else:
            loose.append(effect)
    return features.rows_of(found, character), loose


def _usual(row: SheetFeature) -> tuple[Effect, ...]:
    return effects_of(f"feature:{row.known.key}") if row.known else ()


def _own(row: SheetFeature, ledger: Ledger, listed: set[str]) -> Sequence[Effect]:
    """A class's feature that we do not know may be one of ours that the file seems to lack."""
    if row.known or not row.of_a_class:
        return row.effects
    return [ledger.untyped(each, but=listed) for each in row.effects]


def _with_feats(
    character: Character, rows: Sequence[SheetFeature], remarks: list[Phrase]
) -> Character:
    names = {plain_name(row.known.name if row.known else row.name) for row in rows}
    found = [flag for flag, titles in _FLAGS.items() if names & set(map(fold, titles))]
    remarks += [Phrase("import.feat", name=_FLAGS[flag][0]) for flag in found]
    return replace(
        character,
        tough="tough" in found,
        durable="durable" in found,
        heavy_armor_master="heavy_armor_master" in found,
        powerful_build=character.powerful_build or "powerful_build" in found,
    )


def _each_with(things: Iterable[Thing], made: Callable[[Thing], Thing]) -> tuple[Thing, ...]:
    return tuple(replace(made(t), contents=_each_with(t.contents, made)) for t in things)


def _bare(things: Iterable[Thing]) -> tuple[Thing, ...]:
    return _each_with(things, lambda thing: replace(thing, effects=None))


def _once(thing: Thing, ledger: Ledger) -> Thing:
    if not thing.effects:
        return thing
    usual = effects_of_thing(replace(thing, effects=None))
    return replace(thing, effects=ledger.beside(thing.name, usual, thing.effects, theirs=True))


def _untyped(thing: Thing, ledger: Ledger) -> Thing:
    """A fighting style is often typed into the weapon."""
    if not any(each.key.startswith(OF_A_WEAPON) for each in thing.effects or ()):
        return thing
    effects = [
        ledger.untyped(replace(each, name=thing.name), again=True)
        if each.key.startswith(OF_A_WEAPON)
        else each
        for each in thing.effects or ()
    ]
    left = tuple(each for each in effects if each.changes or not each.key.startswith(OF_A_WEAPON))
    if any(each.key.startswith(OF_A_WEAPON) for each in left):
        ledger.remarks.append(Phrase("import.weapon_bonus", name=thing.label))
    return replace(thing, effects=left or None)


def _score(character: Character, ability: Ability, ledger: Ledger) -> int:
    innate = ledger.derived.effects.steps([ability])
    if not any(step.held.innate for step in innate):
        return character.scores[ability]
    added = (c for c in ledger.dropped if ability in c.targets and c.mode == Mode.ADD)
    score = character.scores[ability] + sum(amount_of(each, {}).modifier for each in added)
    return max(1, min(MOST_SCORE, score))


def _with_counters(
    character: Character, rows: Sequence[SheetFeature], draft: Draft, remarks: list[Phrase]
) -> Character:
    derived, usual = derived_of(character), {}
    for counter in features.counters_in(derived):
        known = find_feature(counter.feature.name)
        usual[counter.feature.key or (known.key if known else "")] = counter
    counted = (
        features.with_counter(
            row,
            derived,
            remarks,
            usual=usual.get(row.known.key) if row.known else None,
            modern=draft.modern,
        )
        for row in rows
    )
    pairs = zip(counted, character.features, strict=True)
    return replace(character, features=tuple(replace(f, effects=had.effects) for f, had in pairs))


def _of_the_catalogue(
    character: Character, rows: Sequence[SheetFeature], derived: Derived
) -> Iterator[Phrase]:
    """What acts here though the file may not apply it."""
    listed = {row.known.key for row in rows if row.known}
    numbered = {
        each.effect.key.removeprefix("feature:").partition("/")[0]
        for each in derived.effects.held
        if any(one.mode != Mode.NOTE for one in each.effect.changes)
    }
    ours = [row.known.label for row in rows if row.known and row.known.key in numbered]
    added = [
        grant.feature.label
        for key, grant in grants_of(character).items()
        if key not in listed and (key in numbered or grant.feature.uses)
    ]
    for code, names in (("matched", ours), ("added", added)):
        if names:
            yield Phrase(f"import.{code}", names=names)


def _with_loose(character: Character, loose: Iterable[Effect], remarks: list[Phrase]) -> Character:
    """A plain number becomes an adjustment. Anything else needs a feature to hold it."""
    adjustments = list(character.adjustments)
    rows = {each.name: each for each in character.features}
    for effect in loose:
        rest = []
        for one in effect.changes:
            if effect.is_standing and _is_plain(one):
                amount = within(MOST_ADJUSTMENT, amount_of(one, {}).modifier)
                how = AdjustBy(one.mode)
                adjustments += (Adjustment(effect.name, each, amount, how) for each in one.targets)
            else:
                rest.append(one)
        row = rows.get(effect.name, Feature(effect.name))
        if rest and len(row.effects or ()) >= MOST_EFFECTS:
            remarks += not_applied(effect.name, (each for one in rest for each in one.targets))
        elif rest:
            own = replace(effect, changes=tuple(rest), name="")
            rows[effect.name] = replace(row, effects=(*(row.effects or ()), own))
    return replace(character, adjustments=tuple(adjustments), features=tuple(rows.values()))


def _is_plain(one: Change) -> bool:
    if one.mode.value not in tuple(AdjustBy) or one.when or one.type:
        return False
    is_number = not formula.names_in(one.value) and not formula.has_dice(one.value)
    return is_number and all(each in TARGETS for each in one.targets)
