"""What the demo has besides its characters."""

from django.utils.translation import gettext as _

from campaigns.scene import Scene
from rules import carriers, flames, monsters
from rules.catalogue import make
from rules.character import Ability, CustomAttack
from rules.sizes import Size
from rules.things import Thing
from sheets.combat.encounters.actions import add_encounter, add_monsters
from sheets.core.loader import load_party
from sheets.core.saving import add_holder, add_traits, save_things
from sheets.models import AttackRow, HolderKind
from sheets.table.demo.spells import teach_spells
from sheets.things.inventory.secrets import covered
from sheets.things.stores.actions import add_carrier
from sheets.vitals.light.actions import light


def furnish(scene: Scene) -> None:
    for sheet in load_party(scene.campaign).sheets(scene):
        if sheet.character.species == "Minotaur":
            horns = CustomAttack(_("Horns"), "1d6", "piercing", Ability.STR)
            add_traits(sheet.row, AttackRow, [horns])
    _prepare_a_fight(scene)
    _hide_a_hoard(scene)
    teach_spells(scene)
    _load_a_mule(scene)
    _light_a_torch(scene)


def _prepare_a_fight(scene: Scene) -> None:
    encounter = add_encounter(scene, "The drowned toll house", "Das versunkene Zollhaus")
    known = monsters.catalogue()
    add_monsters(encounter, known["wight"])
    add_monsters(encounter, known["zombie"], 6, minion_hp=5)
    add_monsters(encounter, known["ghoul"], unseen=True)


def _hide_a_hoard(scene: Scene) -> None:
    names = {"name": "Smugglers' cave", "name_de": "Schmugglerhöhle"}
    hoard = add_holder(scene, HolderKind.HOARD, hidden=True, **names)
    things = (
        make("chain-mail", Size.LARGE),
        make("potion-of-healing"),
        make("potion-of-heroism"),
        covered(scene, make("berserker-axe:battleaxe"), note=_("Cursed! The wight wants it back.")),
        Thing("Silver idol", "Silbergötze", bulk=200, cost_cp=25_000),
        Thing("Block of salt", "Salzblock", quantity=4, bulk=300, cost_cp=150),
        make("gp", quantity=212),
        make("cp", quantity=1688),
    )
    save_things(scene, load_party(scene.campaign), {hoard.id: things})


def _load_a_mule(scene: Scene) -> None:
    mule = add_carrier(scene, next(each for each in carriers.carriers() if each.key == "mule"))
    load = {"saddle-pack": 1, "rations": 15, "waterskin": 4, "tent-two-person": 1}
    things = tuple(make(key, quantity=count) for key, count in load.items())
    save_things(scene, load_party(scene.campaign), {mule.id: things})


def _light_a_torch(scene: Scene) -> None:
    party = load_party(scene.campaign)
    for sheet in party.sheets(scene):
        if sheet.row.name == "Orrak":
            for torch in flames.to_light(sheet.things)[:1]:
                light(scene, party, sheet, torch)
