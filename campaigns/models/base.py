import base64
import secrets
from collections.abc import Mapping, Set
from typing import Any, ClassVar

from django.db import models

NAME_LENGTH = 120
NOTES_LENGTH = 10_000
ID_PATTERN = "[a-z2-7]{16}"


def new_id() -> str:
    """Random, so that undo, import and restore can put rows back without sequences."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def id_field() -> "models.CharField[str, str]":
    return models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)


class Row(models.Model):
    id = id_field()

    class Meta:
        abstract = True


class Journaled(models.Model):
    """A table whose changes the journal records. Its fields must hold plain JSON values."""

    SCOPE: ClassVar[str] = "campaign_id"
    # The field that says whose history a change belongs to.
    SUBJECT: ClassVar[str] = ""
    UNRECORDED: ClassVar[frozenset[str]] = frozenset()
    COUNTS: ClassVar[frozenset[str]] = frozenset()
    # The counts that are cut to a maximum after an undo.
    CAPPED: ClassVar[frozenset[str]] = frozenset()
    # The count that makes a row a stack: undoing its creation takes only that many away.
    STACK: ClassVar[str] = ""

    class Meta:
        abstract = True

    @classmethod
    def context_of(cls, changed: Set[str]) -> Set[str]:
        """Fields to record with a change although they stayed: undo needs them to be the same."""
        return frozenset()

    def undoes_by_difference(self, name: str, before: Any, after: Any) -> bool:
        now = getattr(self, name)
        return name in self.COUNTS and before != after and None not in (before, after, now)

    def store(self, values: Mapping[str, Any]) -> None:
        """Write the fields that differ."""
        changed = [name for name, value in values.items() if getattr(self, name) != value]
        for name in changed:
            setattr(self, name, values[name])
        self.save(update_fields=changed)
