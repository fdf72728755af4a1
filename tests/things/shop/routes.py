from sheets.table.demo.cast import thing
from tests.routes.expectations import OWNER, get, post, route


def holding(t, key, **changes):
    t.give(t.hero, thing(key, **changes))
    return t.hero, t.item(key)


route("shop", OWNER, lambda t: get(t.hero, q="2 seil"))
route("buy-form", OWNER, lambda t: get(t.hero, key="shield", count=2))
route(
    "buy-item",
    OWNER,
    lambda t: post(t.hero, key="shield", count=1, size="small", price="9,5", to=t.pile, purse=""),
)
route("sell-form", OWNER, lambda t: get(t.hero, t.item("torch")))
route("sell-item", OWNER, lambda t: post(t.hero, t.item("longsword"), count=1, price="", purse=""))
route("buy-refill-form", OWNER, lambda t: get(*holding(t, "arrow", die="d4")))
route("buy-refill", OWNER, lambda t: post(*holding(t, "arrow", die="d4"), target="d8", price=""))
route("alter-form", OWNER, lambda t: get(*holding(t, "shield")))
route("alter-armor", OWNER, lambda t: post(*holding(t, "shield"), size="large", price=""))
