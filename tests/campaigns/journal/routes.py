from tests.routes.expectations import OWNER, post, route

route("undo", OWNER, lambda t: post(revision=t.owner.do("damage", t.hero, amount=3).revision))
