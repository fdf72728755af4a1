from sheets.table.demo.cast import thing
from tests.routes.expectations import GM, OWNER, READERS, get, post, route


def with_lantern(t, **state):
    t.give(t.hero, thing("lantern-hooded", **state), thing("oil"))
    return t.hero, t.item("lantern-hooded")


route("set-lighting", GM, lambda t: post(lighting="dark"))
route("lights", READERS, lambda t: get(with_lantern(t, flame="lit", fuel=60)[0]))
route("light", OWNER, lambda t: post(t.hero, t.item("torch")))
route("put-out", OWNER, lambda t: post(*with_lantern(t, flame="lit", fuel=60)))
route("fill-lamp", OWNER, lambda t: post(*with_lantern(t)))
route("move-hood", OWNER, lambda t: post(*with_lantern(t, flame="lit", fuel=60), down="on"))
