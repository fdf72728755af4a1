from sheets.table.demo.cast import thing
from tests.routes.expectations import OWNER, get, post, route


@route("packing", OWNER)
def _(t):
    t.give(t.hero, thing("bedroll", 12))
    return get(t.hero)


@route("pack", OWNER)
def _(t):
    torch = t.item("torch")
    return post(t.hero, **{f"to.{torch}": t.pile, f"count.{torch}": 2})
