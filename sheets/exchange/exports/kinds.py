"""Kinds of value that a file may hold, as types for pydantic."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, fields
from enum import Enum
from typing import Annotated, Any, get_type_hints

from pydantic import AfterValidator, ConfigDict, Field, create_model

from campaigns.models import NAME_LENGTH
from campaigns.models.base import ID_PATTERN
from rules import dice
from rules.phrases import Refusal

STRICT = ConfigDict(strict=True, extra="forbid")


def whole(least: int, most: int) -> Any:
    return Annotated[int, Field(ge=least, le=most)]


def text(most: int = NAME_LENGTH) -> Any:
    return Annotated[str, Field(max_length=most)]


def such_that(kind: Any, holds: Callable[[Any], object]) -> Any:
    def check(value: Any) -> Any:
        try:
            if holds(value):
                return value
        except Refusal as refusal:
            raise ValueError(refusal.code) from None
        raise ValueError("not allowed here")

    return Annotated[kind, AfterValidator(check)]


def one_of(options: Iterable[object], *more: str) -> Any:
    allowed = {*map(str, options), *more}
    return such_that(str, allowed.__contains__)


def list_of(kind: Any, most: int = 500) -> Any:
    return Annotated[list[kind], Field(max_length=most)]


def map_of(keys: Any, values: Any) -> Any:
    return dict[keys, values]


def row_of(*kinds: Any) -> Any:
    """A list with one value of each kind."""
    return Annotated[tuple.__class_getitem__(kinds), Field(strict=False)]


def or_null(kind: Any) -> Any:
    return kind | None


def record(optional: Iterable[str] = (), /, **kinds: Any) -> Any:
    may_lack = set(optional)
    parts: dict[str, Any] = {n: (k, None if n in may_lack else ...) for n, k in kinds.items()}
    return create_model("Record", __config__=STRICT, **parts)


def like(dataclass: Any, /, **special: Any) -> Any:
    """An object with the fields of a dataclass. Plain ones that have a default may be missing."""
    hints = get_type_hints(dataclass)
    optional = [
        each.name
        for each in fields(dataclass)
        if each.default is not MISSING and hints[each.name] in _PLAIN
    ]
    return record(optional, **{name: special.get(name) or _of(h) for name, h in hints.items()})


def part_of(dataclass: Any, names: Sequence[str], /, **special: Any) -> Any:
    """An object with any of these fields of a dataclass."""
    hints = get_type_hints(dataclass)
    return record(names, **{name: special.get(name) or _of(hints[name]) for name in names})


def _of(hint: Any) -> Any:
    return one_of(hint) if isinstance(hint, type) and issubclass(hint, Enum) else _PLAIN[hint]


ID: Any = Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]
ID_OR_BLANK: Any = Annotated[str, Field(pattern=f"^({ID_PATTERN})?$")]
SMALL = whole(-30_000, 30_000)
DICE = such_that(str, dice.parse)
DICE_OR_BLANK = such_that(str, lambda typed: not typed or dice.parse(typed))
_PLAIN: dict[Any, Any] = {bool: bool, int: SMALL, int | None: or_null(SMALL), str: text(200)}
