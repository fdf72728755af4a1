from campaigns.scene import Scene
from rules.character import Life, Vitals
from rules.phrases import Phrase
from sheets.core.holdings import Sheet


def after_vitals(scene: Scene, sheet: Sheet, vitals: Vitals, _damage: int) -> None:
    """The graveyard finds each death in the history by this line."""
    if vitals.life == Life.DEAD and not sheet.is_dead:
        scene.say(Phrase("downed.died", name=sheet.label, day=scene.campaign.day), sheet.id)
