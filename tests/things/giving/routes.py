from tests.routes.expectations import OWNER, get, post, route

route("give-form", OWNER, lambda t: get(t.hero, t.item("torch"), count=2))
route("give-water-form", OWNER, lambda t: get(t.hero))


@route("give-water", OWNER)
def _(t):
    t.set(t.friend, water=1)
    return post(t.hero, to=t.friend, count=2)
