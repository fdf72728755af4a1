"""The simple ones among Foundry's formulas, such as "max(1, @abilities.cha.mod)"."""

import math
import re
from collections.abc import Mapping, Sequence

from rules.abilities import modifier, proficiency_bonus
from rules.character import Character
from sheets.exchange.imports.characters.nodes import Node

_LARGEST = 1_000_000
_SUM = re.compile(r"([+-]?\d{1,6}(\*\d{1,6})*)([+-]\d{1,6}(\*\d{1,6})*)*", re.ASCII)


def advancements(system: Node, kind: str) -> list[Node]:
    return [each for each in system["advancement"].each if each["type"].key == kind]


def variables(
    character: Character, classes: Mapping[str, tuple[int, Sequence[Node]]]
) -> dict[str, int]:
    """`classes` gives, by identifier, each class's or subclass's level and its scales."""
    known = {"details.level": character.level}
    known["prof"] = known["attributes.prof"] = proficiency_bonus(character.level).value
    known |= {f"abilities.{name}.mod": modifier(score) for name, score in character.scores.items()}
    for identifier, (level, scales) in classes.items():
        known[f"classes.{identifier}.levels"] = level
        for scale in scales:
            name = scale["configuration.identifier"].key or slug(scale["title"].key)
            for step in range(level + 1):
                if (value := scale[f"configuration.scale.{step}.value"].number) is not None:
                    known[f"scale.{identifier}.{name}"] = int(value)
    return known


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def solve(formula: Node, known: Mapping[str, int]) -> int | None:
    """None for dice, and for anything else that is not a fixed number."""
    if formula.number is not None:
        return max(-_LARGEST, min(_LARGEST, int(formula.number)))
    text = re.sub(r"@([\w.-]*\w)", lambda name: str(known.get(name[1], "?")), formula.key)
    text = text.replace(" ", "").replace("+-", "-")
    floor = re.fullmatch(r"max\(([^,]+),([^,]+)\)", text)
    sums = floor.groups() if floor else (text,)
    if not all(map(_SUM.fullmatch, sums)):
        return None
    terms = [re.findall(r"[+-]?[\d*]+", each) for each in sums]
    total = max(sum(math.prod(map(int, term.split("*"))) for term in each) for each in terms)
    return max(-_LARGEST, min(_LARGEST, total))
