from dataclasses import dataclass

from campaigns.scene import Scene
from rules import clock, days, supplies
from rules.days import Lasts
from rules.journeys import Catering
from rules.phrases import Phrase, Refusal
from rules.supplies import Stock, Supply
from sheets.core import reach
from sheets.core.holdings import Party
from sheets.core.saving import save_stocks
from sheets.core.summaries import goods_of
from sheets.vitals.clock.stepping import now_in, pass_time


@dataclass(frozen=True)
class Outlook:
    supply: Supply
    lasts: Lasts


def shared_stocks(party: Party) -> list[Stock]:
    return [each.stock for each in reach.at_hand(party) if each.row.shared]


def outlook(party: Party) -> list[Outlook]:
    """Only for the supplies that somebody needs."""
    own = list(map(goods_of, reach.travellers(party)))
    shared = [goods_of(each) for each in reach.at_hand(party) if each.row.shared]

    def lasts(supply: Supply) -> days.Lasts | None:
        pool = sum(each.amount(supply) for each in shared)
        need = days.daily_need(party.campaign.house_rules, supply)
        return days.stretched([each.amount(supply) for each in own], pool, need)

    return [Outlook(supply, found) for supply in Supply if (found := lasts(supply))]


def pass_days(scene: Scene, count: int, catering: Catering) -> None:
    """The first of them ends at the next dawn."""
    now = now_in(scene.campaign)
    then = clock.later(now, clock.until_dawn(now, count))
    if count == 1:
        scene.say(Phrase("days.passed", day=clock.day_of(then)))
    else:
        scene.say(Phrase("days.journey", count=count, day=clock.day_of(then)))
    pass_time(scene, then - now, catering)


def fill_all_skins(scene: Scene, party: Party) -> None:
    stocks = [*(sheet.stock for sheet in reach.travellers(party)), *shared_stocks(party)]
    scene.say(Phrase("days.filled_skins"))
    if not save_changed(scene, party, [supplies.fill_skins(stock) for stock in stocks]):
        raise Refusal("days.skins_full")


def save_changed(scene: Scene, party: Party, stocks: list[Stock]) -> bool:
    changed = [stock for stock in stocks if stock != party[stock.id].stock]
    save_stocks(scene, party, *changed, overrule=True)
    return bool(changed)
