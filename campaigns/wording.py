"""Turns phrases into sentences in the reader's language, and into JSON and back."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeAlias

from django.utils.functional import Promise
from django.utils.translation import get_language

from rules.phrases import Phrase, Value

# A lazy translation with %(gaps)s, or a function of the phrase's values.
Words: TypeAlias = Mapping[str, Any]

_PLAIN = (str, int, Promise)
_VOCABULARY: dict[str, Any] = {}


def learn(*lists: Words) -> None:
    for words in lists:
        if twice := words.keys() & _VOCABULARY.keys():
            raise ValueError(f"Worded twice: {sorted(twice)}")
        _VOCABULARY.update(words)


def vocabulary() -> dict[str, Any]:
    return _VOCABULARY


def word(value: Value) -> str:
    """Plain text: whoever puts it into a page escapes it."""
    if not isinstance(value, Phrase):
        return str(value) if isinstance(value, _PLAIN) else ", ".join(map(word, value))
    text: Callable[..., str] | str | None = _VOCABULARY.get(value.code)
    if text is None:
        # History from a later release, or an import, may hold a code that this one lacks.
        return value.code
    if callable(text):
        return text(**value.values)
    if not value.values:
        return _without_gaps(value.code, get_language())
    return str(text % {k: v if isinstance(v, int) else word(v) for k, v in value.values.items()})


@cache
def _without_gaps(code: str, language: str | None) -> str:
    return str(_VOCABULARY[code])


def to_json(value: Value) -> Any:
    if isinstance(value, Phrase):
        return {"code": value.code, "values": {k: to_json(v) for k, v in value.values.items()}}
    return value if isinstance(value, str | int) else [to_json(each) for each in value]


def from_json(data: Any) -> Value:
    if isinstance(data, dict):
        return Phrase(data["code"], **{k: from_json(v) for k, v in data["values"].items()})
    return [from_json(each) for each in data] if isinstance(data, list) else data
