"""A character in a beast's form, as `derive` needs it. `shapes` says how one is taken."""

from dataclasses import dataclass, replace

from rules.beasts import Beast, all_beasts
from rules.character import Character
from rules.effects.model import Running

WILD_SHAPE = "feature:wild-shape"
POLYMORPH = "spell:polymorph"


@dataclass(frozen=True)
class BeastShape:
    beast: Beast
    running: Running
    max_hp: int
    hp: int


def shaping(character: Character) -> tuple[Running, Beast] | None:
    """The effect that gives them a form, until its HP are used up."""
    for each in character.running:
        beast = all_beasts().get(each.effect.form) if each.effect.form else None
        if beast and character.vitals.form_wounds < beast.monster.max_hp:
            return each, beast
    return None


def unshaped(character: Character) -> Character:
    others = tuple(each for each in character.running if not each.effect.form)
    return (
        character if len(others) == len(character.running) else replace(character, running=others)
    )


def body_of(character: Character, running: Running, carried: int) -> Character:
    """Gear has melded. Polymorph takes the features too."""
    own = unshaped(character)
    body = replace(
        own,
        running=(*own.running, running),
        things=(),
        burden=max(0, carried - running.effect.melded),
        natural_armor=0,
        powerful_build=False,
    )
    if running.effect.key != POLYMORPH:
        return body
    plain = Character(body.name, body.scores, (), body.base_hp, body.vitals, size=body.size)
    plain = replace(plain, lighting=body.lighting)
    return replace(plain, running=body.running, burden=body.burden, conditions=body.conditions)
