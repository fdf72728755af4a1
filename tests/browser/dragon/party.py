"""Run inside the server: four heroes of level 5, and a dragon's lair that waits for them."""

import json
from dataclasses import replace

from campaigns import journal
from campaigns.lobby.actions import admit, found_campaign
from campaigns.web.routes import to
from rules import creation, spells
from rules.character import Ability
from rules.monsters import catalogue
from rules.spells import KnownSpell
from sheets.character.characters.actions import create_character
from sheets.combat.encounters.actions import add_encounter, add_monsters
from sheets.combat.spells.actions import learn
from sheets.models import Holder
from sheets.table.demo.cast import thing

HP = 90


def _heroes():
    rapier = thing("rapier", worn=True)
    burning = replace(rapier.weapon, extra_damage="1d6", extra_damage_type="fire")
    return {
        "Barbarian": (Ability.STR, [thing("greataxe", worn=True)], ()),
        "Rogue": (Ability.DEX, [replace(rapier, weapon=burning)], ()),
        "Paladin": (Ability.STR, [thing("glaive", worn=True)], ()),
        "Cleric": (Ability.WIS, [], ("bless", "sacred-flame", "cure-wounds")),
    }


def found():
    """Prints each link, and the page that it is for."""
    gm = found_campaign("The red lair")
    paths = {"GM": [gm.path, to(gm.campaign_id, "encounters")]}

    def act(scene):
        for name, (best, things, known) in _heroes().items():
            scores = dict.fromkeys(Ability, 10) | {best: 16}
            hero = creation.new_character(
                name, "Human", [creation.class_level(name, 5)], scores, HP
            )
            link = admit(scene, name)
            made = create_character(scene, replace(hero, things=tuple(things)), link.player_id)
            learn(Holder.objects.get(pk=made.id), [KnownSpell(spells.find(key)) for key in known])
            paths[name] = [link.path, to(gm.campaign_id, "sheet", made.id)]
        lair = add_encounter(scene, "Lair")
        add_monsters(lair, catalogue()["young-red-dragon"])
        add_monsters(lair, catalogue()["zombie"], 6, minion_hp=5)
        add_monsters(lair, catalogue()["ghoul"], unseen=True)

    journal.write(gm.campaign_id, "test", act)
    print(json.dumps(paths))
