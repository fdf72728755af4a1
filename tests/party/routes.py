from tests.routes.expectations import PARTY, get, route

route("party", PARTY, lambda t: get())
route("who-has", PARTY, lambda t: get(q="ring"))
route("holder", PARTY, lambda t: get(t.hero))
