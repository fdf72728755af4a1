"""Gives every row of a file a new id, so that nothing in it can point outside the copy."""

import base64
import hashlib
import re
import secrets
from collections.abc import Iterator
from typing import Any

from campaigns.models import new_id
from campaigns.models.base import ID_PATTERN
from rules.phrases import Refusal
from sheets.exchange.decoding import UNSTORABLE

_ID = re.compile(ID_PATTERN)
_HOLD_IDS = {"id", "about", "checks", "subjects", "group", "rest_group", "portrait", "audience"}


class NewIds:
    """For the ids in `data`, and for those that only the history knows."""

    def __init__(self, data: Any) -> None:
        old = sorted(set(_ids_in(data, wanted=False)))
        # Ids settle ties in lists, so the new ones keep the order of the old.
        self._known = dict(zip(old, sorted(new_id() for _each in old), strict=True))
        self._salt = secrets.token_bytes(16)

    def given_to(self, data: Any) -> Any:
        ids = _ids_in(data, wanted=False)
        others = {old: self._derived(old) for old in ids if old not in self._known}
        return self._renew(data, others)

    def _derived(self, old: str) -> str:
        """The same each time, so a long history's ids need not be remembered."""
        digest = hashlib.blake2b(old.encode(), key=self._salt, digest_size=10).digest()
        return base64.b32encode(digest).decode().lower()

    def _renew(self, value: Any, others: dict[str, str]) -> Any:
        if isinstance(value, str):
            if UNSTORABLE.search(value):
                raise Refusal("export.bad_text")
            return self._known.get(value) or others.get(value, value)
        if isinstance(value, dict):
            new = {self._renew(k, others): self._renew(v, others) for k, v in value.items()}
            if isinstance(subjects := value.get("subjects"), str):
                new["subjects"] = " ".join(self._renew(subjects.split(" "), others))
            return new
        if isinstance(value, list):
            return [self._renew(each, others) for each in value]
        if isinstance(value, float) or (isinstance(value, int) and value.bit_length() > 63):
            raise Refusal("export.bad_number")
        return value


def _ids_in(value: Any, *, wanted: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _ids_in(each, wanted=key in _HOLD_IDS or key.endswith("_id"))
    elif isinstance(value, list):
        for each in value:
            yield from _ids_in(each, wanted=wanted)
    elif wanted and isinstance(value, str):
        yield from filter(_ID.fullmatch, value.split(" "))
