from tests.combat.spells.casters import concentrating, train, wizard_with
from tests.routes.expectations import OWNER, READERS, get, post, route

route("search-spells", OWNER, lambda t: get(t.hero, q="fire", class_name="Wizard", level=3))
route("new-spell", OWNER, lambda t: get(t.hero, q="Glow"))
route("learn-spell", OWNER, lambda t: post(t.hero, key="fireball", class_name="Wizard"))
route("make-up-spell", OWNER, lambda t: post(t.hero, name="Glow", level=0, dice="1d4", range="x"))
route("all-spells", READERS, lambda t: get(t.hero))
route("spell", READERS, lambda t: get(t.hero, wizard_with(t, "cure-wounds", notes="Mine")))
route("spell-form", OWNER, lambda t: get(t.hero, wizard_with(t, "web", notes="Sticky")))
route("prepare-spell", OWNER, lambda t: post(t.hero, wizard_with(t, "web"), prepared=""))
route("forget-spell", OWNER, lambda t: post(t.hero, wizard_with(t, "web")))


@route("edit-spell", OWNER)
def _(t):
    shown = {"was.notes": "", "was.dice": ""}
    return post(t.hero, wizard_with(t, "web"), notes="Sticky", dice="2d4", **shown)


@route("cast-spell", OWNER)
def _(t):
    return post(t.hero, wizard_with(t, "web"), slot=3, roll="on", targets=2, dice="app")


@route("roll-spell", OWNER)
def _(t):
    t.set(hp=1)
    return post(t.hero, wizard_with(t, "cure-wounds"), slot=2, patient=t.hero, dice="app")


@route("mark-slot", OWNER)
def _(t):
    train(t, warlock=5)
    return post(t.hero, slot="pact", regain="")


@route("end-concentration", OWNER)
def _(t):
    concentrating(t)
    return post(t.hero)


@route("concentration-save", OWNER)
def _(t):
    concentrating(t)
    t.owner.do("damage", t.hero, amount=5, type="fire")
    return post(t.hero, **{"die.concentration": 2})
