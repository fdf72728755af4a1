"""Where faces come from: a player's real dice, or the server's."""

import re
import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn
from zlib import crc32

from django.core import signing

from rules.phrases import Phrase, Value

_NUMBERS = re.compile(r"\d+")


@dataclass(frozen=True)
class RollChip:
    """Something that the player may add to a roll."""

    key: str
    label: Phrase
    way: str = ""  # how it is chosen at present; blank if it is not
    ways: tuple[tuple[str, Phrase], ...] = ()  # if there are several to pay for it
    detail: Value = ""


@dataclass(frozen=True)
class Choosing:
    """What a prompt offers besides its dice."""

    chips: tuple[RollChip, ...] = ()
    stops: bool = False  # ask, though the dice are given or the app would roll them
    problem: Phrase | None = None
    reacts: bool = False  # one chip or none is the whole answer
    may_miss: bool = False  # only the player can find out whether the attack has hit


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
    causes: tuple[Phrase | None, ...] = ()  # for each die, what adds it
    signs: tuple[int, ...] = ()  # for each die, -1 if it is subtracted from a sum
    choosing: Choosing | None = None
    reroll: int = 0  # the app throws a die once more that shows this or less
    comes_to: str = ""  # advantage, disadvantage or normal, with every cause counted

    def throw(self, place: int) -> int:
        """What an effect adds to a d20, and what is subtracted, is never thrown again."""
        sides, added = self.sides[place], self.causes and self.causes[place]
        face = secrets.randbelow(sides) + 1
        again = face <= self.reroll and self.signed[place] > 0 and not added
        return secrets.randbelow(sides) + 1 if again else face

    @property
    def roles(self) -> list[str]:
        """A mark for each die, by which its face finds it again when other dice come or go."""
        causes = self.causes or [None] * len(self.sides)
        dice = zip(self.sides, self.signed, causes, strict=True)
        return [f"{sign * sides}.{crc32(repr(why).encode()):x}" for sides, sign, why in dice]

    @property
    def signed(self) -> tuple[int, ...]:
        return self.signs or (1,) * len(self.sides)

    def placed(self, typed: Sequence[str], laid: Sequence[str] = ()) -> list[str]:
        """One text for each die, though the dice may have changed since these were typed.

        `laid` are the roles that they were typed for. Without them, advantage adds a d20 and a
        round adds a death save, and the die that differs stays the last.
        """
        if laid and len(laid) == len(typed):
            waiting = defaultdict(list)
            for role, text in zip(laid, typed, strict=True):
                waiting[role].append(text)
            return [waiting[role].pop(0) if waiting[role] else "" for role in self.roles]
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
        # What the app has rolled by now. It comes back with the answer, and is not rolled again.
        self.thrown: dict[str, str] = {}


