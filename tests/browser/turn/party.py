"""Run inside the server: each class at level 9, with more than a phone can show, in a fight."""

import json
from dataclasses import replace

from campaigns import journal
from campaigns.lobby.actions import admit, found_campaign
from campaigns.web.routes import to
from rules import creation, spells
from rules.character import Ability, Feature
from rules.monsters import catalogue
from rules.spells import KnownSpell
from sheets.character.characters.actions import create_character
from sheets.combat.encounters.actions import add_encounter, add_monsters
from sheets.combat.spells.actions import learn
from sheets.models import Holder
from sheets.models.encounters import Combatant
from sheets.table.demo.cast import thing

# The species, subclass, best ability, weapon, highest spell and options of each.
HEROES = {
    "Barbarian": ("Half-Orc", "Path of the Berserker", "str", "greataxe", None, ""),
    "Bard": ("Half-Elf", "College of Lore", "cha", "rapier", 5, ""),
    "Cleric": ("Hill Dwarf", "Life Domain", "wis", "mace", 5, ""),
    "Druid": ("Waldelf", "Circle of the Land", "wis", "quarterstaff", 5, ""),
    "Fighter": ("Dragonborn", "Champion", "str", "longsword", None, "Protection"),
    "Monk": ("Human", "Way of the Open Hand", "dex", "quarterstaff", None, ""),
    "Paladin": ("Dragonborn", "Oath of Devotion", "str", "longsword", 3, ""),
    "Ranger": ("Elf", "Hunter", "dex", "longbow", 3, "Colossus Slayer"),
    "Rogue": ("Halbling", "Thief", "dex", "rapier", None, ""),
    "Sorcerer": ("Tiefling", "Draconic Bloodline", "cha", "dagger", 5, "Quickened Spell"),
    "Warlock": ("Tiefling", "The Fiend", "cha", "crossbow-light", 5, "Agonizing Blast"),
    "Wizard": ("High Elf", "School of Evocation", "int", "quarterstaff", 5, ""),
}
PACKED = ("dagger", "shortbow", "arrow", "potion-of-healing", "healers-kit", "torch")


def _hero(name):
    species, subclass, best, weapon, _highest, option = HEROES[name]
    levels = replace(creation.class_level(name, 9), subclass=subclass)
    scores = dict.fromkeys(Ability, 14) | {Ability(best): 18}
    return replace(
        creation.new_character(name, species, [levels], scores, 70),
        things=(thing(weapon, worn=True), *map(thing, PACKED)),
        features=(Feature(option),) if option else (),
    )


def _book(name):
    """The class's whole list, which is far more than anyone prepares."""
    highest = HEROES[name][4]
    listed = spells.search("", name) if highest else []
    return [KnownSpell(spell) for spell in listed if spell.level <= highest]


def found():
    """Prints each hero's link and sheet. The cleric is to act."""
    gm, paths = found_campaign("Twelve classes"), {}

    def act(scene):
        fight = add_encounter(scene, "Ambush")
        add_monsters(fight, catalogue()["ogre"])
        for name in HEROES:
            link = admit(scene, name)
            made = create_character(scene, _hero(name), link.player_id)
            learn(Holder.objects.get(pk=made.id), _book(name))
            acting = {"last_turn": 1, "last_round": 3} if name == "Cleric" else {}
            place = {"campaign_id": gm.campaign_id, "encounter": fight, "holder_id": made.id}
            Combatant.objects.create(**place, initiative=30 - len(paths), **acting)
            paths[name] = [link.path, to(gm.campaign_id, "sheet", made.id)]
        fight.store({"running": True, "round": 3, "turn": 1})
        paths["GM"] = [gm.path, to(gm.campaign_id, "encounters")]

    journal.write(gm.campaign_id, "test", act)
    print(json.dumps(paths))
