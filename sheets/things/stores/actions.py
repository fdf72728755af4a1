from typing import Any

from campaigns.scene import Scene
from rules import stacks
from rules.carriers import Carrier
from rules.phrases import Phrase
from rules.sizes import Size
from rules.things import walk
from sheets.core.holdings import Holding, Party
from sheets.core.saving import add_holder, delete_holder, save_things
from sheets.models import Holder, HolderKind
from sheets.things.inventory.actions import counted

# What a holder that is not in the catalogue starts as, until its page says more.
BLANKS: dict[str, tuple[HolderKind, dict[str, Any]]] = {
    "stash": (HolderKind.STASH, {}),
    "familiar": (HolderKind.ANIMAL, {"size": Size.TINY.value, "speed": 30}),
    "animal": (HolderKind.ANIMAL, {"size": Size.MEDIUM.value, "speed": 30}),
    "vehicle": (HolderKind.VEHICLE, {"fixed_slots": 20}),
}


def add_carrier(scene: Scene, carrier: Carrier, name: str = "") -> Holder:
    names = {"name": name} if name else {"name": carrier.name, "name_de": carrier.name_de}
    if carrier.size is None:
        return add_holder(scene, HolderKind.VEHICLE, fixed_slots=carrier.slots, **names)
    return add_holder(
        scene,
        HolderKind.ANIMAL,
        size=carrier.size.value,
        str_mod=carrier.str_mod,
        con_mod=carrier.con_mod,
        powerful_build=carrier.powerful_build,
        speed=carrier.speed,
        **names,
    )


def leaves_its_load(holding: Holding) -> bool:
    """Whether deleting it puts its things on the pile. Loot and far-off things go with it."""
    return holding.row.kind != HolderKind.HOARD and not holding.row.left_at


def delete(scene: Scene, party: Party, holding: Holding) -> None:
    scene.say(Phrase("stores.deleted", name=holding.label), holding.id)
    if holding.things and leaves_its_load(holding):
        things = stacks.all_added(party.pile.things, holding.things)
        scene.say(Phrase("stores.unloaded"), party.pile.id)
        save_things(scene, party, {party.pile.id: things, holding.id: ()})
    elif holding.things:
        lost = [counted(thing) for thing in walk(holding.things)]
        scene.say(Phrase("item.with_contents", contents=lost), holding.id)
    delete_holder(holding.row)
