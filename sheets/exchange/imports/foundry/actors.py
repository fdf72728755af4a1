"""An actor of Foundry VTT's dnd5e system, versions 1 to 5. They are told apart by shape."""

from collections.abc import Sequence
from dataclasses import replace

from rules import levelling
from rules.abilities import modifier, proficiency_bonus
from rules.character import Ability, Casting, Character, ClassLevel, Vitals
from rules.classes import find_class
from rules.phrases import Phrase, Refusal
from rules.sizes import Size
from sheets.exchange.imports.characters import drafts
from sheets.exchange.imports.characters.changes import not_applied
from sheets.exchange.imports.characters.drafts import MOST_HP, MOST_SCORE, Draft, FoundFeature
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry import fields, formulas, items, traits
from sheets.exchange.imports.foundry.changes import Translator
from sheets.exchange.imports.foundry.effects import ActiveEffects
from sheets.exchange.imports.foundry.fields import TOOL
from sheets.exchange.imports.foundry.gear import gear_from, rehomed
from sheets.exchange.imports.foundry.items import GEAR, Item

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
    species = traits.species_of(held, system["details.race"])
    character = drafts.blank_character(actor["name"], species, levels, scores)

    hp = system["attributes.hp"]
    max_hp = hp["max"].whole(0, MOST_HP) or None
    names, numbers = _names(character, held, classes, levels), _numbers(character)
    translator = Translator(names, any(map(_is_modern, classes)), hp_is_fixed=bool(max_hp))
    effects = ActiveEffects(translator, actor.remarks)
    effects.read(actor, held)
    stored = fields.stored_effects(actor, system, translator)
    character = traits.with_training(character, system, held, effects)
    character = traits.with_body(character, system, next(iter(_of(held, "race")), None), effects)

    natural = [item for item in held if item.is_natural_weapon]
    attacks = {item: items.attack_from(item, names, numbers) for item in natural}
    actor.remarks.extend(
        Phrase("import.unread", name=item.name)
        for item, attack in attacks.items()
        if not attack and not item.is_unarmed_strike
    )
    gear = [
        gear_from(item, effects.owned[item], names, numbers)
        for item in held
        if item.type in GEAR and not item.is_natural_weapon
    ]
    character = replace(
        character,
        base_hp=0 if max_hp else _rolled_hp(classes, levels),
        vitals=_vitals(system["attributes"]),
        attacks=tuple({each.name: each for each in attacks.values() if each}.values()),
        conditions=frozenset(effects.conditions),
        running=tuple(effects.running),
    )
    return Draft(
        TOOL,
        character,
        size=_SIZES.get(system["traits.size"].keyword),
        gear=rehomed(gear, actor.remarks),
        coins=drafts.coins_in(system["currency"]),
        spells=[items.spell_from(item) for item in _of(held, "spell")],
        biography=traits.biography(system, held, effects),
        max_hp=max_hp,
        damage=0 if hp["value"].number is None else None,
        slots_left=_slots_left(system["spells"]),
        features=_features(system, held, effects),
        effects=[*effects.loose, *stored, *traits.against_the_mundane(system["traits"])],
        overrides=fields.overrides(system),
        stated=fields.stated(system),
        modern=translator.modern,
    )


def _is_modern(item: Item) -> bool:
    source = item.whole.either("_stats.compendiumSource", "flags.core.sourceId").key
    return item.system["source.rules"].key == "2024" or ".classes24." in source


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
    usual = levels.casting
    for each in (item, *own):
        magic = each.system["spellcasting"]
        pace = magic["progression"].keyword or magic.key
        casting = _CASTING.get(pace, Casting.NONE)
        if (
            pace
            and casting == Casting.NONE
            and (pace != casting or (each is item and usual != casting))
        ):
            system.remarks.extend(not_applied(each.name, [f"spellcasting.progression = {pace}"]))
        if casting == Casting.HALF_UP and usual == Casting.HALF:
            casting = usual  # as a paladin or ranger of the 2024 rules has it
        if casting != Casting.NONE:
            ability = next((one for one in Ability if one == magic["ability"].keyword), None)
            levels = replace(levels, casting=casting, spell_ability=ability or levels.spell_ability)
    if not own:
        return replace(levels, subclass=system["subclass"].text)
    return drafts.with_subclass(levels, own[0].name, *own[0].identifiers)


def _names(
    character: Character,
    held: Sequence[Item],
    classes: Sequence[Item],
    levels: Sequence[ClassLevel],
) -> dict[str, str]:
    names = formulas.names_of(character)
    for item in held:
        names.update(formulas.scales_of(_identifier(item), item.system, character.level))
    for item, each in zip(classes, levels, strict=True):
        names[f"classes.{_identifier(item)}.levels"] = drafts.level_name(each.name, each.level)
        for owner in (item, *_subclasses(item, _of(held, "subclass"))):
            path = f"scale.{_identifier(owner)}."
            names = {name: text for name, text in names.items() if not name.startswith(path)}
            names.update(formulas.scales_of(_identifier(owner), owner.system, each.level))
    return names


def _numbers(character: Character) -> dict[str, int]:
    """For the figures of things, which are stored as numbers."""
    known = ((find_class(each.name), each.level) for each in character.classes)
    return {
        **{str(ability): modifier(score) for ability, score in character.scores.items()},
        **{each.name.lower(): level for each, level in known if each},
        "level": character.level,
        "prof": proficiency_bonus(character.level).value,
    }


def _rolled_hp(classes: Sequence[Item], levels: Sequence[ClassLevel]) -> int:
    total = 0
    for item, each in zip(classes, levels, strict=True):
        records = formulas.advancements(item.system, "HitPoints") or [Node(None, [])]
        rolls = [records[0][f"value.{level}"] for level in range(1, each.level + 1)]
        if not all(roll.given for roll in rolls):
            item.system.remarks.append(Phrase("import.average_hp", name=each.name))
        for roll in rolls:
            average = levelling.average(each.hit_die)
            usual = {"max": each.hit_die, "avg": average, "": average if total else each.hit_die}
            total += usual[roll.keyword] if roll.keyword in usual else roll.whole(0, 99, average)
    return total


def _features(system: Node, held: Sequence[Item], effects: ActiveEffects) -> list[FoundFeature]:
    """A species, background or class that has effects needs a feature to hold them."""
    names = effects.translator.names
    found = [items.feature_from(item, effects.owned[item], names) for item in _of(held, "feat")]
    found += [
        FoundFeature(item.name, effects=tuple(own))
        for item, own in effects.owned.items()
        if own and item.type != "feat" and (item.type not in GEAR or item.is_natural_weapon)
    ]
    counters = (items.resource_from(each, names) for each in system["resources"].each)
    return [*found, *(each for each in counters if each.uses)]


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
