"""The parts of a page that are drawn again when their content changes."""

import hashlib
import pickle
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language


@dataclass(frozen=True)
class Panel:
    """Drawn from its context alone: the same context is not drawn or sent twice.

    So the context must be plain, picklable data, and the template must not query.
    """

    template: str
    context: Mapping[str, Any]
    slot: str = "main"

    @property
    def id(self) -> str:
        return "panel-" + self.template.removesuffix(".html").replace("/_", "-")

    def fingerprint(self) -> str:
        content = pickle.dumps((self.template, get_language(), self.context))
        return hashlib.blake2b(content, digest_size=6).hexdigest()


@dataclass(frozen=True)
class Page:
    """Its template places the panels with `{{ slots.NAME }}`. The set of panels never varies."""

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    panels: Iterable[Panel] = ()


def draw(
    panels: Iterable[Panel], campaign_id: str, shown: Iterable[str] = ()
) -> dict[str, SafeString]:
    """The HTML for each slot, leaving out the panels that the browser shows already."""
    known = set(shown)
    slots: dict[str, SafeString] = {}
    for panel in panels:
        fingerprint = panel.fingerprint()
        if fingerprint not in known:
            inner = render_to_string(panel.template, {**panel.context, "campaign_id": campaign_id})
            html = format_html(
                '<div id="{}" class="panel" data-panel="{}">{}</div>',
                panel.id,
                fingerprint,
                mark_safe(inner.strip()),
            )
            slots[panel.slot] = slots.get(panel.slot, SafeString()) + html
    return slots
