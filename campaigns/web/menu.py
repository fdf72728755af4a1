"""The campaign's navigation."""

from dataclasses import dataclass
from typing import Any

from campaigns.access import Right
from campaigns.scene import Seat


@dataclass(frozen=True)
class MenuEntry:
    label: Any
    route: str
    right: Right
    icon: str
    main: bool = False  # also shown in a laptop's top bar
    dialog: bool = False  # it opens over the page


# Filled in `sheets/pages.py`.
MENU: list[MenuEntry] = []


def menu_for(seat: Seat) -> list[MenuEntry]:
    return [entry for entry in MENU if seat.has(entry.right)]
