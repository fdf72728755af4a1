"""A campaign with something of everything, and ways to move it through files."""

import io
import json
import re

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.models import Link, Role
from sheets.exchange.exports.character import read_character, store_character
from sheets.exchange.exports.parsed import import_campaign
from sheets.models.private import Portrait, PrivateNote
from sheets.table.demo.cast import thing
from tests.table import Browser, Table

NAME = "Grösse «ﬁ» 🎲"
SECRET_NOTE = "I am the traitor"


def furnish(table):
    picture = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(picture, "WEBP")
    portrait = Portrait.objects.create(campaign_id=table.id, image=picture.getvalue())
    PrivateNote.objects.create(
        campaign_id=table.id, player=table.owner_link.player, sheet_id=table.hero, text=SECRET_NOTE
    )
    table.give(table.hero, thing("arrow", die="d8"), thing("chain-shirt", worn=True))
    table.set(portrait=portrait.id, notes=NAME, hp=0, life="dying", death_saves_owed=2)
    return table


def campaign_file(table):
    return table.gm.open("export-campaign").json()


def character_file(browser, holder_id):
    return browser.open("export-character", holder_id).json()


def copy_of(data):
    """The imported campaign, with as much of a `Table` as needs no names."""
    copy = Table.__new__(Table)
    copy.gm_link = import_campaign(data)
    copy.id = copy.gm_link.campaign_id
    return copy


def add_character(table, data, owner_id=None):
    exported = read_character(data, table.campaign)
    return table.write(lambda scene: store_character(scene, exported, owner_id)).id


def upload(browser, raw):
    return browser.post("/import/", {"file": SimpleUploadedFile("campaign.json", raw)})


def player_of(table, name):
    return Browser(table, Link.objects.get(campaign=table.id, role=Role.PLAYER, player__name=name))


def ids_in(data):
    return re.findall(r'(?<=[" ])[a-z2-7]{16}(?=[" ])', json.dumps(data, sort_keys=True))


def but_for_ids(data):
    """Ids become their number in order of appearance, so what points where still counts."""
    numbers = {pk: f"#{number}" for number, pk in enumerate(dict.fromkeys(ids_in(data)))}
    text = json.dumps(data, sort_keys=True)
    return json.loads(re.sub("[a-z2-7]{16}", lambda pk: numbers.get(pk[0], pk[0]), text))
