"""An encounter for the standing cast."""

from rules.bestiary.using import moves_of
from rules.monsters import catalogue
from sheets.combat.encounters.actions import add_encounter, add_monsters
from sheets.models.encounters import Call, Combatant, Encounter


def prepared(table):
    """A wight, six zombie minions of 5 HP, and a hidden ghoul."""

    def act(scene):
        encounter = add_encounter(scene, "Crypt")
        add_monsters(encounter, catalogue()["wight"])
        add_monsters(encounter, catalogue()["zombie"], 6, minion_hp=5)
        add_monsters(encounter, catalogue()["ghoul"], unseen=True)
        return encounter.id

    return table.write(act)


def started(table):
    encounter_id = prepared(table)
    table.gm.do("start-encounter", encounter_id)
    return encounter_id


def under_way(table):
    """In the order Wight, Hilda, zombies, Frode, Ghoul; it is the wight's first turn."""
    encounter_id = started(table)
    for place, name in enumerate(("Wight", table.hero, "Zombie", table.friend, "Ghoul")):
        change(table, name, initiative=20 - place)
    table.gm.do("next-turn")
    return encounter_id


def row(table, name):
    """By a monster's name or a character's id."""
    rows = Combatant.objects.filter(campaign_id=table.id)
    return next(each for each in rows if name in (each.name, each.holder_id))


def change(table, name, /, **fields):
    table.write(lambda scene: row(table, name).store(fields))


def clock(table):
    """The round, and the monster's name or the character's id whose turn it is."""
    encounter = Encounter.objects.get(campaign_id=table.id, running=True)
    acting = Combatant.objects.get(encounter=encounter, last_turn=encounter.turn)
    return encounter.round, acting.holder_id or acting.name


def newest_call(table, holder_id=None):
    return Call.objects.filter(holder_id=holder_id or table.hero).latest("batch")


def attacked(table, **fields):
    """The id of a call for the hero's defense roll: +5, for 1d8+3 slashing."""
    data = {"only": table.hero, "bonus": 5, "damage": "1d8+3", "type": "slashing", **fields}
    table.gm.do("call-defense", **data)
    return newest_call(table).id


def facing(table, key):
    """The id of this monster, whose first turn it is. The hero is next."""

    def act(scene):
        encounter = add_encounter(scene, "Lair")
        add_monsters(encounter, catalogue()[key])
        return encounter.id

    table.gm.do("start-encounter", table.write(act))
    change(table, catalogue()[key].name, initiative=20)
    change(table, table.hero, initiative=10)
    table.gm.do("next-turn")
    return row(table, catalogue()[key].name).id


def move_id(key, name):
    return next(use.id for use in moves_of(catalogue()[key]) if use.move.name == name)
