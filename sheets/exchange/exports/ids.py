"""Gives every row of a file a new id, so that nothing in it can point outside the copy."""

import re
from collections.abc import Iterator
from typing import Any

from campaigns.models import new_id
from rules.phrases import Refusal
from sheets.exchange.exports.kinds import ID_PATTERN

_ID = re.compile(ID_PATTERN)
_HOLD_IDS = {"id", "about", "checks", "subjects", "group", "rest_group", "portrait", "audience"}
# No database stores a NUL or half a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def with_new_ids(data: Any) -> Any:
    old = sorted(set(_ids_in(data, wanted=False)))
    # Ids settle ties in lists, so the new ones keep the order of the old.
    new = dict(zip(old, sorted(new_id() for _each in old), strict=True))

    def renew(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {renew(name): renew(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [renew(each) for each in value]
        if isinstance(value, str):
            if _UNSTORABLE.search(value):
                raise Refusal("export.bad_text")
            if key == "subjects":
                return " ".join(new.get(each, each) for each in value.split(" "))
            return new.get(value, value)
        if isinstance(value, float) or (isinstance(value, int) and value.bit_length() > 63):
            raise Refusal("export.bad_number")
        return value

    return renew(data)


def _ids_in(value: Any, *, wanted: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _ids_in(each, wanted=key in _HOLD_IDS or key.endswith("_id"))
    elif isinstance(value, list):
        for each in value:
            yield from _ids_in(each, wanted=wanted)
    elif wanted and isinstance(value, str):
        yield from filter(_ID.fullmatch, value.split(" "))
