from tests.character.characters.routes import edit
from tests.routes.expectations import OWNER, READERS, get, post, route

route(
    "roll-check",
    OWNER,
    lambda t: post(t.hero, what="skill.stealth", dice="app"),
    lasting="a roll changes nothing",
)
route("inspiration", OWNER, lambda t: post(t.hero, on="true"))
route("checks", READERS, lambda t: get(t.hero))
route("skills-form", OWNER, lambda t: get(t.hero))
route("edit-skills", OWNER, lambda t: post(t.hero, **edit(stealth=("none", "expert"))))
route("proficiencies-form", OWNER, lambda t: get(t.hero))
route(
    "edit-proficiencies",
    OWNER,
    lambda t: post(
        t.hero,
        **edit(
            natural_armor=(0, 13),
            resistances=("", "fire"),
            unarmored_ability=("", "wis"),
            languages=("", "Common"),
        ),
    ),
)
