"""An unidentified item is its cover: a plain thing that knows nothing of what it really is."""

from dataclasses import replace

from rules import catalogue, enchanting, magic_items, wearing
from rules.inventory import FREE_STORAGE
from rules.phrases import Refusal
from rules.things import Kind, Thing

# The fields that the cover takes the place of. The others go on with it from hand to hand.
CONCEALED = (
    *("name", "name_de", "key", "magic", "cost_cp", "capacity", "magical", "needs_attunement"),
    *("bonus", "uses", "max_uses", "recharge", "die", "healing", "armor", "weapon", "boons"),
    *("effects", "spells", "notes"),
)
_PLAIN = Thing("")
# By a word of the English name, the first that fits.
_LOOKS = {
    "potion": "Trank",
    "oil": "Öl",
    "scroll": "Schriftrolle",
    "ring": "Ring",
    "wand": "Zauberstab",
    "staff": "Stab",
    "rod": "Zepter",
    "cloak": "Umhang",
    "robe": "Robe",
    "boots": "Stiefel",
    "belt": "Gürtel",
    "helm": "Helm",
    "gloves": "Handschuhe",
    "bracers": "Armschienen",
    "amulet": "Amulett",
    "necklace": "Halskette",
    "stone": "Stein",
    "gem": "Edelstein",
    "bag": "Beutel",
}


def check_may_keep_a_secret(thing: Thing) -> None:
    """Coins and rations move as mere counts."""
    if thing.kind in FREE_STORAGE:
        raise Refusal("cover.supplies", item=thing.label)


def looks_of(thing: Thing) -> tuple[str, str]:
    """A cover name in both languages, for a GM who types none."""
    if base := _base_of(thing):
        return base.name, base.name_de
    words = thing.name.lower().split()
    word = next((each for each in _LOOKS if each in words), "")
    return (word.title(), _LOOKS[word]) if word else ("Curious thing", "Seltsames Ding")


def cover_for(thing: Thing, name: str = "") -> Thing:
    """A weapon or armor serves as the ordinary one that it is made from."""
    check_may_keep_a_secret(thing)
    if thing.kind == Kind.WATERSKIN:
        raise Refusal("cover.supplies", item=thing.label)
    if thing.magical and thing.contents:
        raise Refusal("cover.filled", item=thing.label)
    base, names = _base_of(thing), (name, "") if name else looks_of(thing)
    weapon = base.weapon if base else thing.weapon
    armor = thing.armor
    if armor and base and base.armor:
        armor = replace(base.armor, size=armor.size, natural_size=armor.natural_size)
    cover = replace(
        replace(thing, **{field: getattr(_PLAIN, field) for field in CONCEALED}),
        name=names[0],
        name_de=names[1],
        key=base.key if base else "",
        attuned=False,
        capacity=None if thing.magical else thing.capacity,
        die=thing.die if thing.kind == Kind.AMMUNITION else "",
        armor=armor,
        weapon=weapon and replace(weapon, crit_from=20, extra_damage="", extra_damage_type=""),
    )
    # A cover that poses as another magic item does not work as that one.
    return wearing.settled(replace(cover, effects=()) if magic_items.of(cover) else cover)


def identified(cover: Thing, truth: Thing) -> Thing:
    """What has happened to the cover still holds: arrows shot, armor altered, notes written."""
    armor = truth.armor
    if armor and cover.armor:
        armor = replace(armor, size=cover.armor.size, natural_size=cover.armor.natural_size)
    whole = replace(cover, **{field: getattr(truth, field) for field in CONCEALED})
    return wearing.settled(
        replace(
            whole,
            armor=armor,
            worn=cover.worn and bool(armor) == bool(cover.armor),
            die=cover.die if cover.kind == Kind.AMMUNITION else truth.die,
            capacity=cover.capacity if cover.contents else truth.capacity,
            notes="\n\n".join(filter(None, (truth.notes, cover.notes))),
        )
    )


def _base_of(thing: Thing) -> Thing | None:
    """Only where it has to work as that. The key of a gem would tell its worth."""
    shows = thing.magic or thing.flame or enchanting.group_of(thing)
    entry = catalogue.find(thing.key) if shows else None
    return entry.thing if entry and not entry.thing.magical else None
