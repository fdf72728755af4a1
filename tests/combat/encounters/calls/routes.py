from tests.combat.encounters.fights import attacked, facing, move_id, row, under_way
from tests.routes.expectations import GM, OWNER, get, post, route


def hit(t, **fields):
    call_id = attacked(t, **fields)
    t.owner.do("answer-call", call_id, **{"die.call": 5})
    return call_id


route("call-save", GM, lambda t: post(only="all", test="dex", dc=13, damage="4d6", type="fire"))
route("call-check", GM, lambda t: post(targets=t.hero, test="stealth", dc=12, name="Sneaking"))
route("answer-call", OWNER, lambda t: post(attacked(t), **{"die.call": 5}))
route("roll-call-damage", GM, lambda t: post(hit(t, damage_dice="real"), **{"die.damage.0": 4}))
route("accept-call", OWNER, lambda t: post(hit(t)))
route("dismiss-call", OWNER, lambda t: post(hit(t)))
route("clear-call", GM, lambda t: post(attacked(t)))


@route("new-call", GM)
def _(t):
    under_way(t)
    return get(monster=row(t, "Wight").id, attack=0, kind="defense")


@route("call-defense", GM)
def _(t):
    under_way(t)
    attack = {"monster": row(t, "Wight").id, "attack": 0, "bonus": 4, "damage": "1d6+2"}
    return post(only=t.hero, edge="advantage", **attack)


route("move-form", GM, lambda t: get(facing(t, "mage"), move="fireball"))


@route("use-move", GM)
def _(t):
    return post(facing(t, "troll"), move=move_id("troll", "Multiattack"), only=t.hero)


@route("clear-finished-calls", GM)
def _(t):
    t.owner.do("accept-call", hit(t))
    return post()
