from tests.routes.expectations import GM, PARTY, READERS, get, post, route

route("history", PARTY, lambda t: get(about=t.hero, by="gm", kind="other", start=9))
route("sheet-history", READERS, lambda t: get(t.hero, kind="", start=9))
route("news", READERS, lambda t: get(after=0))
route("next-evening-form", GM, lambda t: get())
route("plan-evening", GM, lambda t: post(date="2999-01-01", time="19:30", place="The cellar"))


@route("calendar", READERS)
def _(t):
    t.gm.do("plan-evening", date="2999-01-01")
    return get()
