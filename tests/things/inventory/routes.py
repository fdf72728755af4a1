from sheets.table.demo.cast import thing
from tests.character.characters.routes import edit
from tests.routes.expectations import OWNER, PARTY, READERS, get, post, route

route("store", PARTY, lambda t: get(t.pile))
route("search-items", OWNER, lambda t: get(t.hero, q="2 seil"))
route("new-item", OWNER, lambda t: get(t.hero, q="Idol"))
route("item", READERS, lambda t: get(t.hero, t.item("backpack")))
route("item-form", OWNER, lambda t: get(t.hero, t.item("torch")))
route("add-item", OWNER, lambda t: post(t.hero, key="scholars-pack", count=1))
route("make-up-item", OWNER, lambda t: post(t.hero, name="Idol", bulk="0,2", cost_cp=5, quantity=2))
route("edit-item", OWNER, lambda t: post(t.hero, t.item("torch"), **edit(bulk=("1", "0.5"))))
route("move-item", OWNER, lambda t: post(t.hero, t.item("backpack"), to=t.friend, count=1))
route("wear-item", OWNER, lambda t: post(t.hero, t.item("longsword")))
route("split-item", OWNER, lambda t: post(t.hero, t.item("torch"), count=1))
route("remove-item", OWNER, lambda t: post(t.hero, t.item("backpack")))

route("supplies", OWNER, lambda t: get(t.hero))
route("purse", OWNER, lambda t: get(t.hero))
route("eat", OWNER, lambda t: post(t.hero))
route("drink", OWNER, lambda t: post(t.hero))
route("refill-box", OWNER, lambda t: post(t.hero))
route("receive-coins", OWNER, lambda t: post(t.hero, gp=5, cp=200))
route("spend-coins", OWNER, lambda t: post(t.hero, cp=2))


@route("take-off-item", OWNER)
def _(t):
    t.owner.do("wear-item", t.hero, t.item("longsword"))
    return post(t.hero, t.item("longsword"))


@route("use-item", OWNER)
def _(t):
    t.give(t.hero, thing("healers-kit"))
    return post(t.hero, t.things("healers-kit", t.hero)[0].id)


def thirsty(t):
    t.set(water=1)
    t.give(t.hero, thing("waterskin", 2))
    return post(t.hero)


route("refill-skin", OWNER, thirsty)
route("fill-skins", OWNER, thirsty)
