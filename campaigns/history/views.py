from django.http import HttpResponse

from campaigns import access
from campaigns.access import Right
from campaigns.history import reading
from campaigns.journal import undo as undoing
from campaigns.web.fields import Flag, Form, Number
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.phrases import Refusal

LAST_REVISION = 2**31 - 1
MOST_NEWS = 3


class NewsForm(Form):
    after = Number(0, LAST_REVISION)


class UndoForm(Form):
    revision = Number(1, LAST_REVISION, required=False)
    whole = Flag()


@action(Right.PLAY, "history.undo")
def undo(tap: Tap) -> None:
    """The entry with that revision, or else the actor's own last change."""
    data = tap.read(UndoForm)
    if data["revision"] is None:
        entry = undoing.my_last(tap)
    elif found := access.entries_for(tap.actor).filter(revision=data["revision"]).first():
        entry = found
    else:
        raise Refusal("access.gone")
    undoing.undo(tap, entry, whole_group=data["whole"])


@page(Right.ENTER)
def news(visit: Visit) -> HttpResponse:
    after = read_form(NewsForm(visit.query), Feedback())["after"]
    stretch = reading.news(visit.actor, after, visit.campaign.revision, MOST_NEWS)
    return visit.render("campaigns/history/_news.html", {"entries": stretch.entries[::-1]})
