"""How a lower layer lets a higher one follow up, inside the same entry.

`sheets/reactions.py` says who reacts to what, and in which order.
"""

from collections.abc import Callable, Sequence
from typing import Generic, ParamSpec

from campaigns.journal.differences import Change
from campaigns.models import Player
from campaigns.scene import Scene

P = ParamSpec("P")


class Hook(Generic[P]):
    """Calling it calls its reactions. One that refuses rolls the whole entry back."""

    def __init__(self) -> None:
        self._reactions: list[Callable[P, None]] = []

    def connect(self, *reactions: Callable[P, None]) -> None:
        self._reactions += reactions

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for reaction in self._reactions:
            reaction(*args, **kwargs)


after_founding: Hook[[Scene]] = Hook()
after_evening: Hook[[Scene]] = Hook()
after_removal: Hook[[Scene, Player]] = Hook()
# The changes are those of the entries that were taken back.
after_undo: Hook[[Scene, Sequence[Change]]] = Hook()
