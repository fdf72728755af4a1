from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.scene import Scene
from rules import days, supplies
from rules.character import Ability
from rules.days import Lasts, Outcome, Traveller
from rules.phrases import Phrase, Refusal
from rules.supplies import Stock, Supply
from sheets.core import hooks, reach
from sheets.core.holdings import Party, Sheet
from sheets.core.saving import save_stocks
from sheets.models.holder import Shortage


@dataclass(frozen=True)
class Outlook:
    supply: Supply
    lasts: Lasts


def _shared(party: Party) -> list[Stock]:
    return [each.stock for each in reach.at_hand(party) if each.row.shared]


def outlook(party: Party) -> list[Outlook]:
    """Only for the supplies that somebody needs."""
    stocks, shared = [sheet.stock for sheet in reach.travellers(party)], _shared(party)
    house = party.campaign.house_rules
    return [
        Outlook(supply, lasts)
        for supply in Supply
        if (lasts := days.lasts(stocks, shared, supply, house))
    ]


def pass_day(scene: Scene, party: Party, provided: Mapping[str, frozenset[Supply]]) -> None:
    """`provided` names, for each traveller's id, what costs them nothing today."""
    campaign, sheets = scene.campaign, reach.travellers(party)
    travellers = [_traveller(sheet, provided[sheet.id]) for sheet in sheets]
    day = days.pass_day(travellers, _shared(party), campaign.house_rules)
    scene.say(Phrase("days.passed", day=campaign.day + 1))
    eaten, drunk = sum(o.eaten for o in day.outcomes), sum(o.drunk for o in day.outcomes)
    scene.say(Phrase("days.used", rations=eaten, drinks=drunk), *(sheet.id for sheet in sheets))
    for sheet, outcome in zip(sheets, day.outcomes, strict=True):
        _note_shortage(scene, sheet, outcome)
    _save_changed(scene, party, [*(outcome.stock for outcome in day.outcomes), *day.shared])
    campaign.store({"day": campaign.day + 1})
    hooks.at_dawn(scene, 1)


def _traveller(sheet: Sheet, provided: frozenset[Supply]) -> Traveller:
    return Traveller(
        sheet.stock,
        sheet.derived.modifiers[Ability.CON],
        sheet.character.vitals.exhaustion,
        sheet.record.hungry_half_days,
        provided,
    )


def _note_shortage(scene: Scene, sheet: Sheet, outcome: Outcome) -> None:
    sheet.record.store({"hungry_half_days": outcome.hungry_half_days})
    for supply, short, levels, dc in (
        (Supply.FOOD, outcome.rations_short, outcome.hunger_levels, None),
        (Supply.WATER, outcome.drinks_short, outcome.thirst_levels, outcome.thirst_dc),
    ):
        if short:
            scene.say(Phrase(f"days.short_of_{supply}", name=sheet.label), sheet.id)
        if levels:
            scene.say(Phrase("days.proposed", name=sheet.label, levels=levels), sheet.id)
            Shortage.objects.create(
                campaign=scene.campaign,
                holder=sheet.row,
                day=scene.campaign.day,
                supply=supply.value,
                levels=levels,
                dc=dc,
            )


def fill_all_skins(scene: Scene, party: Party) -> None:
    stocks = [*(sheet.stock for sheet in reach.travellers(party)), *_shared(party)]
    scene.say(Phrase("days.filled_skins"))
    if not _save_changed(scene, party, [supplies.fill_skins(stock) for stock in stocks]):
        raise Refusal("days.skins_full")


def _save_changed(scene: Scene, party: Party, stocks: list[Stock]) -> bool:
    changed = [stock for stock in stocks if stock != party[stock.id].stock]
    save_stocks(scene, party, *changed, overrule=True)
    return bool(changed)
