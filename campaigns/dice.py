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

    def placed(self, typed: Sequence[str]) -> list[str]:
        """One text for each die, though the dice may have changed since these were typed.

        Advantage adds a d20 and a round adds a death save; a penalty die stays the last.
        """
        count = len(self.sides)
        last = typed[-1:] if len(typed) > 1 and len(set(self.sides)) > 1 else []
        front = [*typed[: len(typed) - len(last)], *[""] * count]
        return [*front[: count - len(last)], *last]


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
        """A typed face always stands. The app rolls only the dice left blank."""
        given = [text.strip() for text in self._given.get(f"die.{ask.name}", ())]
        if 0 < len(ask.sides) < len(given) and not self._app_rolls:
            raise DiceNeeded(ask)
        typed = ask.placed(given)
        dice = list(zip(ask.sides, typed, strict=True))
        for sides, text in dice:
            if text and not 1 <= _whole(text) <= sides:
                raise DiceNeeded(ask, problem=Phrase("dice.bad_face", sides=sides))
        if not all(typed) and not self._app_rolls:
            raise DiceNeeded(ask)
        faces = tuple(int(text) if text else secrets.randbelow(sides) + 1 for sides, text in dice)
        self.shown += [
            {"sides": sides, "face": face, "real": bool(text)}
            for (sides, text), face in zip(dice, faces, strict=True)
        ]
        return faces

    def parts(self, ask: Ask) -> tuple[int, ...]:
        """The faces, or their sum alone: a handful of real dice is typed as one number."""
        typed = self._last(f"sum.{ask.name}").strip()
        if not typed or not ask.sides:
            if len(ask.sides) > 1 and not self._app_rolls and f"die.{ask.name}" not in self._given:
                raise DiceNeeded(ask, summed=True)
            return self.faces(ask)
        least, most = len(ask.sides), sum(ask.sides)
        if not least <= _whole(typed) <= most:
            problem = Phrase("dice.bad_sum", least=least, most=most)
            raise DiceNeeded(ask, summed=True, problem=problem)
        return (_whole(typed),)

    def total(self, ask: Ask) -> int:
        return sum(self.parts(ask))

    @property
    def _app_rolls(self) -> bool:
        return self._last("dice") == "app"

    def _last(self, name: str) -> str:
        return ["", *self._given.get(name, ())][-1]


def _whole(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 7 else -1
