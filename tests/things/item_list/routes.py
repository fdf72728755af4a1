from tests.character.characters.routes import edit
from tests.routes.expectations import GM, get, post, route

LIGHTER = edit(bulk=("1", "0.2"))


def changed(t):
    t.gm.do("change-listed-item", "torch", follow="on", **LIGHTER)
    t.gm.do("add-listed-item", name="Idol", bulk="2")
    return True


route("item-list", GM, lambda t: changed(t) and get())
route("search-item-list", GM, lambda t: changed(t) and get(q="idol"))
route("listed-item-form", GM, lambda t: get(key="torch"))
route("add-listed-item", GM, lambda t: post(name="Idol", bulk="0,2", cost_cp="5", capacity=""))
route("change-listed-item", GM, lambda t: post("torch", follow="on", **LIGHTER))
route("drop-listed-item", GM, lambda t: changed(t) and post("torch", follow="on"))
