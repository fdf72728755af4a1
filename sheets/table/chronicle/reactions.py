from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from campaigns import access
from campaigns.journal.differences import Change
from campaigns.scene import Scene
from rules.phrases import Refusal
from sheets.models.chronicle import Note


@contextmanager
def around_undo(scene: Scene, changes: Sequence[Change], _overrule: bool) -> Iterator[None]:
    """Everyone reads that showing a note was undone, but only its keeper may show it again."""
    ids = [change["id"] for change in changes if change["table"] == Note._meta.label_lower]
    if ids and Note.objects.filter(pk__in=ids).exclude(access.addressed_to(scene.actor)).exists():
        raise Refusal("note.secret_by_now")
    yield
