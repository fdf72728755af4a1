from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.web.fields import Flag, Form, Id, Number
from sheets.encounters.forms import MOST_MINIONS

# Each target of a spell takes a roll of its own.
MOST_TARGETS = 60


class AimForm(Form):
    """`count.ID` is how many of that monster or group are targets, or can be reached."""

    means = Id()
    target = Id(required=False)
    slot = Id(required=False)
    ranged = Flag(label=_("From more than 5 ft away"))

    def __init__(self, *args: Any, ids: Iterable[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for each in ids:
            self.fields[f"count.{each}"] = Number(0, MOST_MINIONS, default=0, label=_("How many"))
