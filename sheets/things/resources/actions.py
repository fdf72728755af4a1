from dataclasses import replace

from campaigns.dice import Ask
from campaigns.scene import Scene
from rules import resource_dice, stacks
from rules.phrases import Phrase, Refusal
from rules.things import Thing
from sheets.core.holdings import Holding, Party
from sheets.core.saving import save_things


def require_usable(thing: Thing) -> None:
    """An action that rolls other dice before `use_die` calls this first."""
    if not thing.die:
        raise Refusal("resources.no_die", item=thing.label)
    resource_dice.shrink(thing.die)


def use_die(scene: Scene, party: Party, holding: Holding, thing: Thing) -> Party:
    """One use. It asks for the die `resource`, unless this is the last use."""
    require_usable(thing)
    sides = resource_dice.sides(thing.die)
    if not sides:
        return shrink_die(scene, party, holding, thing)
    hint = Phrase("resources.shrinks_on")
    (face,) = scene.dice.faces(Ask("resource", thing.label, (sides,), thing.die, (hint,)))
    die = resource_dice.use(thing.die, face)
    if die != thing.die:
        return shrink_die(scene, party, holding, thing)
    said = Phrase("resources.holds", name=holding.label, item=thing.label, die=die, face=face)
    scene.say(said, holding.id)
    return party


def shrink_die(scene: Scene, party: Party, holding: Holding, thing: Thing) -> Party:
    """After a 1 or 2, or the last use."""
    require_usable(thing)
    die = resource_dice.shrink(thing.die)
    whose = {"name": holding.label, "item": thing.label}
    if die == resource_dice.EMPTY:
        said = Phrase("resources.used_up", **whose)
    elif die == resource_dice.LAST:
        said = Phrase("resources.one_left", **whose)
    else:
        said = Phrase("resources.shrinks", **whose, before=thing.die, after=die)
    scene.say(said, holding.id)
    things = stacks.replaced(holding.things, thing, replace(thing, die=die))
    return save_things(scene, party, {holding.id: things}, overrule=True)
