from campaigns import links
from campaigns.models import Link
from campaigns.scene import Scene
from rules.phrases import Phrase, named
from sheets.models import Holder


def end_loan(scene: Scene, row: Holder) -> None:
    row.store({"borrower_id": None})
    scene.say(Phrase("lending.returned", name=named(row.name, row.name_de)), row.id)
    scene.undoable = False


def end_sheet_link(scene: Scene, link: Link) -> None:
    for row in Holder.objects.filter(pk=link.sheet_id):
        scene.say(Phrase("people.sheet_link_ended", name=named(row.name, row.name_de)), row.id)
    links.end(link)
    scene.undoable = False
