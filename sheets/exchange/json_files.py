"""JSON from outside, within limits."""

import json
from typing import Any

from rules.phrases import Refusal
from sheets.exchange.decoding import check_size, decode

MOST_NESTING = 100
# Each takes some 70 bytes once it is parsed. A real file of 10 MB has half as many.
MOST_VALUES = 1_000_000


def load_json(raw: bytes, most_bytes: int) -> Any:
    check_size(raw, most_bytes)
    text = decode(raw)
    if sum(map(text.count, "{[,")) > MOST_VALUES:
        raise Refusal("file.too_many_parts")
    try:
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal("file.not_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("file.too_deep", most=MOST_NESTING) from None
    except ValueError:
        raise Refusal("file.endless_number") from None
    _check_nesting(data)
    return data


def _check_nesting(data: Any) -> None:
    level = [data] if isinstance(data, dict | list) else []
    for _depth in range(MOST_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
    if level:
        raise Refusal("file.too_deep", most=MOST_NESTING)
