from sheets.combat.encounters.actions import add_encounter
from sheets.models.encounters import SavedMonster
from tests.combat.encounters.fights import change, facing, prepared, row, started, under_way
from tests.routes.expectations import GM, OWNER, READERS, get, post, route

OWN = {"name": "Toll keeper", "ac": 13, "max_hp": 30, "a0-bonus": 4, "a0-damage": "1d6"}


def wight(t):
    under_way(t)
    return row(t, "Wight").id


route("encounters", GM, lambda t: get(e=under_way(t)))
route("new-encounter", GM, lambda t: post(name="Ambush"))
route("delete-encounter", GM, lambda t: post(under_way(t)))
route("start-encounter", GM, lambda t: post(prepared(t)))
route("end-encounter", GM, lambda t: post(under_way(t)))
route("monster-initiative", GM, lambda t: post(started(t), dice="app"))
route("join-encounter", GM, lambda t: post(prepared(t), t.hero))
route("monster-search", GM, lambda t: get(prepared(t)))
route("monster-results", GM, lambda t: get(prepared(t), q="ork"))
route("add-monsters", GM, lambda t: post(prepared(t), key="orc", count=3, minion_hp=4))
route("new-monster", GM, lambda t: get(prepared(t), like="orc", q="x"))
route("make-monster", GM, lambda t: post(prepared(t), **OWN))
route("monster", GM, lambda t: get(wight(t)))
route("edit-monster", GM, lambda t: post(wight(t), ac=18, **{"was.ac": 14}))
route("hurt-monster", GM, lambda t: post(wight(t), amount=9, source="attack", in_reach=1))
route("set-initiative", GM, lambda t: post(wight(t), initiative=3, **{"was.initiative": 20}))
route("leave-encounter", GM, lambda t: post(wight(t)))
route("overkill", READERS, lambda t: get())
route("overkill-chain", READERS, lambda t: get(hp=5, amount=18, in_reach=6, source="attack"))


@route("next-turn", GM)
def _(t):
    under_way(t)
    t.set(hp=0, life="dying")
    return post()


@route("party-round", GM)
def _(t):
    t.set(hp=0, life="dying")
    return post()


@route("join-initiative", OWNER)
def _(t):
    started(t)
    return post(t.hero, **{"die.initiative": 12})


@route("heal-monster", GM)
def _(t):
    monster_id = wight(t)
    change(t, "Wight", wounds=20)
    return post(monster_id, amount=9)


@route("forget-monster", GM)
def _(t):
    t.gm.do("make-monster", prepared(t), **OWN)
    return post(SavedMonster.objects.get(campaign_id=t.id).id)


@route("rename-encounter", GM)
def _(t):
    nameless = t.write(lambda scene: add_encounter(scene, ""))
    return post(nameless.id, name="Tomb", **{"was.name": ""})


route("end-encounter-form", GM, lambda t: get(under_way(t)))
route("party-xp-form", GM, lambda t: get())
route("give-xp", GM, lambda t: post(xp=300, sharers=t.hero))


def dragon(t, **fields):
    monster_id = facing(t, "adult-red-dragon")
    change(t, "Adult Red Dragon", **fields)
    return monster_id


_BREATHED = {"move:Fire Breath": 1}
route("recharge-move", GM, lambda t: post(dragon(t, spent=_BREATHED), **{"die.recharge.0": 5}))
route("refresh-monster", GM, lambda t: post(dragon(t, spent=_BREATHED)))
route(
    "legendary-resistance",
    GM,
    lambda t: post(dragon(t, wounds=28, landed={"spared": 14, "effects": []})),
)
