"""Text from other programs, made fit for our fields."""

import re
import unicodedata
from html.parser import HTMLParser

# Control characters, halves of surrogate pairs, and marks that only steer a text's layout.
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_BLOCKS = frozenset({"p", "div", "br", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "hr"})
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


class _Prose(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.in_code = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.in_code = tag in ("script", "style")
        self.parts.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self.in_code = False
        self.parts.append("\n" if tag in _BLOCKS else "")

    def handle_data(self, data: str) -> None:
        if not self.in_code:
            self.parts.append(data)


def without_markup(html: str) -> str:
    for pattern in (_LINK, _ROLL):
        html = pattern.sub(lambda match: match[2] or match[1], html)
    parser = _Prose()
    # The parser gives up at a marked section that it does not know.
    parser.feed(html.replace("<![", "&lt;!["))
    parser.close()
    return "\n".join(filter(None, map(one_line, "".join(parser.parts).splitlines())))
