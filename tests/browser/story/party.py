"""Run inside the server: six heroes of level 7 and their mule, a debt, a dragon and its hoard."""

import json
from dataclasses import replace

from campaigns import journal
from campaigns.lobby.actions import admit, found_campaign
from campaigns.web.routes import to
from rules import carriers, creation, spells
from rules.character import Ability, Feature
from rules.monsters import catalogue
from rules.spells import KnownSpell
from sheets.character.characters.actions import create_character
from sheets.combat.encounters.actions import add_encounter, add_monsters
from sheets.combat.spells.actions import learn
from sheets.core.loader import load_party
from sheets.core.saving import add_holder, save_things
from sheets.models import Holder, HolderKind
from sheets.models.chronicle import Debt
from sheets.table.demo.cast import bag, thing
from sheets.things.stores.actions import add_carrier

HP = 90
# The species, class, subclass and best ability of each. That ability is 16, the others are 10.
HEROES = {
    "Korga": ("Mensch", "Barbarian", "Path of the Berserker", "str"),
    "Pip": ("Mensch", "Rogue", "Thief", "dex"),
    "Seraphine": ("Mensch", "Paladin", "Oath of Devotion", "str"),
    "Brom": ("Hügelzwerg", "Cleric", "Life Domain", "wis"),
    "Ilvy": ("Waldelfin", "Druid", "Circle of the Land", "wis"),
    "Morwen": ("Tiefling", "Warlock", "The Fiend", "cha"),
}
OPTIONS = {"Morwen": ("Agonizing Blast", "Devil's Sight")}
BOOKS = {
    "Seraphine": "bless cure-wounds shield-of-faith",
    "Brom": "sacred-flame guidance light healing-word guiding-bolt spirit-guardians aid banishment",
    "Ilvy": "produce-flame shillelagh entangle healing-word moonbeam call-lightning goodberry",
    "Morwen": "eldritch-blast mage-hand hellish-rebuke hunters-mark fireball counterspell blight",
}


def _things(name):
    rapier = thing("rapier", worn=True)
    burning = replace(rapier.weapon, extra_damage="1d6", extra_damage_type="fire")
    held = {
        "Korga": ("greataxe",),
        "Pip": ("shortbow",),
        "Seraphine": ("glaive", "chain-mail"),
        "Brom": ("mace", "scale-mail", "shield"),
        "Ilvy": ("quarterstaff", "leather-armor"),
        "Morwen": ("dagger", "leather-armor"),
    }
    besides = {
        "Korga": (thing("javelin", 4), thing("torch", 4), thing("crowbar")),
        "Pip": (replace(rapier, weapon=burning), thing("arrow"), thing("thieves-tools")),
        "Seraphine": (thing("potion-of-healing"),),
        "Brom": (thing("healers-kit"), thing("tent-two-person"), thing("pot-iron")),
        "Ilvy": (thing("herbalism-kit"), thing("potion-of-healing", 2)),
        "Morwen": (thing("lantern-hooded"), thing("oil", 2), thing("book")),
    }
    pack = bag("backpack", thing("bedroll"), thing("torch", 2), thing("rope-hempen"))
    worn = (thing(key, worn=True) for key in held[name])
    return (*worn, *besides[name], pack, thing("rations", 5), thing("gp", 30))


def _hero(name):
    species, kind, subclass, best = HEROES[name]
    levels = replace(creation.class_level(kind, 7), subclass=subclass)
    scores = dict.fromkeys(Ability, 10) | {Ability(best): 16}
    return replace(
        creation.new_character(name, species, [levels], scores, HP),
        things=_things(name),
        features=tuple(map(Feature, OPTIONS.get(name, ()))),
    )


def _furnish(scene):
    mule = add_carrier(scene, next(each for each in carriers.carriers() if each.key == "mule"))
    hoard = add_holder(scene, HolderKind.HOARD, hidden=True, name="Drachenhort")
    loads = {
        mule.id: (thing("saddle-pack"), thing("rations", 20), thing("waterskin", 4)),
        hoard.id: (thing("gp", 600), thing("potion-of-heroism")),
    }
    save_things(scene, load_party(scene.campaign), loads)
    rogue = Holder.objects.get(campaign=scene.campaign, name="Pip")
    Debt.objects.create(campaign=scene.campaign, debtor=rogue, stranger="Mutter Segge", copper=200)
    lair = add_encounter(scene, "Die rote Höhle")
    add_monsters(lair, catalogue()["young-red-dragon"])
    add_monsters(lair, catalogue()["zombie"], 6, minion_hp=5)
    add_monsters(lair, catalogue()["ghoul"], unseen=True)


def found():
    """Prints everyone's link, and the page that it is for."""
    gm = found_campaign("Der rote Berg")
    paths = {"GM": [gm.path, to(gm.campaign_id, "party")]}

    def act(scene):
        for name in HEROES:
            link = admit(scene, name)
            made = create_character(scene, _hero(name), link.player_id)
            book = [KnownSpell(spells.find(key)) for key in BOOKS.get(name, "").split()]
            learn(Holder.objects.get(pk=made.id), book)
            paths[name] = [link.path, to(gm.campaign_id, "sheet", made.id)]
        _furnish(scene)

    journal.write(gm.campaign_id, "test", act)
    print(json.dumps(paths))
