from campaigns.scene import Scene
from rules.character import RestKind
from sheets.core.holdings import Sheet


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    if sheet.row.called_rest == kind:
        sheet.row.store({"rested": True})
