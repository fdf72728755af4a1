from campaigns.scene import Scene
from rules.phrases import Phrase, named
from sheets.models import Holder


def end_loan(scene: Scene, row: Holder) -> None:
    row.store({"borrower_id": None})
    scene.say(Phrase("lending.returned", name=named(row.name, row.name_de)), row.id)
    scene.undoable = False
