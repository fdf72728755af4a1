from rules.character import Feature
from rules.effects.model import Effect, Trigger
from rules.forcing import forces_of
from sheets.core.saving import add_traits
from sheets.models import FeatureRow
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


def _breathing(t):
    """The id of a breath that the hero now has."""
    breath = Effect(trigger=Trigger.STARTED, most="9", save="dex", damage="2d6")
    feature = Feature("Breath", effects=(breath,))
    t.write(lambda scene: add_traits(t.sheet().row, FeatureRow, [feature]))
    under_way(t)
    return forces_of(t.sheet().derived)[0].id


@route("force-form", OWNER)
def _(t):
    return get(t.hero, **{"with": _breathing(t)})


@route("force-save", OWNER)
def _(t):
    return post(t.hero, means=_breathing(t), dice="app", **counts(t, Wight=1, Zombie=2))
