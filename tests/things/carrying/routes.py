from tests.routes.expectations import OWNER, PLAYERS, get, post, route
from tests.things.stores.helpers import carrier

route("lift-form", PLAYERS, lambda t: get(t.friend))
route("lift-body", OWNER, lambda t: post(t.friend, bearer=t.hero, dragged="on"))


@route("put-down-body", PLAYERS)
def _(t):
    t.gm.do("lift-body", t.friend, bearer=carrier(t))
    return post(t.friend)
