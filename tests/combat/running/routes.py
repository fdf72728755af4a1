from rules.character import Feature
from rules.effects.reading import effects_from
from sheets.core.saving import add_traits
from sheets.models import FeatureRow
from tests.combat.encounters.fights import row, under_way
from tests.combat.running.casting import cast, effect_id
from tests.routes.expectations import GM, OWNER, PARTY, READERS, get, post, route

_HEX = {"condition": "poisoned", "name": "Hex", "note": "Itches", "source": "A hag", "lasts": 2}


def _rallying(t):
    """The key of the effect of a feature of the hero's own."""
    bonus = {"targets": "attack", "mode": "add", "value": "1"}
    rally = {"key": "rally", "trigger": "started", "cost": "own", "reach": "companions"}
    own = Feature("Rally", maximum=2, effects=effects_from([{**rally, "changes": [bonus]}]))
    t.write(lambda scene: add_traits(t.sheet().row, FeatureRow, [own]))
    return "rally"


@route("running-effects", READERS)
def _(t):
    cast(t, "bless", t.hero, t.friend)
    t.owner.do("impose-condition", t.hero, **_HEX)
    return get(t.hero, only="")


@route("start-effect-form", OWNER)
def _(t):
    return get(t.hero, key=_rallying(t))


@route("start-effect", OWNER)
def _(t):
    return post(t.hero, key=_rallying(t), on=t.friend, slot="")


@route("end-effect", OWNER)
def _(t):
    cast(t, "aid", t.hero, t.friend)
    return post(effect_id(t), only="")


route("impose-condition", OWNER, lambda t: post(t.hero, unit=60, **_HEX))


@route("monster-effects", PARTY)
def _(t):
    under_way(t)
    t.gm.do("impose-on-monster", row(t, "Wight").id, **_HEX)
    return get(row(t, "Wight").id)


@route("impose-on-monster", GM)
def _(t):
    under_way(t)
    return post(row(t, "Wight").id, unit=6, **_HEX)


@route("preserve-life", OWNER)
def _(t):
    # Under a name of its own, so that it outlasts the markup that is put into every name.
    effects = effects_from([{"key": "feature:preserve-life", "trigger": "started", "cost": "own"}])
    own = Feature("Mercy", maximum=1, effects=effects)
    t.write(lambda scene: add_traits(t.sheet().row, FeatureRow, [own]))
    t.set(t.friend, hp=5)
    return post(t.hero, **{f"hp.{t.friend}": 4})
