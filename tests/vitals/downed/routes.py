from tests.routes.expectations import GM, OWNER, PARTY, get, post, route
from tests.vitals.health.states import death_saves, down


def while_(state, **data):
    def prepare(t):
        t.set(**state)
        return post(t.hero, **data)

    return prepare


STABLE = {"hp": 0, "life": "stable"}

route("down-round", OWNER, while_(down(1)))
route("wake", OWNER, while_(STABLE))
route("waking-hours", OWNER, while_(STABLE, **{"die.hours": 3}))
route("revive", GM, while_({"hp": 0, "life": "dead"}))


@route("determine", OWNER)
def _(t):
    t.set(**down(2))
    return post(t.hero, **death_saves(t.hero, 1, 5))


@route("graveyard", PARTY)
def _(t):
    t.owner.do("damage", t.hero, amount=500)
    return get()
