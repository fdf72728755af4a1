"""Bytes as text, in whichever encoding a program saved them."""

import codecs
import re

from rules.phrases import Refusal

MEGABYTE = 1024 * 1024
MOST_BYTES = 10 * MEGABYTE

# UTF-32's little-endian mark begins like UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def check_size(raw: bytes, most_bytes: int) -> None:
    if len(raw) > most_bytes:
        raise Refusal("file.too_big", most=most_bytes // MEGABYTE)


def decode(raw: bytes) -> str:
    for encoding in _candidates(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        # Old Windows tools end a file with Ctrl-Z.
        text = text.lstrip("\ufeff").rstrip("\x1a\x00")
        # Text from a chat comes in a code fence. Its lines stay, so that numbers hold.
        text = re.sub(r"\A\s*```\w*(?=\s)|```\s*\Z", "", text) if "```" in text[:100] else text
        if not text.strip():
            raise Refusal("file.empty")
        if "\x00" not in text:
            return text
    raise Refusal("file.not_text")


def _candidates(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows as a zero beside each Latin letter.
    even, odd = raw[:200:2].count(0), raw[1:200:2].count(0)
    if 4 * max(even, odd) > len(raw[:200]):
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8", "cp1252")
