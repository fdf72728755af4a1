"""Experience, and what a new level brings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rules.character import Ability, Character, ClassLevel
from rules.class_features import grants_of
from rules.classes import HIGHEST_LEVEL, find_class, level_row
from rules.derive import Derived
from rules.phrases import Phrase, Refusal
from rules.subclasses import subclass_of

MOST_XP = 10**7
HIGHEST_IMPROVED_SCORE = 20
_IMPROVEMENT = "Ability Score Improvement"
# From level 1.
_XP = (
    *(0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000),
    *(85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000),
)


def xp_at(level: int) -> int:
    return _XP[level - 1]


def xp_for_next(level: int) -> int | None:
    return _XP[level] if level < HIGHEST_LEVEL else None


def is_due(level: int, xp: int) -> bool:
    """Whether these XP are enough for the next level."""
    needed = xp_for_next(level)
    return needed is not None and xp >= needed


def xp_after(name: str, xp: int, gain: int) -> int:
    if not 0 <= xp + gain <= MOST_XP:
        raise Refusal("level.xp_range", most=MOST_XP, name=name, xp=xp)
    return xp + gain


def average(hit_die: int) -> int:
    return hit_die // 2 + 1


def base_hp_gained(derived: Derived, face: int) -> int:
    """Enough for the level to add at least 1 HP, however poor the CON."""
    return max(face, 1 - derived.modifiers[Ability.CON])


def level_name(levels: ClassLevel) -> str:
    """The name, such as "Fighter 6", under which a rolled hit die is remembered."""
    return f"{levels.name} {levels.level}"


def hp_of_levels(classes: Sequence[ClassLevel], con_mod: int, rolled: Mapping[str, int]) -> int:
    """Without CON: the first level's whole die, then each level's roll or else its average."""
    faces = [
        rolled.get(level_name(replace(levels, level=at + 1)), average(levels.hit_die))
        for levels in classes
        for at in range(levels.level)
    ]
    faces[0] = classes[0].hit_die
    return sum(max(face, 1 - con_mod) for face in faces)


def improved(character: Character, abilities: Iterable[Ability]) -> Character:
    """One point for each time an ability is named."""
    scores = dict(character.scores)
    for ability in abilities:
        if scores[ability] >= HIGHEST_IMPROVED_SCORE:
            raise Refusal("level.score_capped", most=HIGHEST_IMPROVED_SCORE)
        scores[ability] += 1
    return replace(character, scores=scores)


def brings_improvement(levels: ClassLevel) -> bool:
    """Whether the class's present level raises ability scores. Unknown for homebrew."""
    return _IMPROVEMENT in _gained(levels)


def news(
    before: Character, after: Character, levels: ClassLevel, *, feat: bool = False
) -> list[Phrase]:
    """What the level just reached in `levels` brings besides numbers."""
    had = grants_of(before)
    told = []
    if gained := [each.feature.label for key, each in grants_of(after).items() if key not in had]:
        told.append(Phrase("level.features", features=gained))
    if any(name.endswith(" feature") for name in _gained(levels)) and not subclass_of(levels):
        told.append(Phrase("level.subclass_feature"))
    if brings_improvement(levels) and before.scores == after.scores and not feat:
        told.append(Phrase("level.improvement"))
    return told


def _gained(levels: ClassLevel) -> tuple[str, ...]:
    known = find_class(levels.name)
    return level_row(known.name, levels.level).features_gained if known else ()
