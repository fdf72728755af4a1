from tests.combat.encounters.fights import under_way
from tests.combat.targets.aiming import counts, learned, punch
from tests.routes.expectations import OWNER, get, post, route


@route("choose-target", OWNER)
def _(t):
    under_way(t)
    return get(t.hero, **{"with": learned(t, "fireball")})


@route("attack-target", OWNER)
def _(t):
    under_way(t)
    return post(t.hero, **punch(t, "Zombie", 15), **counts(t, Zombie=3))


@route("cast-at-targets", OWNER)
def _(t):
    under_way(t)
    spell = {"means": learned(t, "fireball"), "slot": "free", "dice": "app"}
    return post(t.hero, **spell, **counts(t, Wight=1, Zombie=2))


@route("saving-attack-at-targets", OWNER)
def _(t):
    under_way(t)
    breath = {"dc": 13, "save": "dex", "damage": "3d6", "half": "on", "dice": "app"}
    return post(t.hero, **breath, **counts(t, Wight=1, Zombie=2))
