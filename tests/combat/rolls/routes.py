from tests.routes.expectations import OWNER, PLAYERS, get, post, route
from tests.vitals.health.states import make_caster

A_ROLL = "a roll changes nothing"


def casting(t):
    make_caster(t)
    return t.sheet().character.classes[0].id


def defending(t):
    opponent = {"bonus": 5, "edge": "normal", "crit_from": 19}
    return post(t.hero, **opponent, **{"die.defense": 2, "die.mega": 1})


route("defense-form", OWNER, lambda t: get(t.hero))
route("defend", OWNER, defending, lasting=A_ROLL)
route("saving-attack-form", OWNER, lambda t: get(t.hero, caster=casting(t)))
route(
    "saving-attack",
    OWNER,
    lambda t: post(t.hero, caster=casting(t), bonus=2, dice="app"),
    lasting=A_ROLL,
)
route("critical-form", OWNER, lambda t: get(t.hero, mega="yes"))
route("take-critical", OWNER, lambda t: post(t.hero, damage="2d6+3", mega="no", dice="app"))
route("dice-box", PLAYERS, lambda t: get())
route(
    "free-roll",
    PLAYERS,
    lambda t: post(roll="d20+3", quick="", holder="", edge="advantage", dice="app"),
    lasting=A_ROLL,
)
