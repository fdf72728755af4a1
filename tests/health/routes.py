from tests.routes.expectations import OWNER, PLAYERS, post, route

route("damage", OWNER, lambda t: post(t.hero, amount=50, type="slashing"))
route("temp-hp", OWNER, lambda t: post(t.hero, amount=5))
route("exhaustion-up", OWNER, lambda t: post(t.hero))


@route("heal", PLAYERS)
def _(t):
    t.set(hp=10)
    return post(t.hero, amount=5)


@route("exhaustion-down", OWNER)
def _(t):
    t.set(exhaustion=2)
    return post(t.hero)


@route("tough-save", OWNER)
def _(t):
    t.set(tough=True, tough_saves_owed=1)
    return post(t.hero, **{"die.tough": 3})
