"""Six characters with long names and their classes' whole starting gear, a mule and some loot."""

from campaigns import journal
from campaigns.lobby.actions import admit, found_campaign
from rules import beginnings, carriers, creation
from rules.character import Ability
from sheets.character.characters.actions import create_character
from sheets.character.choices.actions import take_equipment
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.table.demo.cast import thing
from sheets.things.stores.actions import add_carrier

CLASSES = {
    "Korga Eisenfaust": "Barbarian",
    "Pip": "Rogue",
    "Seraphine von Hohenfels": "Paladin",
    "Bruder Brom": "Cleric",
    "Ilvy Morgentau": "Druid",
    "Solveig Nachtschatten": "Warlock",
}


def _outfit(scene, name):
    levels = [creation.class_level(CLASSES[name], 5)]
    hero = creation.new_character(name, "Mensch", levels, dict.fromkeys(Ability, 14), 40)
    made = create_character(scene, hero, admit(scene, name).player_id)
    party = load_party(scene.campaign)
    usual = [line[0] for line in beginnings.equipment_for(hero)]
    take_equipment(scene, party, party[made.id], usual, wear=True)
    party = load_party(scene.campaign)
    money = (thing("gp", 23), thing("sp", 14), thing("cp", 9))
    save_things(scene, party, {made.id: (*party[made.id].things, *money)}, overrule=True)


def _furnish(scene):
    for name in CLASSES:
        _outfit(scene, name)
    mule = add_carrier(scene, next(each for each in carriers.carriers() if each.key == "mule"))
    load = (thing("saddle-pack"), thing("rations", 10), thing("waterskin", 2), thing("torch", 4))
    party = load_party(scene.campaign)
    loot = (thing("gp", 120), thing("potion-of-healing", 2), thing("lantern-hooded"))
    save_things(scene, party, {mule.id: load, party.pile.id: loot})


def found():
    """The GM's link."""
    gm = found_campaign("Die Erben von Hohenfels")
    journal.write(gm.campaign_id, "test", _furnish)
    return gm
