"""Turns an upload into a small WebP that holds nothing but its pixels."""

import struct
from io import BytesIO

from campaigns.scene import Scene
from rules.phrases import Refusal
from sheets.core.holdings import Sheet
from sheets.models import CharacterRow
from sheets.models.private import Portrait

MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 2**20
SIDE = 512
MOST_KEPT = 300
# A JPEG is decoded at a fraction of its size, so it may claim more pixels than the others.
_MOST_PIXELS = {"JPEG": 65_000_000, "MPO": 65_000_000}
_MOST_OTHER_PIXELS = 17_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def shrunk(data: bytes, side: int = SIDE) -> bytes:
    from PIL import Image, ImageOps  # noqa: PLC0415 (megabytes that few workers need)

    if len(data) > MOST_BYTES:
        raise Refusal("portrait.too_large", most=MOST_MEGABYTES)
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS.get(
                image.format or "", _MOST_OTHER_PIXELS
            ):
                raise Refusal("portrait.too_many_pixels")
            image.draft("RGB", (side, side))
            picture = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal("portrait.too_many_pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error):
        raise Refusal("portrait.no_picture") from None
    picture.thumbnail((side, side))
    picture.info.clear()
    result = BytesIO()
    picture.save(result, "WEBP", quality=80)
    return result.getvalue()


def set_portrait(scene: Scene, sheet: Sheet, data: bytes) -> None:
    store_portrait(scene, sheet, shrunk(data))


def store_portrait(scene: Scene, sheet: Sheet, image: bytes) -> None:
    """A `shrunk` one. Earlier pictures stay for undo, until the campaign has too many."""
    kept = Portrait.objects.filter(campaign=scene.campaign)
    if kept.count() >= MOST_KEPT:
        shown = CharacterRow.objects.filter(campaign=scene.campaign).values("portrait")
        kept.exclude(pk__in=shown).delete()
    portrait = Portrait.objects.create(campaign=scene.campaign, image=image)
    sheet.record.store({"portrait": portrait.id})
