"""Ability scores as a character's own features leave them."""

from rules.character import Ability, Character
from rules.effects.applying import Effects
from rules.effects.gathering import gather
from rules.figures import Figure
from rules.phrases import Phrase

_SCORE = Phrase("ability.score")


def own_score(character: Character, ability: Ability, effects: Effects | None = None) -> Figure:
    score = Figure.base(character.scores[ability], _SCORE)
    return (effects or gather(character)).figure(score, ability, innate=True)


def scores_to_store(character: Character) -> dict[Ability, int]:
    """Scores that were copied from a finished sheet have the features' gains in them already."""
    effects = gather(character)

    def before(ability: Ability, score: int) -> int:
        def raised(base: int) -> int:
            return effects.figure(Figure(base), ability, innate=True).value

        return next((base for base in range(1, score + 1) if raised(base) >= score), score)

    return {ability: before(ability, score) for ability, score in character.scores.items()}
