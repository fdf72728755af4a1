from io import BytesIO

import pytest
from PIL import ExifTags, Image

from sheets.character.biography import pictures
from sheets.models.private import Portrait
from tests.character.biography.routes import picture, portrait, upload


def test_a_photo_is_turned_upright_shrunk_and_stripped(table):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Olga at home"
    reply = table.reader.open(
        "portrait", table.hero, portrait(table, picture((2048, 1024), "JPEG", exif=exif))
    )
    image = Image.open(BytesIO(reply.content))
    assert (reply["Content-Type"], image.format, image.size) == ("image/webp", "WEBP", (256, 512))
    assert not image.getexif()
    assert b"Olga" not in reply.content


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (lambda: picture((400, 400), "JPEG")[:900], "not a picture"),
        (lambda: picture() + bytes(pictures.MOST_BYTES), "5 MB at most"),
        (lambda: picture((5000, 5000), mode="1"), "too many pixels"),
        (lambda: picture((14_000, 14_000), mode="1"), "too many pixels"),
    ],
)
def test_a_file_that_is_no_fair_picture_is_refused(table, make, why):
    assert why in table.owner.refused("upload-portrait", table.hero, picture=upload(make()))
    assert not Portrait.objects.exists()


def test_a_portrait_is_served_only_through_the_sheet_that_shows_it(table):
    first = portrait(table)
    assert table.owner.open("portrait", table.friend, first).status_code == 404
    portrait(table)
    assert table.owner.open("portrait", table.hero, first).status_code == 404
    table.owner.do("undo", revision=table.last_entry.revision)
    assert table.owner.open("portrait", table.hero, first).status_code == 200


def test_replaced_pictures_do_not_pile_up_without_end(table, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_KEPT", 2)
    ids = [portrait(table) for _upload in range(3)]
    assert set(Portrait.objects.values_list("id", flat=True)) == set(ids[1:])
