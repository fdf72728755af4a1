from django.http import HttpResponse

from campaigns import access
from campaigns.access import Right
from campaigns.history import reading
from campaigns.hooks import Overrulable
from campaigns.journal import undo as undoing
from campaigns.web.fields import Flag, Form, Number
from campaigns.web.forms import Feedback, read_form
from campaigns.web.pages import Visit, page
from campaigns.web.taps import Tap, action
from rules.phrases import Phrase, Refusal

LAST_REVISION = 2**31 - 1
MOST_NEWS = 3


class NewsForm(Form):
    after = Number(0, LAST_REVISION)


class UndoForm(Form):
    revision = Number(1, LAST_REVISION, required=False)
    # The entry that the header's button names.
    at = Number(1, LAST_REVISION, required=False)
    whole = Flag()
    overrule = Flag()


@action(Right.PLAY, "history.undo")
def undo(tap: Tap) -> None:
    """The entry with that revision, or else the actor's own last change."""
    data = tap.read(UndoForm)
    if data["overrule"]:
        tap.demand(Right.RUN)
    revision = data["revision"]
    if data["at"] and not revision:
        # A newer change than the one named waited in the queue. An older one was never meant.
        last = undoing.last_change(tap.actor)
        revision = None if last and last.revision >= data["at"] else data["at"]
    if revision is None:
        entry = undoing.my_last(tap)
    elif found := access.entries_for(tap.actor).filter(revision=revision).first():
        entry = found
    else:
        raise Refusal("access.gone")
    try:
        undoing.undo(tap, entry, whole_group=data["whole"], overrule=data["overrule"])
    except Overrulable:
        if tap.has(Right.RUN):
            tap.offer(Phrase("undo.offer_overrule"), overrule="on", revision=str(entry.revision))
        raise


@page(Right.ENTER)
def news(visit: Visit) -> HttpResponse:
    after = read_form(NewsForm(visit.query), Feedback())["after"]
    wanted = visit.actor, after, visit.campaign.revision, MOST_NEWS
    context = {"entries": reading.news(*wanted).entries[::-1], "own": reading.own_moments(*wanted)}
    return visit.render("campaigns/history/_news.html", context)
