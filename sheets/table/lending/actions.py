from campaigns import links
from campaigns.models import Entry, Link, Player
from campaigns.scene import Scene
from rules.phrases import Phrase, named
from sheets.models import Holder


def end_loan(scene: Scene, row: Holder) -> None:
    row.store({"borrower_id": None})
    scene.say(Phrase("lending.returned", name=named(row.name, row.name_de)), row.id)
    scene.undoable = False


def resume_loans(scene: Scene, revision: int) -> None:
    """Renews the loans that this entry ended, unless character or borrower has moved on since."""
    entries = Entry.objects.filter(campaign=scene.campaign)
    ended = {
        change["id"]: borrower_id
        for entry in entries.filter(revision=revision)
        for change in entry.changes
        if (borrower_id := (change["before"] or {}).get("borrower_id"))
    }
    since = entries.filter(Entry.of_features("lending"), revision__gt=revision)
    for row in Holder.objects.filter(pk__in=ended, campaign=scene.campaign, borrower=None):
        player = Player.objects.filter(pk=ended[row.id], removed=False).first()
        if player and not since.filter(Entry.about(row.id)).exists():
            row.store({"borrower_id": player.id})
            name = named(row.name, row.name_de)
            scene.say(Phrase("lending.lent", name=name, player=player.name), row.id)
            scene.undoable = False


def end_sheet_link(scene: Scene, link: Link) -> None:
    for row in Holder.objects.filter(pk=link.sheet_id):
        scene.say(Phrase("people.sheet_link_ended", name=named(row.name, row.name_de)), row.id)
    links.end(link)
    scene.undoable = False