class Dice:
    """Reads `die.NAME`, `sum.NAME`, `verdict.NAME`, `edge.NAME`; `dice=app` rolls the rest.

    `chip.NAME` is `KEY@WAY`, `pick.NAME` the same from a button that draws the prompt again, and
    `extra.NAME` any dice. With `chips=ask` a tap may stop for a choice, once for each roll.
    """

    def __init__(self, given: Mapping[str, Sequence[str]] | None = None) -> None:
        self._given = given or {}
        self._thrown: dict[str, str] = {}
        self.shown: list[dict[str, Any]] = []

    @classmethod
    def of_the_app(cls) -> "Dice":
        return cls({"dice": ["app"]})

    @property
    def app_rolls(self) -> bool:
        return self._last("dice") == "app"

    def edge(self, name: str) -> str:
        return self._last(f"edge.{name}")

    def verdict(self, name: str) -> bool | None:
        return {"made": True, "failed": False}.get(self._last(f"verdict.{name}"))

    def extra(self, name: str) -> str:
        return self._last(f"extra.{name}").strip()

    def picks(self, name: str) -> list[tuple[str, str]]:
        """Keys and ways, in the order chosen."""
        sent = filter(None, (*self._all(f"chip.{name}"), *self._all(f"pick.{name}")))
        return [(key, way) for key, _at, way in (each.rpartition("@") for each in sent)]

    def seen(self, name: str) -> bool:
        """The rolls of one spell differ only in their numbers, and count as one."""
        return _NUMBERS.sub("", name) in {_NUMBERS.sub("", each) for each in self._all("seen")}

    def may_stop(self, name: str) -> bool:
        return self._last("chips") == "ask" and not self.seen(name)

    def typed(self, ask: Ask) -> list[str]:
        given = [text.strip() for text in self._all(f"die.{ask.name}")]
        return ask.placed(given, self._all(f"laid.{ask.name}"))

    def typed_sum(self, ask: Ask) -> str:
        """Blank if it was typed for other dice."""
        laid = self._all(f"laid.{ask.name}")
        fits = not laid or sorted(laid) == sorted(ask.roles)
        return self._last(f"sum.{ask.name}").strip() if fits else ""

    def faces(self, ask: Ask) -> tuple[int, ...]:
        """A typed face always stands. The app rolls only the dice left blank."""
        fewer = 0 < len(ask.sides) < len(self._all(f"die.{ask.name}"))
        if self._stops(ask) or (fewer and not self.app_rolls):
            self._need(ask)
        dice = list(zip(ask.sides, self.typed(ask), self._thrown_before(ask), strict=True))
        for sides, text, _thrown in dice:
            if text and not 1 <= _whole(text) <= sides:
                self._need(ask, problem=Phrase("dice.bad_face", sides=sides))
        if not all(text or thrown for _sides, text, thrown in dice) and not self.app_rolls:
            self._need(ask)
        faces = [
            int(text or thrown or ask.throw(place))
            for place, (_sides, text, thrown) in enumerate(dice)
        ]
        shown = [
            {"sides": sides, "face": face, "real": bool(text)}
            for (sides, text, _thrown), face in zip(dice, faces, strict=True)
        ]
        if not all(each["real"] for each in shown):
            own = ["" if each["real"] else str(each["face"]) for each in shown]
            self._thrown[ask.name] = signing.dumps([own, ask.roles], salt=f"thrown.{ask.name}")
        self.shown += shown
        return tuple(faces)

    def parts(self, ask: Ask) -> tuple[int, ...]:
        """The faces with their signs, or their sum alone: a handful of real dice is one number."""
        typed = self.typed_sum(ask) if ask.sides else ""
        if ask.sides and not typed and (stale := self._last(f"sum.{ask.name}").strip()):
            self._need(ask, summed=True, problem=Phrase("dice.other_dice", sum=stale[:20]))
        one_by_one = any((*self.typed(ask), *self._thrown_before(ask)))
        summed = typed or (len(ask.sides) > 1 and not one_by_one)
        if summed and (self._stops(ask) or not (typed or self.app_rolls)):
            self._need(ask, summed=True)
        if not typed:
            return tuple(
                sign * face for sign, face in zip(ask.signed, self.faces(ask), strict=True)
            )
        ends = [(sign, sign * sides) for sign, sides in zip(ask.signed, ask.sides, strict=True)]
        least, most = sum(map(min, ends)), sum(map(max, ends))
        total = _signed(typed)
        if total is None or not least <= total <= most:
            self._need(ask, summed=True, problem=Phrase("dice.bad_sum", least=least, most=most))
        return (total,)

    def total(self, ask: Ask) -> int:
        return sum(self.parts(ask))

    def _stops(self, ask: Ask) -> bool:
        choosing = ask.choosing
        redrawn = f"pick.{ask.name}" in self._given
        return choosing is not None and bool(choosing.stops or choosing.problem or redrawn)

    def _need(self, ask: Ask, *, summed: bool = False, problem: Phrase | None = None) -> NoReturn:
        problem = problem or (ask.choosing.problem if ask.choosing else None)
        needed = DiceNeeded(ask, summed=summed, problem=problem)
        needed.thrown = self._thrown
        raise needed

    def _thrown_before(self, ask: Ask) -> list[str]:
        name = f"thrown.{ask.name}"
        try:
            return ask.placed(*signing.loads(self._last(name), salt=name))
        except signing.BadSignature:
            return [""] * len(ask.sides)

    def _all(self, name: str) -> Sequence[str]:
        return self._given.get(name, ())

    def _last(self, name: str) -> str:
        return ["", *self._all(name)][-1]


def _whole(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 7 else -1


def _signed(text: str) -> int | None:
    negative = text.startswith(("-", "−"))
    size = _whole(text[negative:])
    return None if size < 0 else -size if negative else size
