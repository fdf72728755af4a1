"""Light Markdown. HTML in it stays text, and it can make the browser fetch nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from django.utils.safestring import SafeString

from sheets.table.chronicle.names import Mention, Names, without_brackets

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SCHEMES = ("https://", "http://", "mailto:")
# A recap's lists are written so, since not every chat knows Markdown.
_BULLET = re.compile("^• ", re.MULTILINE)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # noqa: PLC0415 (megabytes that few workers need)

    class Light(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(_SCHEMES)

    markdown = Light("commonmark", {"html": False, "breaks": True})
    return markdown.enable("strikethrough").disable(["image", "reference", "code", "lheading"])


def to_html(text: str, names: Names | None = None, *, own: str = "", new: str = "") -> SafeString:
    """`own` is the key that needs no link here. `new` is the dialog that begins a missing note."""
    markdown = _markdown()
    text = _BULLET.sub("- ", text)
    tokens = markdown.parse(text if names else without_brackets(text))
    for token in tokens:
        # A writer's headings would break the outline of the page around them.
        if token.type in ("heading_open", "heading_close"):
            token.tag, token.attrs = "p", {"class": "heading"} if token.nesting > 0 else {}
        if token.children and names:
            token.children = list(_linked(token.children, names, own, new))
    return SafeString(markdown.renderer.render(tokens, markdown.options, {}))


def _linked(tokens: Sequence["Token"], names: Names, own: str, new: str) -> Iterator["Token"]:
    in_link = 0
    for token in tokens:
        in_link += token.nesting if token.tag == "a" else 0
        if token.type != "text" or in_link:
            yield token
            continue
        done = 0
        for mention in names.in_text(token.content):
            yield token.copy(content=token.content[done : mention.start])
            name, done = token.copy(content=mention.name), mention.end
            if attrs := _attributes(mention, own, new):
                yield token.copy(type="link_open", tag="a", nesting=1, attrs=attrs)
                yield name
                yield token.copy(type="link_close", tag="a", nesting=-1)
            else:
                yield name
        yield token.copy(content=token.content[done:])


def _attributes(mention: Mention, own: str, new: str) -> dict[str, str]:
    if target := mention.target:
        opens = {"hx-get": target.dialog, "hx-target": "#dialog"} if target.dialog else {}
        return {} if target.key == own else {"href": target.href, **opens}
    if not new:
        return {}
    url = f"{new}?{urlencode({'title': mention.name})}"
    return {"href": url, "hx-get": url, "hx-target": "#dialog", "class": "missing"}
