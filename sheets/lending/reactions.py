from campaigns.models import Player
from campaigns.seat import Scene
from sheets.lending.actions import end_loan
from sheets.models import Holder


def after_evening(scene: Scene) -> None:
    for row in Holder.objects.filter(campaign=scene.campaign, borrower__isnull=False):
        end_loan(scene, row)


def after_removal(scene: Scene, player: Player) -> None:
    """Their characters stay, in the GM's care."""
    for row in Holder.objects.filter(borrower=player):
        end_loan(scene, row)
    Holder.objects.filter(owner=player).update(owner=None)
