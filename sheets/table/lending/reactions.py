from collections.abc import Sequence

from django.db.models import Q

from campaigns.journal.differences import Change
from campaigns.models import Link, Player
from campaigns.scene import Scene
from sheets.models import Holder
from sheets.table.lending.actions import end_loan, end_sheet_link


def after_evening(scene: Scene) -> None:
    for row in Holder.objects.filter(campaign=scene.campaign, borrower__isnull=False):
        end_loan(scene, row)


def after_removal(scene: Scene, player: Player) -> None:
    """Their characters stay, in the GM's care. The read-only links that they knew end."""
    owned = Holder.objects.filter(owner=player).values("pk")
    theirs = Q(made_by=player.id) | Q(sheet_id__in=owned)
    for link in Link.objects.filter(theirs, campaign=scene.campaign):
        end_sheet_link(scene, link)
    for row in Holder.objects.filter(borrower=player):
        end_loan(scene, row)
    Holder.objects.filter(owner=player).update(owner=None)


def after_undo(scene: Scene, changes: Sequence[Change]) -> None:
    """A deleted character comes back without the access that may have ended meanwhile."""
    back = Holder.objects.filter(pk__in=[each["id"] for each in changes if each["after"] is None])
    back.exclude(borrower=None).update(borrower=None)
    back.filter(owner__removed=True).update(owner=None)
