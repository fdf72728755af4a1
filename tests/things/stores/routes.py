from sheets.table.demo.cast import thing
from tests.character.characters.routes import edit
from tests.routes.expectations import PLAYERS, get, post, route
from tests.things.stores.helpers import carrier

route("new-store", PLAYERS, lambda t: get())
route("store-form", PLAYERS, lambda t: get(carrier(t)))
route("edit-store", PLAYERS, lambda t: post(carrier(t), **edit(str_mod=("2", "3"))))
route("leave-store", PLAYERS, lambda t: post(carrier(t), place="The inn"))
route("delete-store", PLAYERS, lambda t: post(carrier(t, "mule", thing("torch"), thing("gp", 5))))


@route("create-store", PLAYERS)
def _(t):
    t.give(t.pile, thing("gp", 10))
    return post(model="mule", name="Berta", purse=t.pile)


@route("fetch-store", PLAYERS)
def _(t):
    mule = carrier(t)
    t.gm.do("leave-store", mule, place="The inn")
    return post(mule)
