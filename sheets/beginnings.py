"""What every new campaign starts with."""

from campaigns.seat import Scene
from sheets.models import HolderKind
from sheets.saving import add_holder


def begin(scene: Scene) -> None:
    add_holder(scene, HolderKind.PILE)
