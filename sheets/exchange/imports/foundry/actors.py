"""An actor of Foundry VTT's dnd5e system, versions 1 to 5. They are told apart by shape."""

from collections.abc import Sequence
from dataclasses import replace

from rules.character import Ability, Casting, Character, ClassLevel, Feature, Vitals
from rules.conditions import Condition
from rules.phrases import Phrase, Refusal
from rules.sizes import Size
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.drafts import MOST_HP, MOST_SCORE, Draft
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry import formulas, items, traits
from sheets.exchange.imports.foundry.effects import Effects
from sheets.exchange.imports.foundry.items import GEAR, Item

TOOL = "Foundry VTT"

_SIZES = dict(zip(("tiny", "sm", "med", "lg", "huge", "grg"), Size, strict=True))
_READ = (*GEAR, "class", "subclass", "race", "background", "feat", "spell")
_CASTING = {**{str(each): each for each in Casting}, "artificer": Casting.HALF_UP}


def find_actor(root: Node) -> Node | None:
    actors = (root, root["actor"])
    return next(
        (each.called("") for each in actors if each.either("system", "data")["abilities"]), None
    )


def read_actor(actor: Node) -> Draft:
    if actor["type"].keyword not in ("", "character"):
        raise Refusal("import.not_a_character", kind=actor["type"].text)
    system = actor.either("system", "data").called("")
    held = [items.item_from(node) for node in actor["items"].records()]
    actor.remarks.extend(Phrase("import.unread", name=i.name) for i in held if i.type not in _READ)
    first = system["details.originalClass"].key
    classes = sorted(_of(held, "class"), key=lambda item: item.id != first)
    levels = [_class_level(item, _of(held, "subclass")) for item in classes]
    scores = {each: system[f"abilities.{each}"].bare.required(1, MOST_SCORE) for each in Ability}
    species = traits.name_of(held, "race", system["details.race"])
    character = drafts.blank_character(actor["name"], species, levels, scores)

    known = formulas.variables(character, _scales(classes, levels, _of(held, "subclass")))
    effects = Effects(known, actor.remarks)
    effects.read(actor, system, held)
    inborn = next((item.system for item in _of(held, "race")), Node(None, actor.remarks))
    character = traits.with_training(character, system, effects)
    character = traits.with_body(character, system, inborn, effects)
    character = _with_features(character, actor, held, effects)

    hp = system["attributes.hp"]
    max_hp = hp["max"].whole(0, MOST_HP) or None
    base_hp = 0 if max_hp else _rolled_hp(classes, levels) + _extra_hp(hp, character, effects)
    gear = [
        items.gear_from(item, tuple(effects.boons[item.id]), known)
        for item in held
        if item.type in GEAR and not item.is_natural_weapon
    ]
    return Draft(
        TOOL,
        replace(character, base_hp=base_hp, vitals=_vitals(system["attributes"])),
        size=_SIZES.get(system["traits.size"].keyword),
        gear=items.rehomed(gear, actor.remarks),
        coins=drafts.coins_in(system["currency"]),
        spells=[items.spell_from(item) for item in _of(held, "spell")],
        biography=traits.biography(system, held),
        max_hp=max_hp,
        damage=0 if hp["value"].number is None else None,
        slots_left=_slots_left(system["spells"]),
    )


def _of(held: Sequence[Item], kind: str) -> list[Item]:
    return [item for item in held if item.type == kind]


def _identifier(item: Item) -> str:
    return item.system["identifier"].text or formulas.slug(item.name)


def _subclasses(item: Item, subclasses: Sequence[Item]) -> list[Item]:
    return [each for each in subclasses if each.system["classIdentifier"].key == _identifier(item)]


