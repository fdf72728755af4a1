"""The last check of an import: its pages are drawn once, before anyone can open them."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db import DatabaseError
from django.http import QueryDict

from campaigns import access
from campaigns.models import Campaign
from campaigns.web.pages import Visit
from campaigns.web.requests import Request
from rules.phrases import Refusal
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.screens import HolderScreen, Screen, SheetScreen, on_party, on_sheet, on_store

log = logging.getLogger(__name__)


def tried_pages(campaign: Campaign, holder_ids: Collection[str]) -> Iterator[float]:
    """Draws a campaign's pages, and yields the share that is done. Hold no lock meanwhile."""
    visit, seen = _as_the_host(campaign), False
    with _or_refuse():
        party = load_party(campaign)
        on_party.html(Screen(visit, party))
        for number, holding in enumerate(map(party.__getitem__, holder_ids)):
            if isinstance(holding, Sheet):
                # That slot shows all the others, and is much the same on every sheet.
                on_sheet.html(SheetScreen(visit, party, holding), but="party" if seen else "")
                seen = True
            else:
                on_store.html(HolderScreen(visit, party, holding))
            yield number / len(holder_ids)


def try_sheet(campaign: Campaign, party: Party) -> None:
    """Draws the sheet of a character who is still in its file, and so needs no lock."""
    (row,) = party.rows.values()
    row.campaign_id = campaign.id
    with _or_refuse():
        party = replace(party, campaign=campaign)
        sheet = party[row.id]
        assert isinstance(sheet, Sheet)
        on_sheet.html(SheetScreen(_as_the_host(campaign), party, sheet))


def _as_the_host(campaign: Campaign) -> Visit:
    actor = access.host(campaign.id)
    return Visit(campaign=campaign, actor=actor, request=Request(), query=QueryDict(), grants=[])


@contextmanager
def _or_refuse() -> Iterator[None]:
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:
        log.warning("An import was refused because a page failed on it: %r", error)
        raise Refusal("export.unusable") from error
