"""What every tap shares that may load someone past their maximum."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.access import Right
from campaigns.web.taps import Tap
from rules.phrases import Phrase, Refusal
from sheets.things.inventory.forms import PILE, PlacingForm


@contextmanager
def ways_out(tap: Tap, *, pile: bool = True) -> Iterator[bool]:
    """Yields whether the GM overrules. A refusal inside offers the pile and the overruling."""
    overrule = tap.read(PlacingForm)["overrule"]
    if overrule:
        tap.demand(Right.RUN)
    try:
        yield overrule
    except Refusal as refusal:
        if refusal.code == "inventory.over_maximum":
            if pile:
                tap.offer(Phrase("item.offer_pile"), to=PILE)
            if tap.has(Right.RUN):
                tap.offer(Phrase("item.offer_overrule"), overrule="on")
        raise
