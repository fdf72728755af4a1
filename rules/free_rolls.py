"""Any dice expression, with advantage or disadvantage on its first d20."""

from collections.abc import Sequence

from rules.dice import Dice, Term
from rules.phrases import Phrase, Refusal
from rules.rolls import Edge


def sides_to_roll(roll: Dice, edge: Edge) -> tuple[int, ...]:
    if edge == Edge.NORMAL:
        return roll.sides
    if roll.terms[:1] != (Term(1, 20),):
        raise Refusal("roll.needs_a_d20")
    return (20, *roll.sides)


def result(roll: Dice, edge: Edge, faces: Sequence[int]) -> tuple[int, Phrase]:
    """The total and its arithmetic. `faces` answers `sides_to_roll`."""
    if edge == Edge.NORMAL:
        return roll.total(faces), roll.arithmetic(faces)
    kept = [max(faces[:2]) if edge == Edge.ADVANTAGE else min(faces[:2]), *faces[2:]]
    total, text = roll.total(kept), roll.arithmetic(kept).values["sum"]
    return total, Phrase("roll.sum_of_two", sum=text, total=total, edge=edge.label, d20s=faces[:2])
