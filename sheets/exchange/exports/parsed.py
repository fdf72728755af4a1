"""For programs that have a campaign's file in memory. The server reads it as a stream."""

import io
import json
from itertools import chain
from typing import Any

from campaigns.models import Entry, Link
from sheets.exchange.exports.arriving import Arriving
from sheets.exchange.exports.layout import Tables


def read_campaign(data: Any) -> Tables:
    """The checked rows of parsed JSON. Needs no database."""
    arriving = _arriving(data)
    list(chain(arriving.read(), arriving.check()))
    return arriving.tables | {Entry: list(arriving.history)}


def import_campaign(data: Any) -> Link:
    """Imports parsed JSON, and returns the copy's GM link."""
    arriving = _arriving(data)
    list(arriving.steps())
    return arriving.gm_link


def _arriving(data: Any) -> Arriving:
    return Arriving(io.BytesIO(json.dumps(data).encode()))
