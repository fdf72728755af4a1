from tests.routes.expectations import GM, OWNER, get, post, route


def resting(t, **data):
    t.set(hp=10, exhaustion=2)
    t.owner.do("start-rest", t.hero, kind="long")
    return post(t.hero, **data)


route("start-rest", OWNER, lambda t: post(t.hero, kind="short"))
route("rest-heal", OWNER, lambda t: resting(t, sides=10, **{"die.hit-die": 6}))
route("rest-recover", OWNER, lambda t: resting(t, sides=10, **{"die.recovery": 15}))
route("finish-rest", OWNER, lambda t: resting(t, d10=0))
route("break-off-rest", OWNER, resting)
route("call-rest-form", GM, lambda t: get())
route("call-rest", GM, lambda t: post(kind="long"))
route("end-rest-call", GM, lambda t: t.gm.do("call-rest", kind="short") and post())
