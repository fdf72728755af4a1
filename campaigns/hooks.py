"""How a lower layer lets a higher one follow up, inside the same entry.

`sheets/reactions.py` says who reacts to what, and in which order.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Generic, ParamSpec

from campaigns.journal.differences import Change
from campaigns.models import Player
from campaigns.scene import Scene
from rules.phrases import Refusal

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


class Around(Generic[P]):
    """A hook whose reactions are context managers: they see the state before and after."""

    def __init__(self) -> None:
        self._reactions: list[Callable[P, AbstractContextManager[None]]] = []

    def connect(self, *reactions: Callable[P, AbstractContextManager[None]]) -> None:
        self._reactions += reactions

    @contextmanager
    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Iterator[None]:
        with ExitStack() as stack:
            for reaction in self._reactions:
                stack.enter_context(reaction(*args, **kwargs))
            yield


class Overrulable(Refusal):
    """An undo that the GM may insist on."""


after_founding: Hook[[Scene]] = Hook()
after_evening: Hook[[Scene]] = Hook()
after_removal: Hook[[Scene, Player]] = Hook()
# The changes are those of the entries that were taken back.
after_undo: Hook[[Scene, Sequence[Change]]] = Hook()
# Around all of an undo, with the same changes and whether the GM overrules.
around_undo: Around[[Scene, Sequence[Change], bool]] = Around()
