"""Text from other programs, made fit for our fields."""

import re
import unicodedata
from html import unescape

from rules.phrases import Phrase

# Control characters, halves of surrogate pairs, and marks that only steer a text's layout.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_BLOCKS = ("p", "div", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "hr")
_BREAKS = {**dict.fromkeys(_BLOCKS, "\n"), "td": " ", "th": " "}
# Not html.parser, which needs minutes for a text of unclosed tags. The result is never markup.
_TAG = re.compile(r"</?([a-z][a-z0-9]*+)[^<>]*+>", re.IGNORECASE)
_CODE = re.compile(r"<(?:script|style)\b[^<>]*+>[^<]*|<!--[^<>]*+>", re.IGNORECASE)
# Foundry's links, such as @UUID[Item.x]{Torch}, and its inline rolls.
_LINK = re.compile(r"[@&]\w{1,20}\[([^\[\]]{0,200})\](?:\{([^{}]{0,200})\})?")
_ROLL = re.compile(r"\[\[(?:/\w{1,20} )?([^\[\]]{0,200})\]\](?:\{([^{}]{0,200})\})?")


def paragraphs(text: str) -> str:
    text = _UNSEEN.sub("", _COLOUR.sub("", re.sub("\r\n?|[\x0b\x0c\x85]", "\n", text)))
    return unicodedata.normalize("NFC", text).strip()


def one_line(text: str) -> str:
    return " ".join(paragraphs(text).split())


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def cut_to(most: int, text: str, remarks: list[Phrase]) -> str:
    """Shortened, with a remark if it was."""
    if len(text) > most:
        remarks.append(Phrase("import.cut", text=shortened(text, 40), most=most))
    return shortened(text, most)


def without_markup(html: str) -> str:
    for pattern in (_LINK, _ROLL):
        html = pattern.sub(lambda match: match[2] or match[1], html)
    text = _TAG.sub(lambda tag: _BREAKS.get(tag[1].lower(), ""), _CODE.sub("", html))
    # Python will not read a character reference with thousands of digits.
    text = unescape(re.sub(r"&#(?=\d{9})", "&amp;#", text))
    return "\n".join(filter(None, map(one_line, text.splitlines())))
