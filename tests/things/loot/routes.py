from sheets.table.demo.cast import thing
from tests.routes.expectations import GM, PLAYERS, get, post, route
from tests.things.stores.helpers import hoard


def found(t):
    return hoard(t, thing("gp", 11), hidden=False)


route("hoards", GM, lambda t: hoard(t) and get())
route("prepare-hoard", GM, lambda t: post(name="Crypt"))
route("reveal-hoard", GM, lambda t: post(hoard(t)))
route("split-coins-form", PLAYERS, lambda t: get(found(t)))
route("split-coins", PLAYERS, lambda t: post(found(t), sharers=[t.hero, t.friend]))
