from tests.character.characters.routes import edit
from tests.routes.expectations import OWNER, get, post, route

BOON = {"target": "str", "effect": "at_least", "amount": 19}


def standing(table):
    table.owner.do("add-adjustment", table.hero, name="Potion", **BOON)
    return table.hero, table.sheet().character.adjustments[0].id


def ring(table):
    return table.hero, table.item("signet-ring")


route("new-adjustment", OWNER, lambda t: get(t.hero))
route("add-adjustment", OWNER, lambda t: post(t.hero, name="Potion", **BOON))
route("resize", OWNER, lambda t: post(t.hero, steps=1))
route("adjustment", OWNER, lambda t: get(*standing(t)))
route("edit-adjustment", OWNER, lambda t: post(*standing(t), **edit(amount=(19, 21))))
route("switch-adjustment", OWNER, lambda t: post(*standing(t), on="false"))
route("remove-adjustment", OWNER, lambda t: post(*standing(t)))
route("item-magic", OWNER, lambda t: get(*ring(t)))
route("edit-item-magic", OWNER, lambda t: post(*ring(t), **edit(needs_attunement=("", "on"))))
route("add-boon", OWNER, lambda t: post(*ring(t), **BOON))


@route("remove-boon", OWNER)
def _(t):
    t.owner.do("add-boon", *ring(t), **BOON)
    return post(*ring(t), **BOON)


@route("attune", OWNER)
def _(t):
    t.owner.do("edit-item-magic", *ring(t), **edit(needs_attunement=("", "on")))
    return post(*ring(t), on="true")
