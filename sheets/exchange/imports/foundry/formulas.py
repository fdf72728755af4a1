"""Foundry's formulas, such as "max(1, @abilities.cha.mod)", as ours."""

import re
from collections.abc import Iterator, Mapping

from rules.character import Ability, Character
from rules.effects import formula
from rules.effects.reading import check_formula
from rules.phrases import Refusal
from sheets.exchange.imports.characters.nodes import Node

# By Foundry's name, without its @: the same in our formulas.
Names = Mapping[str, str]

FLAVOUR = re.compile(r"\[([^\[\]]*)\]")


def advancements(system: Node, kind: str) -> list[Node]:
    return [each for each in system["advancement"].each if each["type"].key == kind]


def names_of(character: Character) -> dict[str, str]:
    names = {
        "details.level": "level",
        "attributes.spell.mod": "spell",
        "attributes.spellmod": "spell",
    }
    names |= dict.fromkeys(("prof", "attributes.prof", "prof.flat", "prof.term"), "prof")
    for ability in Ability:
        names[f"abilities.{ability}.mod"] = str(ability)
        names[f"abilities.{ability}.value"] = str(character.scores[ability])
    return names


def scales_of(identifier: str, system: Node, level: int) -> Iterator[tuple[str, str]]:
    for scale in advancements(system, "ScaleValue"):
        name = scale["configuration.identifier"].key or slug(scale["title"].key)
        path, count, faces = f"scale.{identifier}.{name}", "1", ""
        for step in (scale[f"configuration.scale.{each}"] for each in range(level + 1)):
            count = step.either("number", "n").key or count
            faces = step.either("faces", "die").key or faces
            if step["value"].number is not None:
                yield path, step["value"].key
            elif faces:
                yield from ((path + end, f"{count}d{faces}") for end in ("", ".formula"))
                yield from ((f"{path}.die", f"d{faces}"), (f"{path}.faces", faces))
                yield f"{path}.number", count


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")


def translated(written: str, names: Names) -> str | None:
    """None for what our formulas cannot say."""
    text = FLAVOUR.sub("", written)
    if "." in re.sub(r"@[\w.-]*\w", "", text):
        return None
    text = re.sub(r"@([\w.-]*\w)", lambda found: _named(found[1], names), text)
    text = re.sub(r"ceil\(([^()/]+)/ ?([1-9])\)", r"((\1 + \2 - 1) / \2)", text)
    text = re.sub(r"\+ *-", "-", re.sub(r"\+ *\+", "+", text.replace("floor(", "(")))
    text = text.strip().removeprefix("+").strip()
    try:
        check_formula(text, dice=True)
    except Refusal:
        return None
    return text


def _named(path: str, names: Names) -> str:
    """A name may run into a minus, as in "@prof-1"."""
    if path in names:
        return names[path]
    head, minus, tail = path.rpartition("-")
    return f"{names[head]}{minus}{tail}" if head in names else "?"


def solve(written: Node, names: Names, numbers: Mapping[str, int]) -> int | None:
    """None for dice, and for anything else that is not a fixed number."""
    text = translated(written.key, names)
    if text is None or formula.has_dice(text):
        return None
    return formula.work_out(text, numbers).modifier
