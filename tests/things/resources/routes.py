from sheets.table.demo.cast import thing
from tests.routes.expectations import OWNER, post, route


def arrows(t, **data):
    t.give(t.hero, thing("arrow"))
    return post(t.hero, t.item("arrow"), **data)


route("roll-resource", OWNER, lambda t: arrows(t, **{"die.resource": 2}))
route("shrink-resource", OWNER, arrows)
route("set-resource", OWNER, lambda t: post(t.hero, t.item("torch"), die="d6"))
route("bundle-ammunition", OWNER, lambda t: arrows(t, pieces=27))
