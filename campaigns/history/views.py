from campaigns import access
from campaigns import undo as undoing
from campaigns.access import Right
from campaigns.web.fields import Flag, Form, Number
from campaigns.web.taps import Tap, action
from rules.phrases import Refusal


class UndoForm(Form):
    revision = Number(1, 2**31 - 1, required=False)
    whole = Flag()


@action(Right.PLAY)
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
