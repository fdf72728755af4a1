"""The parts of a page that are drawn again when their content changes.

A worker remembers the page that each reader last got. A panel is made again only if what it
declares to read has changed since, and drawn again only if its context then differs.
"""

import hashlib
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.template import Context, Engine
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from campaigns.db.touches import Mark, Touch, touches_since
from campaigns.scene import Seat
from campaigns.site.environment import is_reloading

_ELEMENT = '<div id="{}" class="panel" data-panel="{}"{}>{}</div>'
REMEMBERED_HTML = 0 if is_reloading() else 3_000_000  # characters
_FRAME = 10_000  # what a page counts as without its panels


@dataclass(frozen=True)
class Panel:
    """Drawn from its context alone: an equal context is not drawn again.

    So the context must be plain values, never a model's row, and the template must not query.
    """

    template: str
    context: Mapping[str, Any]

    @property
    def id(self) -> str:
        *_wing, feature, name = self.template.removesuffix(".html").split("/")
        return f"panel-{feature}-{name.removeprefix('_')}"


class Planned(NamedTuple):
    """A panel that is still to be made. With neither `values` nor `tables`, it is every time."""

    name: Hashable
    make: Callable[[], Panel | None]
    values: Sequence[object] = ()  # those that it follows from
    tables: Sequence[Callable[[Touch], bool]] = ()  # whether an entry changed rows that it reads
    while_blank: bool = False  # once it shows something, it is made every time


Slots = Mapping[str, Iterable[Panel | Planned]]


@dataclass(frozen=True)
class Page:
    """Its template places the panels with `{{ slots.NAME }}`. The set of panels never varies."""

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    panels: Slots = field(default_factory=dict)


class Part(NamedTuple):
    """What a `{% kept %}` has drawn, and from what."""

    values: Sequence[object]
    html: str
    inner: Sequence[tuple[Hashable, "Part"]]


_Parts = dict[Hashable, Part]


class _Drawn(NamedTuple):
    values: Sequence[object]
    panel: Panel
    id: str
    html: str
    fingerprint: str
    parts: _Parts

    def element(self, swap: str = "") -> str:
        return _ELEMENT.format(self.id, self.fingerprint, swap, self.html)


class _LastPage(NamedTuple):
    mark: Mark | None
    panels: Mapping[Hashable, _Drawn]
    frame: _Parts  # handed on from visit to visit


def _size(page: _LastPage) -> int:
    panels = sum(len(each.html) * (2 if each.parts else 1) for each in page.panels.values())
    return panels + _FRAME


_PAGES: LRUCache[Hashable, _LastPage] = LRUCache(REMEMBERED_HTML, getsizeof=_size)
_LOCK = Lock()


def draw(seat: Seat, address: str, panels: Slots) -> dict[str, object]:
    """For the page's template: the HTML of each slot, and what is kept of its frame."""
    drawn, frame = _bring_up_to_date(seat, address, panels)
    slots = {
        name: mark_safe("".join(each.element() for each in slot)) for name, slot in drawn.items()
    }
    return {"slots": slots, "frame_parts": (frame, frame)}


def out_of_band(seat: Seat, address: str, panels: Slots, shown: Collection[str]) -> list[str]:
    """The panels that the browser does not show yet, for htmx to put in their places."""
    drawn, _frame = _bring_up_to_date(seat, address, panels)
    return [
        mark_safe(each.element(' hx-swap-oob="morph"'))
        for each in chain.from_iterable(drawn.values())
        if each.fingerprint not in shown
    ]


def _bring_up_to_date(
    seat: Seat, address: str, panels: Slots
) -> tuple[dict[str, list[_Drawn]], _Parts]:
    plans = {name: list(map(_planned, slot)) for name, slot in panels.items()}
    key = seat.actor, address, get_language()
    with _LOCK:
        last = _PAGES.get(key, _LastPage(None, {}, {}))
    mark, touches = None, None
    if any(plan.tables for plan in chain.from_iterable(plans.values())):
        mark, touches = touches_since(seat.campaign, last.mark)

    update = _Update(seat.campaign.id, touches)
    drawn = {
        plan.name: each
        for plan in chain.from_iterable(plans.values())
        if (each := update.panel(plan, last.panels.get(plan.name)))
    }
    page = _LastPage(mark, drawn, last.frame)
    if drawn and _size(page) <= REMEMBERED_HTML:
        with _LOCK:
            _PAGES[key] = page
    slots = {name: [drawn[p.name] for p in slot if p.name in drawn] for name, slot in plans.items()}
    return slots, last.frame


def _render(template: str, values: dict[str, Any]) -> str:
    """A whole number is the same in both languages, and localising it takes five times as long."""
    context = Context(values, use_l10n=False)
    return Engine.get_default().get_template(template).render(context).strip()


def _planned(panel: Panel | Planned) -> Planned:
    return Planned(panel.template, lambda: panel) if isinstance(panel, Panel) else panel


@dataclass
class _Update:
    campaign_id: str
    touches: Sequence[Touch] | None  # None if it is not known what has happened
    _equal: dict[tuple[int, int], bool] = field(default_factory=dict)

    def panel(self, plan: Planned, last: _Drawn | None) -> _Drawn | None:
        if last and self._still_holds(plan, last):
            return _Drawn(plan.values, *last[1:])
        panel = plan.make()
        if panel is None:
            return None
        if last and last.panel == panel:
            return _Drawn(plan.values, *last[1:])
        parts: _Parts = {}
        frame = {"campaign_id": self.campaign_id, "kept_parts": (last.parts if last else {}, parts)}
        html = _render(panel.template, {**panel.context, **frame})
        fingerprint = hashlib.sha256((panel.id + html).encode()).hexdigest()[:16]
        return _Drawn(plan.values, panel, panel.id, html, fingerprint, parts)

    def _still_holds(self, plan: Planned, last: _Drawn) -> bool:
        if not (plan.values or plan.tables) or (plan.tables and self.touches is None):
            return False
        if plan.while_blank and last.html:
            return False
        if any(reads(touch) for reads in plan.tables for touch in self.touches or ()):
            return False
        return all(map(self._same, plan.values, last.values))

    def _same(self, value: object, earlier: object) -> bool:
        """Many panels read one value, which is compared once."""
        pair = id(value), id(earlier)
        if pair not in self._equal:
            self._equal[pair] = value == earlier
        return self._equal[pair]
