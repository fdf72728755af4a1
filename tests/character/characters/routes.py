from tests.routes.expectations import OWNER, PLAYERS, READERS, get, post, route

NEW = {
    "name": "Tim",
    "species": "Minotaur",
    "size": "large",
    "class_1": "Cleric",
    "level_1": 5,
    "max_hp": 43,
    **{f"score_{ability}": 10 for ability in ("dex", "int", "wis", "cha")},
    "score_str": 12,
    "score_con": 16,
}


def edit(**changes):
    """The fields of a `data-edit` form, from `name=(was, now)`."""
    return {
        key: value
        for name, (was, now) in changes.items()
        for key, value in ((f"was.{name}", was), (name, now))
    }


def class_id(table, index=0):
    return table.sheet().character.classes[index].id


route("basics-form", READERS, lambda t: get(t.hero))
route("sheet", READERS, lambda t: get(t.hero))
route("explain", READERS, lambda t: get(t.hero, "limit,used,speed,hp,ac,penalty"))
route("new-character", PLAYERS, lambda t: get())
route("starting-scores", PLAYERS, lambda t: get(method="dice", species="Elf", class_1="Bard"))
route("create-character", PLAYERS, lambda t: post(**NEW))
route("edit-character", OWNER, lambda t: post(t.hero, **edit(score_con=(14, 8), speed=(30, 25))))
route("delete-character", OWNER, lambda t: post(t.hero))
route("sheet-link", OWNER, lambda t: get(t.hero))
route("make-sheet-link", OWNER, lambda t: post(t.hero), lasting="a change of access")
route("add-class", OWNER, lambda t: post(t.hero, name="Warlock", level=2))
route("edit-class", OWNER, lambda t: post(t.hero, class_id(t), **edit(level=(5, 3))))


@route("remove-class", OWNER)
def _(t):
    t.owner.do("add-class", t.hero, name="Warlock")
    return post(t.hero, class_id(t, 1))
