from tests.routes.expectations import OWNER, PARTY, READERS, get, post, route

route("party", PARTY, lambda t: get())
route("who-has", PARTY, lambda t: get(q="ring"))
route("readable-holders", READERS, lambda t: get())
route("holder", PARTY, lambda t: get(t.hero))
route("set-attendance", OWNER, lambda t: post(t.hero, attendance="absent"))
