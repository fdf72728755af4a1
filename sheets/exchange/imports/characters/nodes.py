"""JSON of unknown quality. Whatever is missing reads as empty, and whatever is mended is noted."""

import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from campaigns.models import NAME_LENGTH, NOTES_LENGTH
from rules.phrases import Phrase, Refusal
from sheets.exchange.imports.texts import cut_to, one_line, shortened, without_markup

MOST_ENTRIES = 5000
_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d{0,20})?|\.\d{1,20})", re.ASCII)
_FORMULA = re.compile(r"\b\d*d\d+\b|@[a-z]")


@dataclass(frozen=True)
class Node:
    value: Any
    remarks: list[Phrase]
    path: str = ""

    def __getitem__(self, keys: str) -> "Node":
        value = self.value
        for key in keys.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, self.remarks, self._path_to(keys))

    def _path_to(self, keys: str) -> str:
        return f"{self.path}.{keys}".lstrip(".")

    def __bool__(self) -> bool:
        return bool(self.value) and self.value not in ("false", "0")

    @property
    def given(self) -> bool:
        return self.value is not None and self.value != ""

    def either(self, *keys: str) -> "Node":
        """The first of these that is there, as versions name things differently."""
        return next((self[key] for key in keys if self[key].given), self[keys[0]])

    def called(self, name: str) -> "Node":
        return Node(self.value, self.remarks, name)

    @property
    def bare(self) -> "Node":
        """A figure that some versions wrap in `{"value": ...}`."""
        return self["value"] if isinstance(self.value, dict) else self

    @property
    def pairs(self) -> list[tuple[str, "Node"]]:
        if not isinstance(self.value, dict | list):
            return []
        if len(self.value) > MOST_ENTRIES:
            raise Refusal("import.too_many", field=self.path, most=MOST_ENTRIES)
        pairs = self.value.items() if isinstance(self.value, dict) else enumerate(self.value)
        keyed = ((one_line(str(key)[:NAME_LENGTH]), value) for key, value in pairs)
        return [(key, Node(value, self.remarks, self._path_to(key))) for key, value in keyed]

    @property
    def each(self) -> list["Node"]:
        """A list's entries, or the values of an object that is keyed by id."""
        return [node for _key, node in self.pairs]

    def records(self) -> list["Node"]:
        """As `each`, where another shape would mean half a character."""
        is_list = not self.given or isinstance(self.value, dict | list)
        if not is_list or not all(isinstance(node.value, dict) for node in self.each):
            raise Refusal("import.bad_field", field=self.path)
        return self.each

    @property
    def keys(self) -> list[str]:
        """A set, written as a list or as an object of flags."""
        if isinstance(self.value, dict):
            return [key for key, flag in self.pairs if flag]
        return [node.key for node in self.each if node.key]

    @property
    def key(self) -> str:
        """An id or a code."""
        if isinstance(self.value, str):
            return one_line(self.value[:500])
        number = self.number
        return "" if number is None else str(int(number))

    @property
    def keyword(self) -> str:
        """A code in lower case, also if someone has typed it by hand."""
        return unicodedata.normalize("NFKC", self.key).lower().rstrip(".")

    @property
    def text(self) -> str:
        return cut_to(NAME_LENGTH, self.key, self.remarks)

    @property
    def prose(self) -> str:
        html = self.value if isinstance(self.value, str) else ""
        return cut_to(NOTES_LENGTH, without_markup(html[: 10 * NOTES_LENGTH]), self.remarks)

    @property
    def number(self) -> Fraction | None:
        value = self.value
        if isinstance(value, str):
            text = value.replace(" ", "")
            return Fraction(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
        if isinstance(value, float):
            return Fraction(str(value)) if math.isfinite(value) else None
        return Fraction(value) if isinstance(value, int) else None

    @property
    def is_a_figure(self) -> bool:
        """A number other than 0, or a formula."""
        is_number = bool(self.number) and not isinstance(self.value, bool)
        return is_number or (isinstance(self.value, str) and bool(_FORMULA.search(self.key)))

    def whole(self, least: int, most: int, default: int = 0) -> int:
        number = self.number
        used = default if number is None else max(least, min(most, round(number)))
        if self.given and used != number:
            self._mended(used)
        return used

    def required(self, least: int, most: int) -> int:
        if self.number is None or isinstance(self.value, bool):
            raise Refusal("import.bad_field", field=self.path)
        return self.whole(least, most)

    def scaled(self, factor: Fraction | int, most: int) -> int | None:
        """A weight or a price in our smallest unit."""
        if (number := self.number) is None:
            if self.given:
                self._mended("–")
            return None
        used = max(0, min(most, round(number * factor)))
        if used != round(number * factor):
            self._mended(int(used / factor))
        return used

    def _mended(self, used: int | str) -> None:
        found = shortened(one_line(str(self.value)[:100]), 30)
        self.remarks.append(Phrase("import.mended", field=self.path, found=found, used=used))
