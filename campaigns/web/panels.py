"""The parts of a page that are drawn again when their content changes."""

import hashlib
import pickle
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from campaigns.site.environment import is_reloading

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
    return format_html(
        '<div id="{}" class="panel" data-panel="{}">{}</div>',
        panel.id,
        fingerprint,
        mark_safe(inner.strip()),
    )


def draw(panels: Slots, campaign_id: str, shown: Iterable[str] = ()) -> dict[str, SafeString]:
    """The HTML for each slot, leaving out the panels that the browser shows already."""
    known, language = set(shown), get_language()

    def fresh(slot: Iterable[Panel]) -> Iterator[SafeString]:
        for panel in slot:
            if (fingerprint := panel.fingerprint(language)) not in known:
                yield _drawn(panel, campaign_id, fingerprint)

    return {name: mark_safe("".join(fresh(slot))) for name, slot in panels.items()}
