"""All the cards of one sheet in one reply, which the browser keeps for use offline."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from django.http import JsonResponse
from django.http.response import HttpResponseBase
from django.template.loader import render_to_string
from django.utils.cache import get_conditional_response, set_response_etag

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.web.routes import to
from rules import summaries
from rules.attacks import attacks_of
from rules.features import features_of, ticked_feats
from sheets.combat.spells.book import spells_of
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.rule_texts import Shelf
from sheets.table.reference import cards
from sheets.table.reference.cards import Card

MOST_ITEMS = 200


def _cards_of(campaign_id: str, sheet: Sheet) -> Iterator[tuple[str, Card]]:
    """Each with the address of the dialog that it stands in for."""
    address, listed_at = partial(to, campaign_id), to(campaign_id, "reference-card")
    for known in spells_of(sheet.id):
        card = replace(cards.of_spell(known.spell), notes=known.notes)
        yield address("spell", sheet.id, known.id), card
    for each in features_of(sheet.derived):
        context = {
            "key": each.key,
            "about": summaries.of_feature(each.key),
            "chips": [chip for chip in (each.source, each.detail) if chip],
        }
        card = Card(each.label, "_feature.html", context, each.feature.notes)
        yield address("feature", sheet.id, each.feature.id), card
    for feat in ticked_feats(sheet.character):
        yield f"{listed_at}?kind=feature&key={feat.key}", cards.of_feature(feat)
    for condition in sorted(sheet.derived.conditions):
        yield f"{listed_at}?kind=condition&key={condition}", cards.of_condition(condition)
    for attack in attacks_of(sheet.derived):
        if properties := summaries.of_properties(attack.properties):
            card = Card(attack.label, "_properties.html", {"properties": properties})
            yield address("attack-details", sheet.id, attack.key), card
    things = ((thing, cards.of_thing(thing)) for thing in sheet.things)
    telling = [
        (address("item", sheet.id, thing.id), replace(card, notes=thing.notes))
        for thing, card in things
        if thing.notes or card.context["about"] or card.context["properties"]
    ]
    yield from telling[:MOST_ITEMS]


@page(Right.ENTER)
def all_cards(visit: Visit, holder_id: str) -> HttpResponseBase:
    campaign_id, sheet = visit.campaign.id, open_sheet(visit, holder_id, Need.READ)
    frame = {"campaign_id": campaign_id, "shelf": Shelf(campaign_id)}
    drawn = {
        address: render_to_string(
            "table/reference/_card.html", {**card.whole, **frame, "kept_from": address}
        )
        for address, card in _cards_of(campaign_id, sheet)
    }
    response = JsonResponse(drawn, json_dumps_params={"ensure_ascii": False})
    set_response_etag(response)
    return get_conditional_response(visit.request, response["ETag"], None, response) or response
