"""Ability scores for a new character: the standard array, point buy and dice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from rules.beginnings import beginning_of
from rules.character import Ability
from rules.species import lineage_of

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
POINTS = 27
COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
DICE = (6, 6, 6, 6)


def rolled(faces: Sequence[int]) -> int:
    return sum(faces) - min(faces)


def increases(species: str, class_name: str) -> Counter[Ability]:
    """What the species adds. Those of its own choice go to what the class needs most."""
    named = [name for each in lineage_of(species) for name in each.increases]
    raised = Counter(Ability(name) for name in named if name != "any")
    others = [ability for ability in _order(class_name) if ability not in raised]
    return raised + Counter(others[: named.count("any")])


def assigned(values: Iterable[int], species: str, class_name: str) -> dict[Ability, int]:
    """The highest where the class needs it most, with what the species adds."""
    raised, best = increases(species, class_name), sorted(values, reverse=True)
    pairs = zip(_order(class_name), best, strict=True)
    return {ability: value + raised[ability] for ability, value in pairs}


def points_spent(scores: Mapping[Ability, int], raised: Mapping[Ability, int]) -> int | None:
    """None if a score, less what the species adds, cannot be bought."""
    bought = [score - raised.get(ability, 0) for ability, score in scores.items()]
    return sum(COSTS[score] for score in bought) if COSTS.keys() >= set(bought) else None


def _order(class_name: str) -> tuple[Ability, ...]:
    beginning = beginning_of(class_name)
    return beginning.abilities if beginning else tuple(Ability)
