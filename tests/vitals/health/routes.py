from tests.routes.expectations import OWNER, PLAYERS, get, post, route
from tests.vitals.health.states import down, make_healer

route("damage", OWNER, lambda t: post(t.hero, amount=50, type="weapon", twist=""))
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


def helping(t, **state):
    """The hero, a cleric with a kit and potions, helps the friend."""
    make_healer(t)
    t.set(t.friend, **state)
    return {"healer": t.hero}


route("aid", PLAYERS, lambda t: get(t.friend, **helping(t, **down(2), exhaustion=1)))
route("aid-heal", OWNER, lambda t: post(t.friend, **helping(t, hp=5), healing="7", slot=1))
route("aid-examine", OWNER, lambda t: post(t.friend, **helping(t, **down(2)), dice="app"))
route(
    "aid-treat", OWNER, lambda t: post(t.friend, **helping(t, **down(2)), ability="dex", dice="app")
)
route(
    "lesser-restoration",
    OWNER,
    lambda t: post(t.friend, **helping(t, exhaustion=2), slot=2, **{"die.recovery": 15}),
)
route("greater-restoration", OWNER, lambda t: post(t.friend, **helping(t, exhaustion=2), slot=""))


@route("aid-potion", OWNER)
def _(t):
    helping(t, hp=5)
    return post(t.friend, holder=t.hero, item=t.item("potion-of-healing"), **{"sum.healing": 5})
