from tests.routes.expectations import PARTY, READERS, get, route

route("print-party", PARTY, lambda t: get())
route("print-sheet", READERS, lambda t: get(t.hero))
