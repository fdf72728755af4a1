"""The last check of an import: its pages are drawn once, before anyone can open them."""

import logging
from collections.abc import Collection

from django.http import QueryDict

from campaigns import access
from campaigns.models import Campaign
from campaigns.web.pages import Visit
from campaigns.web.requests import Request
from rules.phrases import Refusal
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party
from sheets.core.screens import HolderScreen, Screen, SheetScreen, on_party, on_sheet, on_store

log = logging.getLogger(__name__)


def try_pages(campaign: Campaign, holder_ids: Collection[str]) -> None:
    actor = access.host(campaign.id)
    visit = Visit(campaign=campaign, actor=actor, request=Request(), query=QueryDict(), grants=[])
    try:
        party = load_party(campaign)
        on_party.html(Screen(visit, party))
        for holding in map(party.__getitem__, holder_ids):
            if isinstance(holding, Sheet):
                on_sheet.html(SheetScreen(visit, party, holding))
            else:
                on_store.html(HolderScreen(visit, party, holding))
    except Exception as error:
        log.warning("An import was refused because a page failed on it: %r", error)
        raise Refusal("export.unusable") from error
