"""Bringing a sheet from before up to the catalogue, so that nothing counts twice in silence."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from rules import attacks, checks, comparison, creation
from rules.adjustments import TARGETS
from rules.character import Ability, AdjustBy, Adjustment, Character, CustomAttack, Feature
from rules.class_features import ClassFeature, grants_of
from rules.derive import Derived, derive
from rules.dice import signed
from rules.effects.applying import EffectStep, Held
from rules.effects.gathering import held_back, source_named
from rules.effects.model import VALUED, Mode, Trigger
from rules.figures import Figure
from rules.phrases import Phrase, Value
from rules.skills import PASSIVE_SKILLS, Skill

MAX_HP = "max_hp"
# The numbers that a player types whole, so that a bonus may be in them already.
TYPED = (MAX_HP, "speed", *map(str, Ability))


@dataclass(frozen=True)
class Overlap:
    """An adjustment that changes what the catalogue changes too."""

    adjustment: Adjustment
    other: Phrase
    same_amount: bool


@dataclass(frozen=True)
class Review:
    bonuses: list[Phrase]  # what has been held back
    unlisted: list[Phrase]  # the features that the sheet has no row for
    numbers: list[Phrase]  # if nothing is switched off or kept
    overlaps: list[Overlap]
    typed: list[tuple[str, Phrase, int]]  # those of TYPED that would rise, as they are now
    attacks: list[CustomAttack]  # with a bonus of their own that would rise


def settled(character: Character) -> Character:
    """The character, marked as reviewed if there is nothing to review."""
    return character if held_back(character) else replace(character, reviewed=True)


def review_of(derived: Derived) -> Review | None:
    character = derived.character
    if character.reviewed:
        return None
    waiting, unlisted = held_back(character), [each.label for each in _unlisted(character)]
    if not waiting and not unlisted:
        return None
    after = derive(_reviewed(character), derived.house_rules)
    bonuses = list({each.effect.key: each.label for each in waiting}.values())
    raised = {target for target, step in _steps(after, waiting) if step.change.mode == Mode.ADD}
    return Review(
        bonuses,
        [each for each in unlisted if each not in bonuses],
        changes(derived, after),
        _overlaps(after, waiting),
        [
            (target, TARGETS[target], _typed(derived, target))
            for target in TYPED
            if target in raised and _typed(after, target) != _typed(derived, target)
        ],
        [each for each in character.attacks if each.bonus and "attack" in raised],
    )


def applied(derived: Derived, off: Collection[str], kept: Collection[str]) -> Character:
    """Reviewed, with these adjustments switched off and these of TYPED staying as they are."""
    character = derived.character
    adjustments = (replace(a, active=a.active and a.id not in off) for a in character.adjustments)
    character = replace(_reviewed(character), adjustments=tuple(adjustments))
    # Scores first, since CON moves the maximum HP.
    for target in (each for each in reversed(TYPED) if each in kept):
        rise = _typed(derive(character, derived.house_rules), target) - _typed(derived, target)
        if target == MAX_HP:
            character = replace(character, base_hp=character.base_hp - rise)
        elif target == "speed":
            character = replace(character, speed=max(0, character.speed - rise))
        else:
            score = {Ability(target): max(1, character.scores[Ability(target)] - rise)}
            character = replace(character, scores={**character.scores, **score})
    return character


def doubles(derived: Derived) -> list[Overlap]:
    """The adjustments that add just what a feature or item in force adds."""
    standing = (
        each
        for each in derived.effects.held
        if each.effect.key and each.effect.trigger == Trigger.ALWAYS and not each.asks
    )
    return [each for each in _overlaps(derived, standing) if each.same_amount]


def changes(before: Derived, after: Derived) -> list[Phrase]:
    """The numbers that have moved: those of `comparison`, and every roll."""
    old = {key: value for key, _label, value in _rolls(before)}
    return comparison.changes(before, after) + [
        Phrase("change.figure", what=label, before=old[key], after=value)
        for key, label, value in _rolls(after)
        if old.get(key, value) != value
    ]


def _unlisted(character: Character) -> list[ClassFeature]:
    listed = {each.key for each in character.features}
    return [grant.feature for key, grant in grants_of(character).items() if key not in listed]


def _reviewed(character: Character) -> Character:
    """With the proficiencies of the features that it has lacked so far."""
    lacking = (Feature(each.name, each.key, removed=True) for each in _unlisted(character))
    without = replace(character, features=(*character.features, *lacking))
    return creation.retaught(without, replace(character, reviewed=True))


def _typed(derived: Derived, target: str) -> int:
    if target == "speed":
        # Before the load and exhaustion, which would halve the difference.
        return derived.apply(Figure(derived.character.speed), target).value
    return (derived.rested_max_hp if target == MAX_HP else derived.scores[Ability(target)]).value


def _steps(derived: Derived, held: Iterable[Held]) -> Iterator[tuple[str, EffectStep]]:
    for each in held:
        for change in each.effect.changes:
            step = EffectStep(change, each, derived.effects.numbers)
            yield from ((target, step) for target in change.targets if change.mode in VALUED)


def _overlaps(derived: Derived, held: Iterable[Held]) -> list[Overlap]:
    """One that is named after its feature stands in for it, but only on the same target."""
    steps, found = list(_steps(derived, held)), []
    for each in derived.character.adjustments:
        adds = each.active and each.effect == AdjustBy.ADD
        namesakes = [(t, s) for t, s in steps if s.held.effect.key == source_named(each.name)]
        stands_in = any(target == each.target for target, _step in namesakes)
        twins = [
            Overlap(each, step.why, _amount(step) == each.amount)
            for target, step in steps
            if adds and (not stands_in if (target, step) in namesakes else target == each.target)
        ]
        found += sorted(twins, key=lambda twin: not twin.same_amount)[:1]
    return found


def _amount(step: EffectStep) -> int | None:
    return step.dice().modifier if step.change.mode == Mode.ADD else None


def _rolls(derived: Derived) -> Iterator[tuple[str, Phrase, Value]]:
    names = ("initiative", *(f"{kind}.{each}" for kind in ("save", "check") for each in Ability))
    for name in (*names, *(f"skill.{each}" for each in Skill)):
        test = checks.named_test(derived, name)
        yield name, test.label, signed(test.bonus.value)
    for skill in PASSIVE_SKILLS:
        name = f"passive.{skill}"
        yield name, TARGETS[name], checks.passive_score(derived, skill).value
    yield "crit_from", TARGETS["crit_from"], derived.crit_from.value
    for attack in attacks.attacks_of(derived):
        figures: dict[str, Value] = {
            "to_hit": signed(attack.test.bonus.value),
            "damage": str(attack.damage or 0),
            "critical": str(attack.brutal or 0),
            "count": attack.count,
        }
        for name, value in figures.items():
            yield f"{name}.{attack.key}", Phrase(f"review.{name}", weapon=attack.label), value
