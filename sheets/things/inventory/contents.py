"""A holder's things for a template, drawn only when the template asks."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from rules.inventory import Carrying
from rules.phrases import Phrase, Value
from rules.things import Things, walk
from sheets.core.holdings import Holding, Sheet
from sheets.models import HolderKind
from sheets.things.inventory.drawing import draw_list
from sheets.things.inventory.grid import MOST_TILES, draw_grid


@dataclass(frozen=True)
class Contents:
    campaign_id: str
    id: str
    things: Things
    carrying: Carrying
    burden: int
    free_storage: bool
    appraised: bool = False  # loot shows its value per bulk
    misfits: tuple[Phrase, ...] = ()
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
            holding.misfits,
        )

    def tiles(self) -> SafeString:
        return draw_grid(
            self.things,
            self.carrying,
            self.campaign_id,
            self.id,
            free_storage=self.free_storage,
            burden=self.burden,
        )

    def is_crowded(self) -> bool:
        return sum(1 for _thing in walk(self.things)) > MOST_TILES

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
            misfits=self.misfits,
            secrets=dict(self.secrets),
        )
