from tests.routes.expectations import OWNER, READERS, get, post, route

route("more-options", READERS, lambda t: get(t.hero))
route("arrange-turn", OWNER, lambda t: get(t.hero))
route("mark-option", OWNER, lambda t: post(t.hero, key="action:dodge", mark="pinned"))
