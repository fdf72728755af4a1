"""Which of `static/icons.svg` stands for a thing."""

from rules import catalogue, flames, magic_items
from rules.catalogue import Category
from rules.things import ArmorKind, Kind, Thing

_OF_KINDS = {
    Kind.WEAPON: "sword",
    Kind.ARMOR: "mail",
    Kind.ATTIRE: "cloak",
    Kind.AMMUNITION: "arrow",
    Kind.COIN: "coin",
    Kind.RATION: "bread",
    Kind.WATERSKIN: "drop",
}
_OF_KEYS = {
    **dict.fromkeys(("rope-hempen", "rope-silk", "string", "chain"), "rope"),
    **dict.fromkeys(("oil", "acid", "antitoxin", "holy-water", "alchemists-fire", "vial"), "flask"),
    **dict.fromkeys(("hammer", "hammer-sledge", "crowbar", "shovel", "pick-miners"), "hammer"),
    **dict.fromkeys(("book", "spellbook"), "book"),
    **dict.fromkeys(("paper", "parchment"), "scroll"),
    **dict.fromkeys(("bedroll", "blanket", "tent-two-person"), "moon"),
    "healers-kit": "heart",
    "tinderbox": "flame",
    "animal-feed": "bread",
}
_OF_CATEGORIES = {
    Category.TOOL: "hammer",
    Category.VALUABLE: "gem",
    Category.HOLY_SYMBOL: "sun",
    Category.ARCANE_FOCUS: "spark",
    Category.DRUIDIC_FOCUS: "spark",
}


def icon_of(thing: Thing) -> str:
    if thing.capacity is not None:
        return "bag"
    if thing.weapon and thing.weapon.ranged:
        return "bow"
    if thing.armor and thing.armor.kind == ArmorKind.SHIELD:
        return "shield"
    return _OF_KINDS.get(thing.kind) or _OF_KEYS.get(thing.key) or _of_gear(thing)


def _of_gear(thing: Thing) -> str:
    if flames.is_source(thing):
        return "flame"
    if thing.healing or magic_items.is_potion(thing):
        return "flask"
    if thing.magical:
        return "scroll" if thing.magic.startswith("spell-scroll") else "spark"
    entry = catalogue.find(thing.key)
    return _OF_CATEGORIES.get(entry.category, "box") if entry else "box"
