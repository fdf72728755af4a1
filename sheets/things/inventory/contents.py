"""A holder's things for a template, drawn only when the template asks."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.safestring import SafeString

from rules.inventory import Carrying
from rules.phrases import Value
from rules.slot_grid import Grid, slot_grid
from sheets.core.holdings import Holding, Sheet, Things
from sheets.models import HolderKind
from sheets.things.inventory.drawing import draw_list
from sheets.things.inventory.grid import draw_grid


@dataclass(frozen=True)
class Contents:
    campaign_id: str
    id: str
    things: Things
    carrying: Carrying
    burden: int
    free_storage: bool
    appraised: bool = False  # loot shows its value per bulk
    secrets: tuple[tuple[str, Value], ...] = ()  # for the GM, by the things' ids

    @classmethod
    def of(cls, holding: Holding) -> "Contents":
        return cls(
            holding.row.campaign_id,
            holding.id,
            holding.things,
            holding.carrying,
            holding.burden,
            isinstance(holding, Sheet),
            holding.row.kind in (HolderKind.HOARD, HolderKind.PILE),
        )

    @cached_property
    def grid(self) -> Grid:
        return slot_grid(
            self.things, self.carrying, free_storage=self.free_storage, burden=self.burden
        )

    def cells(self) -> SafeString:
        return draw_grid(self.grid, self.campaign_id, self.id)

    def gear(self) -> SafeString:
        return self._list(supplies=not self.free_storage)

    def everything(self) -> SafeString:
        return self._list(supplies=True)

    def _list(self, *, supplies: bool) -> SafeString:
        return draw_list(
            self.things,
            self.campaign_id,
            self.id,
            free_storage=self.free_storage,
            supplies=supplies,
            appraised=self.appraised,
            secrets=dict(self.secrets),
        )
