from campaigns.seat import Scene
from rules.character import RestKind
from sheets.holdings import Sheet


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    if sheet.row.called_rest == kind:
        sheet.row.store({"rested": True})
