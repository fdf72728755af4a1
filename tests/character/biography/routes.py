from io import BytesIO

from PIL import Image

from tests.character.characters.routes import edit
from tests.routes.expectations import OWNER, READERS, get, post, route


def upload(data):
    file = BytesIO(data)
    file.name = "me.png"
    return file


def picture(size=(40, 30), kind="PNG", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


def portrait(table, data=None):
    table.owner.do("upload-portrait", table.hero, picture=upload(data or picture()))
    return table.sheet().record.portrait


route("edit-biography", OWNER, lambda t: post(t.hero, **edit(background=("", "Soldier"))))
route(
    "edit-private-notes",
    {"owner"},
    lambda t: post(t.hero, **edit(private=("", "A spy"))),
    lasting="private text stays out of the journal",
)
route("portrait-form", OWNER, lambda t: get(t.hero))
route("upload-portrait", OWNER, lambda t: post(t.hero, picture=upload(picture())))
route("portrait", READERS, lambda t: get(t.hero, portrait(t)))


@route("remove-portrait", OWNER)
def _(t):
    portrait(t)
    return post(t.hero)
