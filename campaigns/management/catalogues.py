"""Reads the texts that the source asks for and the German that django.po gives."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, escape, read_po
from django.core.management.base import CommandError
from django.utils.translation.template import templatize

PACKAGES = ("campaigns", "sheets")
GERMAN = Path("campaigns/locale/de/LC_MESSAGES")
SOURCE = GERMAN / "django.po"
COMPILED = GERMAN / "django.mo"
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{
        f"{name}_lazy": DEFAULT_KEYWORDS[name]
        for name in ("gettext", "ngettext", "pgettext", "npgettext")
    },
    "gettext_noop": None,
}
PLACEHOLDER = re.compile(r"%%|%\(\w+\)[a-z]|%[sd]|%|\{\w*\}")
# A fixed date, so that the same texts compile to the same bytes.
EPOCH = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Text:
    """One text to translate: a singular, or a singular and its plural."""

    forms: tuple[str, ...]
    context: str | None

    def stanza(self) -> str:
        lines = [f"msgctxt {escape(self.context)}"] if self.context else []
        lines.append(f"msgid {escape(self.forms[0])}")
        if len(self.forms) == 1:
            return "\n".join([*lines, 'msgstr ""'])
        plural = f"msgid_plural {escape(self.forms[1])}"
        return "\n".join([*lines, plural, 'msgstr[0] ""', 'msgstr[1] ""'])


@dataclass(frozen=True)
class Translation:
    text: Text
    forms: tuple[str, ...]
    fuzzy: bool

    @property
    def complete(self) -> bool:
        return len(self.forms) == len(self.text.forms) and all(self.forms)

    @property
    def placeholders_match(self) -> bool:
        """A singular may leave out what its plural shows ("ein Tag"), but may add nothing."""
        allowed = _placeholders(" ".join(self.text.forms))
        required = _placeholders(self.text.forms[-1])
        return required <= _placeholders(self.forms[-1]) and all(
            _placeholders(form) <= allowed for form in self.forms
        )


def wanted(root: Path) -> dict[Text, list[Path]]:
    """Every text in the Python source and the templates, with the files that use it."""
    texts: dict[Text, list[Path]] = {}
    for path, code in _sources(root):
        for _, forms, _, context in extract("python", io.BytesIO(code.encode()), KEYWORDS):
            texts.setdefault(Text(_forms(forms), context), []).append(path)
    return texts


def given(root: Path) -> list[Translation]:
    return [
        Translation(
            Text(_forms(message.id), message.context),
            _forms(message.string or ""),
            message.fuzzy,
        )
        for message in _messages(root / SOURCE)
    ]


def compiled(translations: list[Translation]) -> bytes:
    catalog = Catalog("de", project="Haversack", creation_date=EPOCH, revision_date=EPOCH)
    for entry in translations:
        # English is better than a sentence that fails when its values are filled in.
        if entry.complete and entry.placeholders_match and not entry.fuzzy:
            if len(entry.forms) == 1:
                catalog.add(entry.text.forms[0], entry.forms[0], context=entry.text.context)
            else:
                catalog.add(entry.text.forms, entry.forms, context=entry.text.context)
    output = io.BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def _sources(root: Path) -> Iterator[tuple[Path, str]]:
    for package in PACKAGES:
        for path in sorted((root / package).rglob("*.py")):
            yield path, path.read_text(encoding="utf-8")
    for path in sorted((root / "templates").rglob("[!.]*")):
        if path.is_file():
            code = templatize(path.read_text(encoding="utf-8"), origin=str(path))
            # A template's indentation would upset Python's tokenizer.
            yield path, "\n".join(line.lstrip() for line in code.split("\n"))


def _messages(path: Path) -> list[Message]:
    try:
        with path.open(encoding="utf-8") as file:
            return [message for message in read_po(file, "de", abort_invalid=True) if message.id]
    except (PoFileError, ValueError) as error:
        raise CommandError(f"{path.name} cannot be read: {error}") from error


def repeated(root: Path) -> list[str]:
    """Texts that stand in the file twice. Babel would keep the first in silence."""
    source = (root / SOURCE).read_text(encoding="utf-8")
    counts = Counter(re.findall(r'^(msgctxt .*\n)?msgid (".+")$', source, re.MULTILINE))
    return [msgid for (_context, msgid), count in counts.items() if count > 1]


def _forms(value: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text)) - {"%%"}
