from collections.abc import Sequence

from campaigns.differences import Change
from campaigns.seat import Scene
from sheets.models import Holder


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    """A deleted character comes back without the access that may have ended meanwhile."""
    back = Holder.objects.filter(pk__in=[each["id"] for each in changes if each["after"] is None])
    back.exclude(borrower=None).update(borrower=None)
    back.filter(owner__removed=True).update(owner=None)
