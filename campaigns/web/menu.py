"""The campaign's navigation. A feature adds to it with `ENTRIES` in its `menu.py`."""

from dataclasses import dataclass
from typing import Any

from campaigns.access import Right
from campaigns.discovery import modules_named
from campaigns.seat import Seat


@dataclass(frozen=True)
class MenuEntry:
    order: int
    label: Any
    route: str
    right: Right
    icon: str
    main: bool = False  # also shown in a laptop's top bar


def menu_for(seat: Seat) -> list[MenuEntry]:
    entries = [
        entry for module in modules_named("menu") for entry in getattr(module, "ENTRIES", ())
    ]
    return sorted((each for each in entries if seat.has(each.right)), key=lambda each: each.order)
