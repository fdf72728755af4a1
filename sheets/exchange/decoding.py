"""Bytes as text, in whichever encoding a program saved them."""

import re

from campaigns.web.sizes import MEGABYTE
from rules.phrases import Refusal

MOST_BYTES = 10 * MEGABYTE

# No database stores a NUL or half a surrogate pair.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def check_size(raw: bytes, most_bytes: int) -> None:
    if len(raw) > most_bytes:
        raise Refusal("file.too_big", most=most_bytes // MEGABYTE)


def decode(raw: bytes) -> str:
    import charset_normalizer  # noqa: PLC0415 (megabytes that few workers need)

    # The threshold is for how odd a text may look, which is no reason to refuse a user's names.
    match = charset_normalizer.from_bytes(raw, cp_isolation=_ENCODINGS, threshold=10).best()
    if match is None:
        raise Refusal("file.not_text")
    # Old Windows tools end a file with Ctrl-Z.
    text = str(match).lstrip("\ufeff").rstrip("\x1a\x00")
    # Text from a chat comes in a code fence. Its lines stay, so that numbers hold.
    text = re.sub(r"\A\s*```\w*(?=\s)|```\s*\Z", "", text) if "```" in text[:100] else text
    if not text.strip():
        raise Refusal("file.empty")
    if "\x00" in text:
        raise Refusal("file.not_text")
    return text
