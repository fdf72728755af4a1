from dataclasses import dataclass

from campaigns.access import Need
from campaigns.web.panels import Panel
from rules.inventory import body_bulk
from rules.phrases import Phrase
from sheets.core import reach
from sheets.core.holdings import Holding, Sheet
from sheets.core.screens import HolderScreen


@dataclass(frozen=True)
class Link:
    body_id: str
    said: Phrase
    bulk: int
    can_end: bool


def _links(screen: HolderScreen) -> list[Link]:
    """Whom this holder carries, and who carries it."""
    party, own = screen.party, screen.holding.id
    return [
        _link(screen, party[pk], party[row.bearer_id])
        for pk, row in party.rows.items()
        if row.bearer_id and own in (pk, row.bearer_id)
    ]


def _link(screen: HolderScreen, body: Holding, bearer: Holding) -> Link:
    code = "carrying.drags" if body.row.dragged else "carrying.carries"
    return Link(
        body.id,
        Phrase(code, name=bearer.label, body=body.label),
        body_bulk(body.size, body.carrying.used.value, dragged=body.row.dragged),
        any(reach.may(screen.visit, each, Need.EDIT) for each in (body, bearer)),
    )


def bodies(screen: HolderScreen) -> Panel:
    return Panel("things/carrying/_bodies.html", {"links": _links(screen)})


def lifting(screen: HolderScreen) -> Panel:
    holding = screen.holding
    can_lift = isinstance(holding, Sheet) and screen.visit.may(Need.HELP, holding.row)
    context = {"id": holding.id, "links": _links(screen), "can_lift": can_lift}
    return Panel("things/carrying/_lifting.html", context)
