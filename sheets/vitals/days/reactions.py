"""The food and water of the days that the clock has ended."""

from collections import Counter
from collections.abc import Sequence

from campaigns.scene import Scene
from rules import journeys
from rules.character import Ability
from rules.days import Traveller
from rules.journeys import Catering, Want
from rules.phrases import Phrase
from rules.supplies import Stock
from sheets.core import reach
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.models import HolderKind
from sheets.models.holder import Shortage
from sheets.vitals.days.actions import save_changed, shared_stocks


def days_end(scene: Scene, days: range, catering: Catering) -> None:
    party = load_party(scene.campaign)
    sheets = reach.travellers(party)
    waiting: Counter[str] = Counter()
    for row in Shortage.objects.filter(campaign=scene.campaign):
        waiting[row.holder_id] += row.levels
    travellers = [_traveller(sheet, waiting[sheet.id], catering) for sheet in sheets]
    journey = journeys.travel(travellers, shared_stocks(party), scene.campaign.house_rules, days)
    used = Phrase("days.used", rations=journey.eaten, drinks=journey.drunk)
    scene.say(used, *(sheet.id for sheet in sheets))
    _note_wants(scene, party, journey.wants, dated=len(days) > 1)
    for sheet, arrived in zip(sheets, journey.travellers, strict=True):
        sheet.record.store({"hungry_half_days": arrived.hungry_half_days})
    stocks = [*journey.shared, *(each.stock for each in journey.travellers)]
    if scene.campaign.feeds_animals:
        stocks = _feed_animals(scene, party, stocks, days)
    save_changed(scene, party, stocks)


def _traveller(sheet: Sheet, proposed: int, catering: Catering) -> Traveller:
    """As exhausted as if every level that waits for the GM or for a save had come true."""
    vitals = sheet.character.vitals
    return Traveller(
        sheet.stock,
        sheet.derived.modifiers[Ability.CON],
        vitals.exhaustion + vitals.tough_saves_owed + proposed,
        sheet.record.hungry_half_days,
        catering.provides(sheet.id),
    )


def _note_wants(scene: Scene, party: Party, wants: Sequence[Want], *, dated: bool) -> None:
    first: dict[tuple[str, str], Want] = {}
    levels: Counter[str] = Counter()
    for want in wants:
        first.setdefault((want.holder_id, want.supply), want)
        levels[want.holder_id] += want.levels
    for (holder_id, supply), want in first.items():
        name = party[holder_id].label
        if dated:
            scene.say(Phrase(f"days.out_of_{supply}", name=name, day=want.day), holder_id)
        else:
            scene.say(Phrase(f"days.short_of_{supply}", name=name), holder_id)
    for holder_id, count in (+levels).items():
        scene.say(Phrase("days.proposed", name=party[holder_id].label, levels=count), holder_id)
    Shortage.objects.bulk_create(
        Shortage(campaign=scene.campaign, **vars(want) | {"supply": want.supply.value})
        for want in wants
        if want.levels
    )


def _feed_animals(scene: Scene, party: Party, stocks: list[Stock], days: range) -> list[Stock]:
    rows = (each.row for each in reach.at_hand(party))
    mouths = sum(row.kind == HolderKind.ANIMAL and not row.hidden for row in rows)
    stocks, fed = journeys.feed(stocks, mouths * len(days))
    if fed:
        scene.say(Phrase("days.fed", count=fed))
    if fed < mouths * len(days):
        scene.say(Phrase("days.out_of_feed", day=days[fed // mouths]))
    return stocks
