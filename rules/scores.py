"""Ability scores before adjustments. Primal Champion is the one class feature that raises them."""

from rules.character import Ability, Character
from rules.classes import HIGHEST_LEVEL, levels_in
from rules.figures import Figure
from rules.phrases import Phrase

PRIMAL_CHAMPION = 4
PRIMAL_CHAMPION_CAP = 24

_SCORE = Phrase("ability.score")


def own_score(character: Character, ability: Ability) -> Figure:
    score = Figure.base(character.scores[ability], _SCORE)
    if not _raised(character, ability):
        return score
    gain = min(PRIMAL_CHAMPION, PRIMAL_CHAMPION_CAP - score.value)
    return score.add(gain, Phrase("feature.primal_champion"))


def scores_to_store(character: Character) -> dict[Ability, int]:
    """Scores that were copied from a finished sheet have Primal Champion in them already."""
    return {
        ability: max(1, score - PRIMAL_CHAMPION) if _raised(character, ability) else score
        for ability, score in character.scores.items()
    }


def _raised(character: Character, ability: Ability) -> bool:
    return (
        ability in (Ability.STR, Ability.CON)
        and character.scores[ability] <= PRIMAL_CHAMPION_CAP
        and levels_in(character, "Barbarian") >= HIGHEST_LEVEL
    )
