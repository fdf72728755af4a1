from rules.features import features_of
from tests.character.characters.routes import edit
from tests.routes.expectations import OWNER, READERS, get, post, route


def feature_id(table, name="Second Wind", holder_id=None):
    features = table.sheet(holder_id).character.features
    return next(each.id for each in features if each.name == name)


def counters(table, holder_id=None):
    """By name: what is left, and the maximum."""
    listed = features_of(table.sheet(holder_id).derived)
    return {each.feature.name: (each.left, each.maximum) for each in listed if each.maximum}


def lucky(table):
    table.owner.do("add-feature", table.hero, name="Lucky", maximum=3, notes="Reroll")
    return table.hero, feature_id(table, "Lucky")


route("feature", READERS, lambda t: get(*lucky(t)))
route("feature-form", OWNER, lambda t: get(*lucky(t)))
route("new-feature", OWNER, lambda t: get(t.hero))
route(
    "add-feature",
    OWNER,
    lambda t: post(t.hero, name="Lucky", maximum=3, restored_by="long", notes="Reroll"),
)
route(
    "edit-feature",
    OWNER,
    lambda t: post(t.hero, feature_id(t), **edit(maximum=("", 2), restored_by=("", "long"))),
)
route("remove-feature", OWNER, lambda t: post(t.hero, feature_id(t)))
route("use-feature", OWNER, lambda t: post(*lucky(t), count=1))


@route("apply-review", OWNER)
def _(t):
    t.owner.do("add-feature", t.hero, name="Tough")
    t.set(reviewed=False)
    return post(t.hero, keep="max_hp")


@route("put-back-feature", OWNER)
def _(t):
    t.owner.do("remove-feature", t.hero, feature_id(t))
    return post(t.hero, feature_id(t))


@route("regain-feature", OWNER)
def _(t):
    ids = lucky(t)
    t.owner.do("use-feature", *ids)
    return post(*ids, count=1)


def with_class(table, name, level):
    table.owner.do("add-class", table.hero, name=name, level=level)


def with_own_maximum(table, name, maximum):
    """So that the counter outlasts the markup that is put into the name of its class."""
    table.owner.do(
        "edit-feature", table.hero, feature_id(table, name), **edit(maximum=("", maximum))
    )


@route("lay-on-hands", OWNER)
def _(t):
    with_class(t, "Paladin", 2)
    with_own_maximum(t, "Lay on Hands", 10)
    t.set(t.friend, hp=10)
    return post(t.hero, patient=t.friend, points=4)


@route("arcane-recovery", OWNER)
def _(t):
    with_class(t, "Wizard", 3)
    with_own_maximum(t, "Arcane Recovery", 1)
    t.set(slots_used={"1": 2})
    return post(t.hero, **{"slots.1": 1})
