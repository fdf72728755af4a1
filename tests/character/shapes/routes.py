from rules import creation
from sheets.character.characters.actions import add_class
from tests.combat.encounters.fights import row, under_way
from tests.combat.running.casting import at, cast
from tests.routes.expectations import GM, OWNER, get, post, route


def become(t, name, level):
    """The fighter, with levels in another class too."""
    t.write(lambda scene: add_class(scene, t.sheet(), creation.class_level(name, level)))
    return t.hero


def wolf(t):
    t.owner.do("take-shape", become(t, "Druid", 4), beast="wolf")
    return t.hero


def spent_points(t):
    t.owner.do("make-slot", become(t, "Sorcerer", 6), level=2)
    return t.hero


route("shapes", OWNER, lambda t: get(become(t, "Druid", 2), q="wolf"))
route("take-shape", OWNER, lambda t: post(become(t, "Druid", 2), beast="wolf"))
route("leave-shape", OWNER, lambda t: post(wolf(t)))
route("companions", OWNER, lambda t: get(t.hero, q="owl"))
route("add-companion", OWNER, lambda t: post(t.hero, beast="owl"))
route("make-slot", OWNER, lambda t: post(become(t, "Sorcerer", 3), level=1))
route("burn-slot", OWNER, lambda t: post(spent_points(t), slot="1"))


def polymorphed(t):
    """The Wight of a fight under way, on whom the hero's Polymorph has landed."""
    under_way(t)
    wight = row(t, "Wight").id
    cast(t, "polymorph", **at(t, "polymorph", 20, Wight=1))
    return wight


route("monster-shapes", GM, lambda t: get(polymorphed(t), q="cat"))
route("turn-monster", GM, lambda t: post(polymorphed(t), beast="cat"))
