"""The two public formats: the lists of 5e-database, and Foundry's translations (Babele)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import Any

from django.utils.translation import gettext as _

from rules.phrases import Refusal
from sheets.core.rule_texts import reduced
from sheets.exchange.decoding import UNSTORABLE

MOST_ENTRIES = 5000

_ADDRESS = re.compile(r"/api/(?:(\d{4})/)?([a-z-]+)/")
_EDITION = "2014"
_REFERENCE = re.compile(r"@\w{1,20}\[[^\]]{0,200}\](?:\{([^}]{0,200})\})?")
_ROLL = re.compile(r"\[\[(?:/\w{1,20} )?([^\]#]{0,100})[^\]]{0,100}\]\](?:\{([^}]{0,200})\})?")
_HEADING = re.compile(r"(</?)h[1-6]\b", re.IGNORECASE)


@dataclass(frozen=True)
class TextEntry:
    key: str  # the file's own, in English
    name: str
    text: str
    is_markdown: bool
    higher: str = ""
    material: str = ""
    class_name: str = ""
    page: str = ""

    @property
    def length(self) -> int:
        return len(self.text) + len(self.higher) + len(self.material)

    def html(self) -> str:
        """Its labels are in the active language."""
        at_higher_levels, material = _("At higher levels"), _("Material")
        if self.is_markdown:
            higher = self.higher and f"**{at_higher_levels}:** {self.higher}"
            html = _from_markdown(f"{self.text}\n\n{higher}")
        else:
            html = _ROLL.sub(lambda roll: roll[2] or roll[1], self.text)
            # A reference without a label names an id that only Foundry knows.
            html = _REFERENCE.sub(lambda reference: reference[1] or "[…]", html)
        if self.material:
            html += f"<p><strong>{material}:</strong> {escape(self.material)}</p>"
        return reduced(_HEADING.sub(r"\1h3", html)).strip()


@dataclass(frozen=True)
class FileContents:
    entries: list[TextEntry]  # those that have a text
    part: str  # blank if the file does not say
    usual_language: str


def contents_of(data: Any) -> FileContents:
    if isinstance(data, list):
        return _listed(_objects(data))
    entries = data.get("entries") if isinstance(data, dict) else None
    if isinstance(entries, dict):
        entries = [{**row, "id": key} for key, row in entries.items() if isinstance(row, dict)]
    if not isinstance(entries, list):
        raise Refusal("rule_texts.foreign")
    return FileContents([each for each in _translated(_objects(entries)) if each.text], "", "de")


def _objects(rows: list[Any]) -> list[dict[str, Any]]:
    if len(rows) > MOST_ENTRIES:
        raise Refusal("rule_texts.too_many", most=MOST_ENTRIES)
    return [row for row in rows if isinstance(row, dict)]


def _listed(rows: list[dict[str, Any]]) -> FileContents:
    address = next(filter(None, (_ADDRESS.match(_text(row.get("url"))) for row in rows)), None)
    if address is None:
        raise Refusal("rule_texts.foreign")
    if address[1] not in (None, _EDITION):
        raise Refusal("rule_texts.edition", year=address[1])
    entries = (
        TextEntry(
            _text(row.get("index")),
            _text(row.get("name")),
            _paragraphs(row.get("desc") or row.get("special")),
            is_markdown=True,
            higher=_paragraphs(row.get("higher_level")),
            material=_text(row.get("material")),
            class_name=_text(row["class"].get("name"))
            if isinstance(row.get("class"), dict)
            else "",
        )
        for row in rows
    )
    return FileContents([each for each in entries if each.text], address[2], "en")


def _translated(rows: list[dict[str, Any]]) -> Iterator[TextEntry]:
    for row in rows:
        yield TextEntry(
            _text(row.get("id")),
            _text(row.get("name")) or _text(row.get("id")),
            _text(row.get("description")),
            is_markdown=False,
            material=_text(row.get("material")),
            page=_text(row.get("source")),
        )


def _text(value: Any) -> str:
    return UNSTORABLE.sub("", value).strip() if isinstance(value, str) else ""


def _paragraphs(value: Any) -> str:
    """Each line is a paragraph, but the rows of a table or list stay together."""
    parts, before = [], ""
    for line in map(_text, value if isinstance(value, list) else [value]):
        together = line[:2] == before[:2] == "- " or line[:1] == before[:1] == "|"
        parts += ["\n" if together else "\n\n", line]
        before = line
    return "".join(parts).strip()


def _from_markdown(text: str) -> str:
    from markdown_it import MarkdownIt  # noqa: PLC0415 (only needed while a file is loaded)

    return str(MarkdownIt("commonmark", {"html": False}).enable("table").render(text))
