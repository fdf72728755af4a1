from sheets.table.demo.cast import thing
from tests.routes.expectations import OWNER, PLAYERS, get, post, route
from tests.things.stores.helpers import carrier


@route("packing", OWNER)
def _(t):
    t.give(t.hero, thing("bedroll", 12))
    return get(t.hero)


@route("pack", OWNER)
def _(t):
    torch = t.item("torch")
    return post(t.hero, **{f"to.{torch}": t.pile, f"count.{torch}": 2})


def torches(t):
    return {"stack": f"{t.hero}.{t.item('torch')}", f"count.{t.item('torch')}": 2}


route("moving-things", OWNER, lambda t: get(**torches(t)))
route("move-things", OWNER, lambda t: post(**torches(t), to=t.friend))
route("spreading", PLAYERS, lambda t: get())


@route("spread-the-load", PLAYERS)
def _(t):
    # Any player may unload the party's own animal.
    carrier(t, "mule", thing("bedroll", 14))
    return post(leave="")
