from rules.character import CustomAttack
from rules.things import Thing
from sheets.core.saving import add_traits
from sheets.models import AttackRow
from sheets.table.demo.cast import thing
from tests.routes.expectations import OWNER, READERS, get, post, route

BITE = {"name": "Bite", "damage": "1d6", "damage_type": "piercing", "ability": "str", "bonus": 1}


def own_attack(t):
    t.write(lambda scene: add_traits(t.sheet().row, AttackRow, [CustomAttack("Bite", "1d6")]))
    return t.sheet().character.attacks[0].id


def in_hand(t, key, **changes):
    t.give(t.hero, thing(key, worn=True, **changes))
    return next(each.id for each in t.things(key) if each.worn)


def made_up(t):
    t.give(t.hero, Thing("Bone", bulk=100))
    return t.item("")


route("attack-details", READERS, lambda t: get(t.hero, own_attack(t)))
route("new-attack", OWNER, lambda t: get(t.hero))
route("add-attack", OWNER, lambda t: post(t.hero, **BITE))
route("attack-form", OWNER, lambda t: get(t.hero, own_attack(t)))
route("remove-attack", OWNER, lambda t: post(t.hero, own_attack(t)))
route("weapon-form", OWNER, lambda t: get(t.hero, t.item("longsword")))
route("armor-form", OWNER, lambda t: get(t.hero, in_hand(t, "shield")))
route("edit-armor", OWNER, lambda t: post(t.hero, made_up(t), kind="medium", ac=14, max_dex=2))


@route("attack", OWNER)
def _(t):
    t.give(t.hero, thing("arrow"))
    dice = {"die.attack": 12, "sum.attack.damage": 4, "die.resource": 1}
    return post(t.hero, attack=in_hand(t, "longbow"), **dice)


@route("attack-damage", OWNER, lasting="a roll changes nothing")
def _(t):
    return post(t.hero, attack=in_hand(t, "mace"), critical="on", dice="app")


@route("edit-attack", OWNER)
def _(t):
    return post(t.hero, own_attack(t), damage="2d6", **{"was.damage": "1d6"})


@route("edit-weapon", OWNER)
def _(t):
    shown = {"was.bonus": 0, "was.extra_damage": ""}
    return post(t.hero, t.item("longsword"), bonus=1, extra_damage="2d6", **shown)
