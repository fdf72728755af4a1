from tests.routes.expectations import OWNER, get, post, route

route("conditions", OWNER, lambda t: get(t.hero))
route("switch-condition", OWNER, lambda t: post(t.hero, condition="grappled", on="true"))
