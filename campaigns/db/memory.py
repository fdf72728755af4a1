"""Remembers what was worked out from a value that never changes."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

V = TypeVar("V")
T = TypeVar("T")
P = ParamSpec("P")


class Same:
    """Equal only for the very same object. It keeps that alive, so its id is not used again."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def remembered(
    most: int,
) -> Callable[[Callable[Concatenate[V, P], T]], Callable[Concatenate[V, P], T]]:
    """Like `lru_cache`, for a first argument that is immutable but slow to compare."""

    def decorate(function: Callable[..., T]) -> Callable[Concatenate[V, P], T]:
        @lru_cache(maxsize=most)
        def cached(first: Same, *args: Any, **kwargs: Any) -> T:
            return function(first.value, *args, **kwargs)

        @wraps(function)
        def recall(first: Any, *args: Any, **kwargs: Any) -> T:
            return cached(Same(first), *args, **kwargs)

        return cast(Callable[Concatenate[V, P], T], recall)

    return decorate
