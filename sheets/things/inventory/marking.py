"""What the item list and the slot grid write for every thing, with the look-ups done once."""

from html import escape

from campaigns.web.routes import to
from campaigns.words import reads_german
from rules.things import Thing

_ANY_ID = "b3" * 8


class Marking:
    def __init__(self, campaign_id: str, holder_id: str) -> None:
        self._german = reads_german()
        url = to(campaign_id, "item", holder_id, _ANY_ID)
        self._before, _any, self._after = url.rpartition(_ANY_ID)

    def name(self, thing: Thing) -> str:
        """Not escaped."""
        return thing.name_de if self._german and thing.name_de else thing.name

    def opener(self, thing: Thing) -> str:
        """The attributes that open its dialog."""
        return f' hx-get="{self._before}{escape(thing.id)}{self._after}" hx-target="#dialog"'
