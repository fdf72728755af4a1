"""What the demo's table has written down."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.access import GM_ID
from campaigns.models import Evening
from campaigns.scene import Scene
from sheets.core.holdings import Party
from sheets.models.chronicle import Debt, Note, NoteKind, QuestState


def keep_chronicle(scene: Scene, party: Party) -> None:
    campaign, today = scene.campaign, timezone.localdate()
    Evening.objects.create(
        campaign=campaign,
        title=_("The ferry at Brine Cross"),
        date=(today - timedelta(days=14)).isoformat(),
        last_revision=campaign.revision + 1,
        recap=_(
            "Mother Sedge took us over the water at Brine Cross, and asked us to look for her "
            "brother's caravan.\n\n"
            "• Time passed: 2 days\n"
            "• 1 fight won: 4 × Goblin, Wolf\n"
            "• Went down: Fenn\n"
            "• Quests done: Get across the river\n"
            "• Quests taken on: The lost caravan"
        ),
    )
    quest, person, place = NoteKind.QUEST.value, NoteKind.PERSON.value, NoteKind.PLACE.value
    notes = [
        Note(
            kind=quest,
            title=_("The lost caravan"),
            text=_(
                "Three salt wagons left Brine Cross and never arrived. "
                "Mother Sedge offers **50 gp** for word of her brother."
            ),
        ),
        Note(
            kind=quest,
            title=_("Get across the river"),
            state=QuestState.DONE.value,
            text=_("Orrak wanted to swim. We took the ferry."),
        ),
        Note(
            kind=person,
            title=_("Mother Sedge"),
            text=_("Runs the ferry at Brine Cross. Likes Tim, and gave us a [[Lute]]."),
        ),
        Note(
            kind=place,
            title=_("Brine Cross"),
            text=_("A ferry, an inn and six houses.\n\n- No armorer\n- Arrows at the inn"),
        ),
        Note(
            title=_("Who took the caravan"),
            audience=GM_ID,
            text=_("The brother of Mother Sedge sold the salt himself, and hides in the old mine."),
        ),
    ]
    for note in notes:
        note.campaign = campaign
    Note.objects.bulk_create(notes)
    Debt.objects.create(
        campaign=campaign,
        debtor_id=party.sheets(scene)[0].id,
        stranger=_("Mother Sedge"),
        copper=200,
        reason=_("The crossing"),
    )
