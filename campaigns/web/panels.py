"""The parts of a page that are drawn again when their content changes."""

import hashlib
import pickle
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from campaigns.site.environment import is_reloading

_ELEMENT = '<div id="{}" class="panel" data-panel="{}"{}>{}</div>'
REMEMBERED_HTML = 0 if is_reloading() else 3_000_000  # characters


def digest_of(data: object) -> bytes:
    return hashlib.sha256(pickle.dumps(data)).digest()


@dataclass(frozen=True)
class Panel:
    """Drawn from its context alone: the same context is not drawn or sent twice.

    So the context must be plain, picklable data, and the template must not query.
    """

    template: str
    context: Mapping[str, Any]

    @property
    def id(self) -> str:
        *_wing, feature, name = self.template.removesuffix(".html").split("/")
        return f"panel-{feature}-{name.removeprefix('_')}"

    @cached_property
    def _digest(self) -> bytes:
        return digest_of((self.template, self.context))

    def fingerprint(self, language: str) -> str:
        return hashlib.blake2b(self._digest + language.encode(), digest_size=8).hexdigest()


Slots = Mapping[str, Iterable[Panel]]


@dataclass(frozen=True)
class Page:
    """Its template places the panels with `{{ slots.NAME }}`. The set of panels never varies."""

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    panels: Slots = field(default_factory=dict)


@cached(
    LRUCache(REMEMBERED_HTML, getsizeof=len),
    key=lambda panel, campaign_id, fingerprint: (campaign_id, fingerprint),
    lock=Lock(),
)
def _drawn(panel: Panel, campaign_id: str, fingerprint: str) -> SafeString:
    inner = render_to_string(panel.template, {**panel.context, "campaign_id": campaign_id})
    return mark_safe(inner.strip())


def _element(panel: Panel, campaign_id: str, fingerprint: str, swap: str = "") -> str:
    inner = _drawn(panel, campaign_id, fingerprint)
    return format_html(_ELEMENT, panel.id, fingerprint, mark_safe(swap), inner)


def draw(panels: Slots, campaign_id: str) -> dict[str, SafeString]:
    """The HTML for each slot."""
    language = get_language()
    return {
        name: mark_safe("".join(_element(p, campaign_id, p.fingerprint(language)) for p in slot))
        for name, slot in panels.items()
    }


def out_of_band(panels: Slots, campaign_id: str, shown: Collection[str]) -> list[str]:
    """The panels that the browser does not show yet, for htmx to put in their places."""
    language = get_language()
    return [
        _element(panel, campaign_id, fingerprint, ' hx-swap-oob="morph"')
        for panel in chain.from_iterable(panels.values())
        if (fingerprint := panel.fingerprint(language)) not in shown
    ]
