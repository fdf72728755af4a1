from campaigns.scene import Scene
from sheets.core.saving import add_holder
from sheets.models import HolderKind


def after_founding(scene: Scene) -> None:
    add_holder(scene, HolderKind.PILE)
