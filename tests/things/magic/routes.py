from sheets.table.demo.cast import thing
from tests.character.characters.routes import edit
from tests.routes.expectations import GM, OWNER, get, post, route

route("enchant-form", OWNER, lambda t: get(t.hero, t.item("longsword")))
route("enchant-item", OWNER, lambda t: post(t.hero, t.item("longsword"), key="flame-tongue"))
route(
    "add-item-spell", OWNER, lambda t: post(t.hero, t.item("torch"), key="light", charges=0, dc=13)
)
route("cover-item", GM, lambda t: post(t.hero, t.item("longsword"), cover="Old sword"))
route("note-on-item", GM, lambda t: post(t.hero, t.item("torch"), **edit(note=("", "Damp"))))


@route("remove-item-spell", OWNER)
def _(t):
    t.give(t.hero, thing("wand-of-web"))
    return post(t.hero, t.item("wand-of-web"), key="web")


@route("identify-item", GM)
def _(t):
    t.gm.do("cover-item", t.hero, t.item("longsword"))
    return post(t.hero, t.item("longsword"))
