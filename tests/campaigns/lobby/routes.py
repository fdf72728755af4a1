from tests.routes.expectations import ANYONE, MEMBERS, PLAYERS, get, post, route

route("healthz", ANYONE, lambda t: get(), outside=True)
route("home", ANYONE, lambda t: get(), outside=True)
route("about", ANYONE, lambda t: get(), outside=True)
route("language", ANYONE, lambda t: post(language="de", next="/"), outside=True)
route("create-campaign", ANYONE, lambda t: post(name="New"), outside=True)
route("demo", ANYONE, lambda t: post(), outside=True)
route("link", ANYONE, lambda t: get(t.sheet_link.secret), outside=True)
route("paste-link", ANYONE, lambda t: post(link=t.sheet_link.path), outside=True)
route("campaign", MEMBERS, lambda t: get())
route("invitation", PLAYERS | {"invitee"}, lambda t: get())
route("join", PLAYERS | {"invitee"}, lambda t: post(name="Nia"))
route("links", PLAYERS, lambda t: get())
