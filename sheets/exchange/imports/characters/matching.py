"""Gear from a file as our things: by the campaign's list and the catalogue, else by weight."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules import catalogue, item_names
from rules.catalogue import Entry
from rules.effects.gathering import effects_of_thing
from rules.effects.model import Effect, Mode
from rules.inventory import FREE_STORAGE, MOST_BULK, SLOT, bulk_of
from rules.phrases import Phrase, bulk
from rules.resource_dice import MOST_PIECES, dice_for
from rules.search import fold
from rules.stacks import MOST_SEPARATE, separate
from rules.things import Kind, Thing
from rules.weights import estimated_bulk, estimated_capacity
from sheets.exchange.imports.characters.changes import change, not_applied
from sheets.exchange.imports.characters.drafts import MOST_BONUS, OF_A_WEAPON, Gear
from sheets.exchange.imports.characters.identifying import entry_for
from sheets.exchange.imports.characters.workings import unlike_thing

# Other tools may count these by the piece or by the foot.
_BUNDLES = {"ball-bearings": 1000, "caltrops": 20, "rope-hempen": 50, "rope-silk": 50}
_LIGHTEST_BUNDLE = 50
# The properties that need no figure beside them, such as a range.
_OF_ANY_WEAPON = ("finesse", "heavy", "light", "loading", "reach")
_SUPPLIES = (*FREE_STORAGE, Kind.WATERSKIN)


@dataclass
class Matcher:
    entries: Mapping[str, Entry]
    remarks: list[Phrase]
    own: dict[str, Thing] = field(init=False)

    def __post_init__(self) -> None:
        things = (entry.thing for key, entry in self.entries.items() if not catalogue.find(key))
        self.own = {fold(thing.name) or thing.name: thing for thing in things}

    def stacks(self, gear: Gear, contents: Sequence[Thing]) -> list[Thing]:
        """The first is to take the contents."""
        name, filled = gear.thing.name, bool(contents)
        entry, guessed = entry_for(gear)
        entry = entry and self.entries.get(entry.key, entry)
        own = self.own.get(fold(name) or name)
        if entry and entry.parts:
            return self._pack(gear, entry, filled)
        if entry and guessed and not own:
            self.remarks.append(Phrase("import.taken_for", name=name, entry=entry.label))
        thing = _matched(gear, entry.thing, guessed) if entry else _estimated(gear)
        if own:
            capacity = thing.capacity if own.capacity is None else own.capacity
            thing = replace(thing, key=thing.key or own.key, bulk=own.bulk, capacity=capacity)
            thing = replace(thing, cost_cp=thing.cost_cp if own.cost_cp is None else own.cost_cp)
        elif not entry and not thing.armor:
            code = "import.by_weight" if gear.weight else "import.no_weight"
            self.remarks.append(Phrase(code, name=name, bulk=bulk(thing.bulk)))
        if thing.capacity is None and gear.holds is not None and (filled or not (entry or own)):
            thing = self._as_container(thing, gear, contents)
        thing = self._with_own_bonuses(self._with_dice_once(thing), gear)
        if gear.recovery and thing.max_uses and not thing.recharge:
            self.remarks += not_applied(name, [gear.recovery])
        if gear.workings.healing and (thing.healing or (gear.is_potion and not entry)):
            thing = replace(thing, healing=gear.workings.healing)
        unlike = (*unlike_thing(gear.workings, thing), *_unlike_weapon(gear.thing, thing))
        self.remarks += not_applied(name, unlike)
        if thing.kind == Kind.AMMUNITION:
            return self._as_dice(thing)
        thing = self._bundled(thing, gear.weight)
        return separate(thing if thing.capacity is None else self._at_most(thing, MOST_SEPARATE))

    def _pack(self, gear: Gear, entry: Entry, filled: bool) -> list[Thing]:
        bag, *parts = entry.parts
        if filled:
            return [replace(bag, name=gear.thing.name, name_de="", notes=gear.thing.notes)]
        self.remarks.append(Phrase("import.unpacked", name=gear.thing.name))
        contents = tuple(stack for part in parts for stack in separate(part))
        return [replace(bag, contents=contents)] * self._at_most(gear.thing, MOST_SEPARATE).quantity

    def _with_dice_once(self, thing: Thing) -> Thing:
        """The catalogue knows when a magic weapon's further dice count."""
        weapon = thing.weapon
        usual = effects_of_thing(replace(thing, effects=None))
        adds = any(e.damage or "damage" in e.targets for e in usual)
        if not (weapon and weapon.extra_damage and adds):
            return thing
        self.remarks.append(Phrase("import.as_ours", name=thing.label, what=weapon.extra_damage))
        return replace(thing, weapon=replace(weapon, extra_damage="", extra_damage_type=""))

    def _with_own_bonuses(self, thing: Thing, gear: Gear) -> Thing:
        """What a weapon adds to both rolls is its plus. The rest becomes an effect of its own."""
        to_hit, to_damage = gear.to_hit, gear.to_damage
        if not gear.thing.bonus:
            both = max(0, min(to_hit, to_damage, MOST_BONUS))
            thing = replace(thing, bonus=max(thing.bonus, both)) if both else thing
            to_hit, to_damage = (n and n - min(max(n, 0), thing.bonus) for n in (to_hit, to_damage))
        bonuses = {t: n for t, n in (("attack", to_hit), ("damage", to_damage)) if n}
        if not bonuses:
            return thing
        if not thing.weapon or not catalogue.find(thing.key):
            self.remarks += not_applied(thing.name, (f"{t} {n:+}" for t, n in bonuses.items()))
            return thing
        when = f"weapon:{thing.key} {'ranged' if thing.weapon.ranged else 'melee'}"
        changes = tuple(change(target, Mode.ADD, n, when) for target, n in bonuses.items())
        own = Effect(changes, key=OF_A_WEAPON + thing.key)
        return replace(thing, effects=(*(thing.effects or ()), own))

    def _as_container(self, thing: Thing, gear: Gear, contents: Sequence[Thing]) -> Thing:
        """One that the file limits by count, or not at all, has room for what is in it."""
        capacity = estimated_capacity(gear.holds or 0)
        if not gear.holds and contents:
            count = sum(each.quantity for each in contents)
            needed = sum(map(bulk_of, contents)) * max(gear.pieces, count) // count
            capacity = max(capacity, -(-needed // SLOT) * SLOT)
        capacity = min(MOST_BULK, capacity)
        self.remarks.append(Phrase("import.capacity", name=thing.label, bulk=bulk(capacity)))
        return replace(thing, capacity=capacity, magical=gear.weightless)

    def _as_dice(self, thing: Thing) -> list[Thing]:
        stated = re.search(r"\((\d{1,3})\)", thing.name)
        if stated and thing.quantity == 1:
            thing = replace(thing, quantity=int(stated[1]) or 1)
        dice = dice_for(self._at_most(thing, MOST_PIECES).quantity)
        self.remarks.append(
            Phrase("import.dice", count=thing.quantity, name=thing.label, dice=dice)
        )
        return [replace(thing, quantity=1, die=die, worn=False) for die in dice]

    def _bundled(self, thing: Thing, weight: int | None) -> Thing:
        pieces = _BUNDLES.get(thing.key, 0)
        by_the_piece = thing.quantity >= pieces or (
            weight is not None and weight < _LIGHTEST_BUNDLE
        )
        if not pieces or thing.quantity == 1 or not by_the_piece:
            return thing
        count = -(-thing.quantity // pieces)
        told = Phrase("import.bundled", count=thing.quantity, name=thing.label, bundles=count)
        self.remarks.append(told)
        return replace(thing, quantity=count)

    def _at_most(self, thing: Thing, most: int) -> Thing:
        if thing.quantity > most:
            told = Phrase("import.mended", field=thing.name, found=thing.quantity, used=most)
            self.remarks.append(told)
        return replace(thing, quantity=min(thing.quantity, most))


def _unlike_weapon(found: Thing, ours: Thing) -> list[str]:
    """A file that lists no properties is taken to leave them out."""
    if not (found.weapon and found.weapon.properties and ours.weapon):
        return []
    theirs, kept = set(found.weapon.properties), set(ours.weapon.properties)
    lost = (kept - theirs).intersection(_OF_ANY_WEAPON)
    return [*sorted(theirs - kept), *(f"{each} = false" for each in sorted(lost))]


def _plus_of(thing: Thing, usual: int = 0) -> int:
    """That in its name, or the catalogue's, unless an effect of the thing gives it already."""
    targets = {target for effect in thing.effects or () for target in effect.targets}
    if ("ac" if thing.armor else "attack") in targets:
        return 0
    return item_names.bonus_in(thing.name) or usual


def _matched(gear: Gear, known: Thing, guessed: bool) -> Thing:
    found = gear.thing
    if known.kind in _SUPPLIES and not guessed:
        return replace(known, quantity=found.quantity)
    bonus = found.bonus or _plus_of(found, known.bonus)
    armor, weapon = found.armor or known.armor, known.weapon or found.weapon
    takes_a_plus = bool(armor or weapon or known.die)
    # The number in the name of a magic wand is part of what the catalogue knows.
    special = guessed or (bonus != known.bonus and (takes_a_plus or not known.magic))
    if armor and known.armor and bonus and not found.bonus:
        # Older files have the bonus in the name and already in the AC.
        armor = replace(armor, ac=known.armor.ac)
    if weapon and found.weapon and found.weapon.damage:
        damage_type = found.weapon.damage_type or weapon.damage_type
        weapon = replace(weapon, damage=found.weapon.damage, damage_type=damage_type)
    if weapon and found.weapon:
        own = ("ability", "extra_damage", "extra_damage_type")
        gained = (each for each in found.weapon.properties if each in _OF_ANY_WEAPON)
        weapon = replace(
            weapon,
            properties=tuple(dict.fromkeys((*weapon.properties, *gained))),
            two_handed_damage=weapon.two_handed_damage
            and (found.weapon.two_handed_damage or weapon.two_handed_damage),
            crit_from=min(weapon.crit_from, found.weapon.crit_from),
            **{name: getattr(found.weapon, name) or getattr(weapon, name) for name in own},
        )
    is_dearer = special and (found.cost_cp or found.magical or bonus)
    priced = known.kind != Kind.AMMUNITION and (is_dearer or known.cost_cp is None)
    # A file that does not know of the attunement has the thing working once it is equipped.
    unaware = known.needs_attunement and not found.needs_attunement
    counts = (
        found.max_uses
        and known.kind not in _SUPPLIES
        and (found.magical or known.max_uses or known.magic)
    )
    magical = known.magical if known.capacity is not None else known.magical or found.magical
    return replace(
        known,
        name=found.name,
        name_de="" if special or fold(found.name) == fold(known.name_de) else known.name_de,
        kind=found.kind if known.kind == Kind.GEAR and (armor or weapon) else known.kind,
        quantity=found.quantity,
        cost_cp=found.cost_cp if priced else known.cost_cp,
        magical=magical or bool(bonus and known.capacity is None),
        worn=found.worn,
        needs_attunement=found.needs_attunement or known.needs_attunement,
        attuned=found.attuned or (unaware and found.worn),
        recharge=known.recharge or found.recharge,
        bonus=bonus if takes_a_plus else 0,
        uses=found.uses if counts else known.uses,
        max_uses=found.max_uses if counts else known.max_uses,
        armor=armor,
        weapon=weapon,
        effects=found.effects,
        notes=found.notes or known.notes,
    )


def _estimated(gear: Gear) -> Thing:
    thing = gear.thing
    if thing.kind == Kind.AMMUNITION:
        return replace(thing, bulk=SLOT, cost_cp=None)
    weapon = thing.weapon if thing.weapon and thing.weapon.damage else None
    bonus = thing.bonus or (_plus_of(thing) if weapon else 0)
    size = min(MOST_BULK, estimated_bulk(gear.weight or 0))
    return replace(thing, bulk=size, weapon=weapon, bonus=bonus)
