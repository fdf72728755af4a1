"""Who the demo's characters are, beyond their numbers."""

from io import BytesIO

from django.utils.translation import gettext as _

from campaigns.scene import Scene
from sheets.character.biography.pictures import set_portrait
from sheets.core.holdings import Party
from sheets.models.private import PrivateNote


def tell_stories(scene: Scene, party: Party) -> None:
    stories: dict[str, dict[str, object]] = {
        "Tim": {
            "background": _("Acolyte"),
            "languages": _("Common, Celestial"),
            "appearance": _("Eight feet tall, with a prayer ribbon on each horn."),
            "traits": _("Carries everything, just in case. Apologises to doors."),
            "notes": _("Owes the ferrywoman at Brine Cross two gold."),
            "inspiration": True,
        },
        "Wenna": {"background": _("Caravan scout"), "languages": _("Common, Halfling")},
        "Orrak": {"background": _("Salt miner"), "languages": _("Common, Giant")},
        "Ysolde": {"background": _("Deserter"), "languages": _("Common, Infernal")},
        "Fenn": {"background": _("Mapmaker"), "languages": _("Common, Elvish")},
    }
    sheets = party.sheets(scene)
    for sheet in sheets:
        sheet.record.store({"xp": 9200, **stories[sheet.row.name]})
    first = sheets[0]
    set_portrait(scene, first, _horned_head())
    PrivateNote.objects.create(
        campaign=scene.campaign,
        player_id=first.row.owner_id or "",
        sheet_id=first.id,
        text=_("Is afraid of the dark, and nobody must know."),
    )


def _horned_head() -> bytes:
    from PIL import Image, ImageDraw  # noqa: PLC0415 (megabytes that few workers need)

    image = Image.new("RGB", (200, 200), "#8c2f1b")
    draw = ImageDraw.Draw(image)
    draw.arc((35, -5, 165, 90), -15, 195, "#f5eddc", 14)
    draw.polygon([(62, 66), (138, 66), (142, 100), (124, 165), (76, 165), (58, 100)], "#2b2118")
    draw.ellipse((72, 135, 128, 175), "#8f7d5e")
    draw.ellipse((88, 160, 112, 186), None, "#e2bb57", 4)
    for left in (76, 112):
        draw.ellipse((left, 100, left + 12, 110), "#f5eddc")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
