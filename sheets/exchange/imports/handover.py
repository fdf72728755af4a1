"""Carries what was reviewed to the tap that saves it, so that the server keeps nothing between."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.core import signing

from rules.phrases import Refusal

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")

# A browser stores its queued taps, and has only a few megabytes for them.
LONGEST_QUEUED = 500_000


@dataclass(frozen=True)
class Handover(Generic[T]):
    name: str
    kind: Any

    @cached_property
    def _adapter(self) -> "TypeAdapter[T]":
        from pydantic import TypeAdapter  # noqa: PLC0415 (megabytes that few workers need)

        return TypeAdapter(self.kind)

    def seal(self, campaign_id: str, content: T) -> str:
        plain = self._adapter.dump_python(content, mode="json")
        return signing.dumps(plain, salt=f"{self.name}:{campaign_id}", compress=True)

    def open(self, campaign_id: str, sealed: str) -> T:
        try:
            plain = signing.loads(sealed, salt=f"{self.name}:{campaign_id}")
            return self._adapter.validate_python(plain)
        except (signing.BadSignature, ValueError):
            raise Refusal("import.stale") from None
