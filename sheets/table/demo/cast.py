"""The demo's five characters."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from rules import catalogue, creation
from rules.character import Ability, AdjustBy, Adjustment, Character, Feature, RestKind, Training
from rules.sizes import Size
from rules.things import Boon, Kind, Thing


def thing(key: str, count: int = 1, size: Size = Size.MEDIUM, **changes: Any) -> Thing:
    return replace(catalogue.make(key, size, count), **changes)


def bag(key: str, *contents: Thing) -> Thing:
    return thing(key, contents=contents)


def _magic(name: str, name_de: str, boon: Boon) -> Thing:
    """Worn and attuned."""
    piece = Thing(name, name_de, kind=Kind.ATTIRE, bulk=20, magical=True, boons=(boon,))
    return replace(piece, worn=True, needs_attunement=True, attuned=True)


def _hero(
    name: str,
    species: str,
    classes: dict[str, int],
    scores: tuple[int, ...],
    hp: tuple[int, int],
    skills: str,
    things: tuple[Thing, ...],
    **changes: Any,
) -> Character:
    subclasses = {
        "Barbarian": _("Path of the Berserker"),
        "Cleric": _("Life Domain"),
        "Fighter": "Champion",
        "Ranger": _("Hunter"),
        "Warlock": _("The Fiend"),
        "Wizard": _("School of Evocation"),
    }
    levels = [
        replace(creation.class_level(each, level), subclass=subclasses.get(each, ""))
        for each, level in classes.items()
    ]
    character = creation.new_character(
        name,
        species,
        levels,
        dict(zip(Ability, scores, strict=True)),
        hp[1],
        tough=bool(changes.get("tough")),
    )
    return replace(
        character,
        things=things,
        skills=dict.fromkeys(skills.split(), Training.PROFICIENT),
        vitals=replace(character.vitals, hp=hp[0]),
        **changes,
    )


def cast() -> dict[str, Character]:
    """By their players' names."""
    large, small = Size.LARGE, Size.SMALL
    tim = _hero(
        *("Tim", "Minotaur", {"Cleric": 5}, (12, 10, 16, 10, 17, 12), (43, 43)),
        "insight medicine religion history",
        (
            thing("scale-mail", size=large, worn=True),
            thing("shield", size=large, worn=True),
            thing("mace", worn=True),
            thing("amulet"),
            thing("healers-kit"),
            thing("potion-of-healing", 2),
            bag(
                "backpack",
                *(thing("bedroll"), thing("rope-hempen"), thing("torch", 4), thing("tinderbox")),
                *(thing("mess-kit"), thing("candle", 5), thing("rations", 5)),
            ),
            *(thing("rations", 5), thing("gp", 42), thing("sp", 18)),
        ),
        size=large,
    )
    wenna = _hero(
        *("Wenna", "Halfling", {"Ranger": 5}, (8, 18, 14, 10, 14, 11), (31, 44)),
        "stealth survival perception nature",
        (
            thing("leather-armor", size=small, worn=True),
            thing("shortbow", worn=True),
            thing("shortsword"),
            _magic("Boots of the soft step", "Leisetreter-Stiefel", Boon("skill.stealth", 2)),
            bag("quiver", thing("arrow", die="d8"), thing("arrow")),
            bag("backpack", thing("bedroll"), thing("hunting-trap"), thing("rope-silk")),
            *(thing("rations", 4), thing("gp", 11), thing("sp", 7), thing("cp", 30)),
        ),
        features=(
            Feature("Favored Enemy", notes=_("Undead")),
            *map(Feature, ("Archery", "Colossus Slayer")),
        ),
    )
    orrak = _hero(
        *("Orrak", "Goliath", {"Barbarian": 5}, (18, 14, 16, 8, 12, 10), (40, 55)),
        "athletics intimidation survival",
        (
            thing("greataxe", worn=True),
            *(
                thing("javelin", 5),
                thing("handaxe", 2),
                thing("tent-two-person"),
                thing("ram-portable"),
            ),
            bag("backpack", thing("crowbar"), thing("torch", 6), thing("pot-iron")),
            bag("sack", thing("rations", 10), thing("waterskin", 2)),
            *(thing("rations", 5), thing("gp", 3), thing("sp", 140)),
        ),
        features=(Feature(_("Hard as granite"), maximum=1, restored_by=RestKind.SHORT),),
    )
    ysolde = _hero(
        *("Ysolde", "Human", {"Fighter": 3, "Warlock": 2}, (16, 10, 14, 10, 12, 14), (33, 52)),
        "athletics deception arcana perception",
        (
            thing("chain-mail", worn=True),
            thing("shield", worn=True),
            thing("longsword", worn=True),
            bag("backpack", thing("bedroll"), thing("lantern-hooded"), thing("oil")),
            *(thing("rations", 3), thing("gp", 64)),
        ),
        features=tuple(map(Feature, ("Dueling", "Agonizing Blast", "Devil's Sight"))),
        tough=True,
        water=3,
    )
    ogre_power = Boon("str", 19, AdjustBy.AT_LEAST.value)
    fenn = _hero(
        *("Fenn", "Elf", {"Wizard": 5}, (8, 16, 12, 18, 12, 10), (27, 27)),
        "arcana history investigation perception",
        (
            *(thing("robes", worn=True), thing("quarterstaff", worn=True), thing("dagger")),
            *(thing("component-pouch"), thing("wand", die="d6", magical=True)),
            thing("wand-of-magic-missiles", worn=True),
            _magic("Gauntlets of ogre power", "Panzerhandschuhe der Ogerkraft", ogre_power),
            bag("bag-of-holding", thing("spellbook"), thing("book", 2), thing("bedroll")),
            *(thing("rations", 5), thing("gp", 25), thing("pp", 2)),
        ),
        adjustments=(Adjustment("Mage Armor", "ac", 3, active=False),),
        conditions=frozenset({"deafened"}),
    )
    wenna = replace(wenna, skills={**wenna.skills, "survival": Training.EXPERT})
    ysolde = replace(ysolde, vitals=replace(ysolde.vitals, exhaustion=2))
    return {"Alex": tim, "Billie": wenna, "Chris": orrak, "Dani": ysolde, "Eli": fenn}
