from campaigns.seat import Scene
from rules.catalogue import make
from rules.sizes import Size
from rules.things import Thing
from sheets.loader import load_party
from sheets.models import HolderKind
from sheets.saving import add_holder, save_things


def after_demo(scene: Scene) -> None:
    names = {"name": "Smugglers' cave", "name_de": "Schmugglerhöhle"}
    hoard = add_holder(scene, HolderKind.HOARD, hidden=True, **names)
    things = (
        make("chain-mail", Size.LARGE),
        make("potion-of-healing"),
        Thing("Silver idol", "Silbergötze", bulk=200, cost_cp=25_000),
        Thing("Block of salt", "Salzblock", quantity=4, bulk=300, cost_cp=150),
        make("gp", quantity=212),
        make("cp", quantity=1688),
    )
    save_things(scene, load_party(scene.campaign), {hoard.id: things})
