from campaigns.seat import Scene
from rules import carriers
from rules.catalogue import make
from sheets.loader import load_party
from sheets.saving import save_things
from sheets.stores.actions import add_carrier


def after_demo(scene: Scene) -> None:
    mule = add_carrier(scene, next(each for each in carriers.carriers() if each.key == "mule"))
    load = {"saddle-pack": 1, "rations": 15, "waterskin": 4, "tent-two-person": 1}
    things = tuple(make(key, quantity=count) for key, count in load.items())
    save_things(scene, load_party(scene.campaign), {mule.id: things})
