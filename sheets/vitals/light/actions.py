from campaigns.scene import Scene
from rules import clock, flames
from rules.phrases import Phrase
from rules.things import Thing
from sheets.core.holdings import Holding, Party
from sheets.core.item_rows import write_things
from sheets.core.saving import save_things


def light(scene: Scene, party: Party, holding: Holding, thing: Thing) -> None:
    things, lit = flames.light(holding.things, thing)
    tell(scene, "light.lit", holding, lit)
    if not flames.seconds_in(thing):
        tell(scene, "light.filled", holding, lit)
    # Nobody is kept in the dark because the torch weighs more outside its bag.
    save_things(scene, party, {holding.id: things}, overrule=True)


def tell(scene: Scene, code: str, holding: Holding, thing: Thing) -> None:
    time = clock.span(flames.seconds_in(thing))
    said = Phrase(code, name=holding.label, item=thing.label, time=time)
    scene.say(said, holding.id, gm_only=holding.row.hidden)


def burn_down(scene: Scene, party: Party, seconds: int) -> None:
    """Lets this time pass for every flame, also on holders that are left behind or hidden."""
    trees = {}
    for holding in party.each(party.rows):
        if not flames.burning(holding.things):
            continue
        trees[holding.id], dead = flames.burn(holding.things, seconds)
        for thing in dead:
            tell(scene, "light.burnt_out", holding, thing)
        low = flames.dying_down(trees[holding.id])
        if low and not flames.dying_down(holding.things):
            tell(scene, "light.low", holding, low)
    if trees:
        write_things(party, trees)
