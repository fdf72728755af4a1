"""A whole campaign as a file."""

import gzip
import io
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from typing import Any

from django.db.models import Model, Q, QuerySet

from campaigns import access
from campaigns.access import Right
from campaigns.backups.snapshot import snapshot
from campaigns.models import Entry
from campaigns.scene import Seat
from campaigns.web.sizes import MEGABYTE
from rules.phrases import Refusal
from sheets.exchange.exports import limits
from sheets.exchange.exports.layout import campaign_layout
from sheets.exchange.exports.rows import Line, json_lines
from sheets.exchange.json_streams import is_one_value
from sheets.models import CharacterRow, Item
from sheets.models.chronicle import Handout, Note
from sheets.models.private import ItemSecret, Portrait
from sheets.models.rule_texts import RuleFile, RuleTexts


def export_campaign(seat: Seat, *, history: bool = True, compressed: bool = False) -> bytes:
    seat.demand(Right.RUN)
    layout = campaign_layout()
    chosen: dict[type[Model], QuerySet[Any]] = {
        model: model._default_manager.filter(
            **{getattr(model, "SCOPE", "campaign_id"): seat.campaign.id}
        )
        for model in layout.tables
    }
    chosen[Entry] = access.entries_for(seat.actor)
    chosen[Note] = Note.objects.filter(access.addressed_to(seat.actor))
    handed_out = Q(pk__in=chosen[Note].values("picture_id"))
    withheld = Note.objects.filter(campaign=seat.campaign).exclude(pk__in=chosen[Note])
    for_undo = Q(private=False) & ~Q(pk__in=withheld.values("picture_id"))
    chosen[Handout] = chosen[Handout].filter(handed_out | for_undo if history else handed_out)
    if not history:
        chosen[Entry] = Entry.objects.none()
        # The others are kept for undo.
        chosen[Portrait] = chosen[Portrait].filter(pk__in=chosen[CharacterRow].values("portrait"))
        chosen[RuleTexts] = chosen[RuleTexts].filter(pk__in=chosen[RuleFile].values("texts_id"))
        chosen[ItemSecret] = chosen[ItemSecret].filter(pk__in=chosen[Item].values("secret"))
    file = io.BytesIO()
    with snapshot(), gzip.open(file, "wb", 6) if compressed else nullcontext(file) as target:
        target.writelines(_importable(json_lines(layout, chosen)))
    return file.getvalue()


def _importable(lines: Iterable[Line]) -> Iterator[bytes]:
    """Better no file than one that turns out useless on the day it is needed."""
    size = rows = 0
    for model, text in lines:
        size += len(text)
        if model not in (None, Entry):
            rows += 1
            # An import counts these bytes only roughly.
            if size > limits.MOST_BYTES_IN_PLAY * 0.99 or rows > limits.MOST_ROWS_IN_PLAY:
                raise Refusal("export.too_much", most=limits.MOST_BYTES_IN_PLAY // MEGABYTE)
        elif size > limits.MOST_BYTES or (model and not is_one_value(text.removeprefix(b","))):
            raise Refusal("export.long_history", most=limits.MOST_BYTES // MEGABYTE)
        yield text