def _class_level(item: Item, subclasses: Sequence[Item]) -> ClassLevel:
    system, own = item.system, _subclasses(item, subclasses)
    die = system.either("hd.denomination", "hitDice").keyword.removeprefix("d")
    levels = drafts.class_named(
        item.whole["name"],
        _identifier(item),
        system["levels"].bare,
        int(die) if die.isdecimal() and len(die) < 4 else 0,
        system.either("hd.spent", "hitDiceUsed"),
    )
    for each in (item, *own):
        magic = each.system["spellcasting"]
        casting = _CASTING.get(magic["progression"].keyword or magic.key, Casting.NONE)
        if casting != Casting.NONE:
            ability = next((one for one in Ability if one == magic["ability"].keyword), None)
            levels = replace(levels, casting=casting, spell_ability=ability or levels.spell_ability)
    return replace(levels, subclass=own[0].name if own else system["subclass"].text)


def _scales(
    classes: Sequence[Item], levels: Sequence[ClassLevel], subclasses: Sequence[Item]
) -> dict[str, tuple[int, list[Node]]]:
    return {
        _identifier(each): (level.level, formulas.advancements(each.system, "ScaleValue"))
        for item, level in zip(classes, levels, strict=True)
        for each in (item, *_subclasses(item, subclasses))
    }


def _rolled_hp(classes: Sequence[Item], levels: Sequence[ClassLevel]) -> int:
    total = 0
    for item, each in zip(classes, levels, strict=True):
        records = formulas.advancements(item.system, "HitPoints") or [Node(None, [])]
        rolls = [records[0][f"value.{level}"] for level in range(1, each.level + 1)]
        if not all(roll.given for roll in rolls):
            item.system.remarks.append(Phrase("import.average_hp", name=each.name))
        for roll in rolls:
            average = each.hit_die // 2 + 1
            usual = {"max": each.hit_die, "avg": average, "": average if total else each.hit_die}
            total += usual[roll.keyword] if roll.keyword in usual else roll.whole(0, 99, average)
    return total


def _extra_hp(hp: Node, character: Character, effects: Effects) -> int:
    a_level = [hp["bonuses.level"], *effects.facts["attributes.hp.bonuses.level"]]
    each = sum(formulas.solve(bonus, effects.known) or 0 for bonus in a_level)
    return each * character.level + (formulas.solve(hp["bonuses.overall"], effects.known) or 0)


def _with_features(
    character: Character, actor: Node, held: Sequence[Item], effects: Effects
) -> Character:
    system = actor.either("system", "data")
    features: dict[str, Feature] = {}
    for item in _of(held, "feat"):
        features.setdefault(item.name, items.feature_from(item, effects.known))
    for resource in system["resources"].each:
        if (counter := items.resource_from(resource, effects.known)).name and counter.maximum:
            notes = features.get(counter.name, counter).notes
            features[counter.name] = replace(counter, notes=notes)
    natural = {item.name: items.attack_from(item) for item in held if item.is_natural_weapon}
    actor.remarks.extend(Phrase("import.unread", name=k) for k, v in natural.items() if not v)

    def flag(name: str) -> Node:
        return [actor[f"flags.dnd5e.{name}"], *effects.facts[f"flags.dnd5e.{name}"]][-1]

    active = [effect for effect in actor["effects"].each if not effect["disabled"]]
    statuses = {status for effect in active for status in effect["statuses"].keys}
    return replace(
        character,
        features=tuple(features.values()),
        attacks=tuple(filter(None, natural.values())),
        adjustments=tuple(effects.adjustments),
        conditions=frozenset(statuses & set(map(str, Condition))),
        powerful_build=character.powerful_build or bool(flag("powerfulBuild")),
        crit_from=flag("weaponCriticalThreshold").whole(2, 20, 20),
    )


def _vitals(attributes: Node) -> Vitals:
    return Vitals(
        attributes["hp.value"].whole(0, MOST_HP),
        temp_hp=attributes["hp.temp"].whole(0, MOST_HP),
        exhaustion=attributes["exhaustion"].bare.whole(0, 6),
        successes=attributes["death.success"].whole(0, 3),
        failures=attributes["death.failure"].whole(0, 3),
    )


def _slots_left(spells: Node) -> dict[int, int]:
    slots = {0: spells["pact.value"], **{n: spells[f"spell{n}.value"] for n in range(1, 10)}}
    return {level: left.whole(0, 99) for level, left in slots.items() if left.given}
