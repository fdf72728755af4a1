from campaigns import access
from campaigns.access import Need
from campaigns.scene import Seat
from rules import coins
from sheets.core import reach
from sheets.core.holdings import Holding, Party
from sheets.models import HolderKind


def purses(seat: Seat, party: Party, owner: Holding | None = None) -> list[tuple[Holding, int]]:
    """Whose money may be used, and how much it is. The likeliest comes first."""
    holdings = [
        each
        for each in reach.within(seat, party, Need.EDIT)
        if each.row.kind != HolderKind.HOARD or each is owner
    ]
    holdings.sort(
        key=lambda each: (
            each is not owner or each.row.shared,
            not access.plays(seat.actor, each.row),
            each is not owner,
        )
    )
    return [(each, coins.worth(coins.all_coins(each.things))) for each in holdings]
