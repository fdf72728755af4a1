from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.history.dates import DayField
from campaigns.models import Evening
from campaigns.models.entry import LONGEST_RECAP
from campaigns.web.fields import Form, Notes, Text


class EveningForm(Form):
    title = Text(label=_("Title of the evening"))
    date = DayField(label=_("Date"), required=False)
    recap = Notes(
        LONGEST_RECAP,
        rows=10,
        label=_("Recap"),
        help_text=_("For the group chat, and for whoever has its link. Up to 1,600 characters."),
    )
    notes = Notes(label=_("Notes"), help_text=_("The whole table can read these."))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["date"].widget.attrs["data-today"] = True


def values_of(evening: Evening, recap: str) -> dict[str, Any]:
    day = date.fromisoformat(evening.date)
    return {"title": evening.title, "date": day, "recap": recap, "notes": evening.notes}
