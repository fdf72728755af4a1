"""Where faces come from: a player's real dice, or the server's."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.phrases import Phrase


@dataclass(frozen=True)
class Ask:
    """Dice that an action needs. `name` tells them from its other rolls."""

    name: str
    label: Phrase
    sides: tuple[int, ...]
    formula: str = ""
    notes: tuple[Phrase, ...] = ()
    verdict: bool = False  # "made it" or "failed" may stand in for the faces
    edge: bool = False  # the player may add advantage or disadvantage


class DiceNeeded(Exception):
    """Ends the tap unsaved. The page asks for the faces and sends the tap again with them."""

    def __init__(self, ask: Ask, *, summed: bool = False, problem: Phrase | None = None) -> None:
        super().__init__(ask.name)
        self.ask = ask
        self.summed = summed
        self.problem = problem


class Dice:
    """Reads `die.NAME`, `sum.NAME`, `verdict.NAME`, `edge.NAME`; `dice=app` rolls the rest."""

    def __init__(self, given: Mapping[str, Sequence[str]] | None = None) -> None:
        self._given = given or {}
        self.shown: list[dict[str, Any]] = []

    @classmethod
    def of_the_app(cls) -> "Dice":
        return cls({"dice": ["app"]})

    def edge(self, name: str) -> str:
        return self._last(f"edge.{name}")

    def verdict(self, name: str) -> bool | None:
        return {"made": True, "failed": False}.get(self._last(f"verdict.{name}"))

    def faces(self, ask: Ask) -> tuple[int, ...]:
        typed = [text.strip() for text in self._given.get(f"die.{ask.name}", ())]
        real = len(typed) == len(ask.sides) and all(typed)
        if real:
            faces = tuple(_whole(text) for text in typed)
            for face, sides in zip(faces, ask.sides, strict=True):
                if not 1 <= face <= sides:
                    raise DiceNeeded(ask, problem=Phrase("dice.bad_face", sides=sides))
        elif self._app_rolls or not ask.sides:
            faces = tuple(secrets.randbelow(sides) + 1 for sides in ask.sides)
        else:
            raise DiceNeeded(ask)
        self.shown += [
            {"sides": sides, "face": face, "real": real}
            for sides, face in zip(ask.sides, faces, strict=True)
        ]
        return faces

    def total(self, ask: Ask) -> int:
        """The sum of the faces. A handful of real dice is typed as one number."""
        typed = self._last(f"sum.{ask.name}").strip()
        if not typed:
            if len(ask.sides) > 1 and not self._app_rolls and f"die.{ask.name}" not in self._given:
                raise DiceNeeded(ask, summed=True)
            return sum(self.faces(ask))
        least, most = len(ask.sides), sum(ask.sides)
        if not least <= _whole(typed) <= most:
            problem = Phrase("dice.bad_sum", least=least, most=most)
            raise DiceNeeded(ask, summed=True, problem=problem)
        return _whole(typed)

    @property
    def _app_rolls(self) -> bool:
        return self._last("dice") == "app"

    def _last(self, name: str) -> str:
        return ["", *self._given.get(name, ())][-1]


def _whole(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 7 else -1
