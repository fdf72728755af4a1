"""Tags and filters that every template has."""

import html
import re
from dataclasses import dataclass
from functools import cache
from itertools import islice

from django import template
from django.template import Context
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.templatetags import i18n
from django.templatetags import static as static_files
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from campaigns import wording
from campaigns.web import routes
from campaigns.web.panels import Part
from rules import phrases
from rules.inventory import format_bulk

register = template.Library()

_PLAIN_TRANS = re.compile(r"""trans ("[^"]*"|'[^']*')( context ("[^"]*"|'[^']*'))?""")


class _OnceALanguage(Node):
    def __init__(self, node: Node | NodeList) -> None:
        self.node = node
        self.texts: dict[str, str] = {}

    def render(self, context: Context) -> str:
        language = get_language()
        if language not in self.texts:
            self.texts[language] = self.node.render(context)
        return self.texts[language]


@register.tag
def trans(parser: Parser, token: Token) -> Node:
    """Django's own, but a plain literal is looked up only once for each language."""
    node = i18n.do_translate(parser, token)
    return _OnceALanguage(node) if _PLAIN_TRANS.fullmatch(token.contents) else node


@register.tag
def constant(parser: Parser, token: Token) -> Node:
    """`{% constant %}` around what is the same for everyone: it is drawn once for each language."""
    nodelist = parser.parse(("endconstant",))
    parser.delete_first_token()
    return _OnceALanguage(nodelist)


@dataclass(eq=False)
class _Kept(Node):
    name: FilterExpression
    values: list[FilterExpression]
    nodelist: NodeList
    among: str = "kept_parts"

    def render(self, context: Context) -> str:
        if (parts := context.get(self.among)) is None:
            return self.nodelist.render(context)
        earlier, kept = parts
        key, values = (self, self.name.resolve(context)), [v.resolve(context) for v in self.values]
        # Rows may share a part, such as the chip of a spell that is on everyone.
        known = kept.get(key) or earlier.get(key)
        if known and known.values == values:
            kept.update(known.inner)
        else:
            start = len(kept)
            drawn = self.nodelist.render(context)
            known = Part(values, drawn, list(islice(kept.items(), start, None)))
        kept[key] = known
        return str(known.html)


@register.tag
def kept(parser: Parser, token: Token) -> Node:
    """`{% kept NAME VALUE... %}` in a panel: this part is drawn again only if a value differs.

    The name tells the rows of a loop apart. All else in the part must follow from the page alone.
    """
    name, *values = map(parser.compile_filter, token.split_contents()[1:])
    nodelist = parser.parse(("endkept",))
    parser.delete_first_token()
    return _Kept(name, values, nodelist)


@register.tag
def kept_in_frame(parser: Parser, token: Token) -> Node:
    """`{% kept_in_frame VALUE... %}` is the same for a part outside a page's panels and loops."""
    values = list(map(parser.compile_filter, token.split_contents()[1:]))
    nodelist = parser.parse(("endkept_in_frame",))
    parser.delete_first_token()
    return _Kept(parser.compile_filter('""'), values, nodelist, "frame_parts")


@register.simple_tag
@cache
def static(path: str) -> str:
    return static_files.static(path)


@register.simple_tag(takes_context=True)
def to(context: Context, name: str, *args: object) -> SafeString:
    return SafeString(html.escape(routes.to(context["campaign_id"], name, *args)))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
@cache
def die(sides: object, face: object = "") -> SafeString:
    """The die's shape with a face, or else its name, inside."""
    name = f"d{sides}" if isinstance(sides, int) else str(sides)
    shape = name if name in ("d4", "d6", "d8", "d10", "d12", "d20") else "round"
    hidden = format_html('<span class="unseen">{}: </span>', name) if face != "" else ""
    return format_html(
        '<span class="die {}">{}{}<b>{}</b></span>', shape, icon(shape), hidden, face or name
    )


@register.simple_tag(name="pips")
def drawn_pips(filled: int, total: int) -> SafeString:
    return mark_safe(
        "".join('<i class="on"></i>' if on else "<i></i>" for on in pips(filled, total))
    )


@register.filter
def word(value: "phrases.Value | None") -> str:
    return "" if value is None else wording.word(value)


@register.filter
def label(code: object, topic: str) -> str:
    """`life|label:"life"` words the code `life.dying`."""
    return wording.word(phrases.Phrase(f"{topic}.{code}"))


@register.filter
def bulk(hundredths: int) -> str:
    return format_bulk(hundredths)


@register.filter
def money(copper: int) -> str:
    """An amount stays on the line of its unit."""
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", wording.word(phrases.money(copper)))


@register.filter
def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


@register.filter
def arrowed(change: int) -> str:
    return f"{'↑' if change >= 0 else '↓'}{abs(change)}"


@register.filter
def signed_money(copper: int) -> str:
    return f"{'+' if copper >= 0 else '−'}{money(abs(copper))}"


@register.filter
def pips(filled: int, total: int) -> list[bool]:
    return [place < filled for place in range(total)]
