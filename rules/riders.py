"""The chips that ride on one roll: which are on offer, which are chosen, and what they cost."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules import checks
from rules.character import Character
from rules.derive import Derived, derive
from rules.dice import signed
from rules.effects import costs, formula
from rules.effects.applying import Held
from rules.effects.gathering import hold, strength
from rules.effects.model import ROUND, SLOT, Change, Chip, Effect, End, Mode, Reach, Trigger
from rules.phrases import Phrase, Refusal
from rules.rolls import Offer
from rules.spell_effects import effects_in
from rules.spell_slots import Slots, cheapest_first
from rules.spells import KnownSpell

# A chip's way is one of these, or the key of the spell slots that pay for it.
ON, OFF = "on", "off"
_LENT_BY = "~"  # in an aura's key, before its owner's id
_AT_A_ROLL = (Trigger.ROLL, Trigger.REACTION)
_OF_A_HIT = frozenset({"damage", "critical", "spell_damage"})


@dataclass(frozen=True)
class Ride:
    """A character at one roll. `lent` is what the sheet alone does not hold: spells and auras."""

    bare: Derived
    lent: tuple[Held, ...] = ()
    picks: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def chips(self) -> Mapping[str, Held]:
        """All the character's chips by key, whichever roll they are for."""
        every = {each.effect.key: each for each in reversed(self.lent)}
        for each in self.bare.effects.held:
            if each.running or each.effect.trigger != Trigger.STARTED:
                every.setdefault(each.effect.key, each)
        able = not self.bare.has("cannot_act")
        asking = ((key, _as_chip(each)) for key, each in every.items())
        return {
            key: each
            for key, each in asking
            if each.asks and (able or each.running or each.effect.trigger != Trigger.REACTION)
        }

    @cached_property
    def derived(self) -> Derived:
        if not self.chips and not self.lent:
            return self.bare
        chosen = {key: self.level(key) if self.way(key) else None for key in self.chips}
        # A companion's aura takes the place of one's own.
        hidden = [aura_key(key) for key in self.chips if _LENT_BY in key and self.way(key)]
        lent = (
            *(Held(Effect(key=key), Phrase("roll.chosen")) for key in hidden),
            *map(_own_part, self.chips.values()),
            *self.lent,
        )
        return derive(self.bare.character, self.bare.house_rules, chosen, lent)

    def picking(self, picks: Iterable[tuple[str, str]]) -> "Ride":
        """A later pick overrides an earlier one, and one aura that of another owner."""
        now = dict(self.picks)
        for key, way in picks:
            if way != OFF and _LENT_BY in key:
                now |= {
                    each: OFF for each in self.chips if each.startswith(aura_key(key) + _LENT_BY)
                }
            now[key] = way
        return replace(self, picks=now)

    def way(self, key: str) -> str:
        """Blank if it is not chosen. Where a slot pays and none is named, the cheapest does."""
        held = self.chips[key]
        preset = held.effect.chip == Chip.ON and self.affords(key)
        way = self.picks.get(key, ON if preset else OFF)
        if way == ON and self.takes_a_slot(key):
            return next(iter(self.slots_for(key)), ON)
        return "" if way == OFF else way

    def takes_a_slot(self, key: str) -> bool:
        return self.chips[key].effect.cost == SLOT and not self.chips[key].running

    def is_costly(self, key: str) -> bool:
        return bool(self.chips[key].effect.cost) and not self.chips[key].running

    def slots_for(self, key: str) -> dict[str, Slots]:
        """The pools that could still pay for that chip."""
        fitting = cheapest_first(self.bare.character, self.chips[key].numbers.get("slot", 1))
        return {pool: slots for pool, slots in fitting.items() if slots.left}

    def level(self, key: str) -> int:
        slots = self.slots_for(key).get(self.way(key)) if self.takes_a_slot(key) else None
        return slots.level if slots else 0

    def affords(self, key: str) -> bool:
        if self.takes_a_slot(key):
            return bool(self.slots_for(key))
        try:
            self.paid([key], self.bare.character)
        except Refusal:
            return False
        return True

    def open(self, offers: Iterable[Offer]) -> list[str]:
        """The keys of those that are chosen or could be."""
        keys = dict.fromkeys(each.effect.key for each in offers)
        return [key for key in keys if key in self.chips and (self.way(key) or self.affords(key))]

    def taken(self, offers: Iterable[Offer]) -> list[str]:
        return [key for key in self.open(offers) if self.way(key)]

    def check(self, picks: Iterable[tuple[str, str]], offers: Sequence[Offer]) -> None:
        """Refuses a pick that is not among the offers, or that cannot be paid for."""
        fitting = {each.effect.key for each in offers}
        for key, way in dict(picks).items():
            if way == OFF:
                continue
            if key not in self.chips:
                raise Refusal("rider.gone")
            held = self.chips[key]
            # It is on wherever it fits, or it went when the chip that it needs was taken off.
            idle = held.effect.chip == Chip.ON or self.picks.get(held.effect.needs) == OFF
            if key not in fitting and not idle and not is_aura(key):
                raise Refusal("rider.misfit", name=held.label)
            if self.takes_a_slot(key) and self.way(key) not in self.slots_for(key):
                raise Refusal("rider.no_slot", name=held.label)
            if way != ON and not self.takes_a_slot(key):
                raise Refusal("rider.misfit", name=held.label)
        self.paid(self.taken(offers), self.bare.character)

    def paid(self, keys: Iterable[str], character: Character) -> Character:
        for key in filter(self.is_costly, keys):
            held, now = self.chips[key], replace(self.bare, character=character)
            slot = self.way(key) if self.takes_a_slot(key) else ""
            character = costs.pay(now, held.effect, held.origin_id, slot)
        return character

    def cost(self, key: str, *, spent: bool = False) -> Phrase | None:
        """The cost of a chip that a counter pays for."""
        return cost_of(self.bare, self.chips[key], spent=spent) if self.is_costly(key) else None

    def gains(self, key: str) -> list[str]:
        """What it adds, as in "−5" and "+10". Nothing where that depends on the slot or weapon."""
        held = _own_part(self.chips[key])
        numbers = costs.numbers_for(self.bare, held)
        added = (each.value for each in held.effect.changes if each.mode == Mode.ADD)
        known = (v for v in added if {"slot", "now", "weapon"}.isdisjoint(formula.names_in(v)))
        amounts = (formula.work_out(value, numbers) for value in known)
        texts = (str(each) if each.terms else signed(each.modifier) for each in amounts)
        return list(dict.fromkeys(f"+{each}" if each[0].isdigit() else each for each in texts))


def cost_of(derived: Derived, held: Held, *, spent: bool = False) -> Phrase | None:
    counter, points = costs.counter_for(derived, held.effect, held.origin_id), held.effect.points
    if counter is None:
        return None
    left = counter.left - points * spent
    return Phrase("rider.cost", points=points, what=counter.label, left=left)


def of_spells(derived: Derived, book: Iterable[KnownSpell]) -> Iterator[Held]:
    """The spells that are cast at a roll, such as Shield, while they can be cast."""
    if checks.barred_by(derived, spell=True):
        return
    running = {each.effect.key for each in derived.character.running}
    for known in (each for each in book if each.ready):
        spell = known.spell
        for held in hold(effects_in(known), spell.label, known.id, innate=False, slot=spell.level):
            effect = held.effect
            if effect.trigger in _AT_A_ROLL and effect.key not in running:
                usual = "" if effect.needs else effect.cost or SLOT
                yield replace(held, effect=replace(effect, cost=usual if spell.level else ""))


def aura_key(key: str) -> str:
    """The same whoever lends it."""
    return key.partition(_LENT_BY)[0]


def is_aura(key: str) -> bool:
    return _LENT_BY in key


def of_auras(
    derived: Derived, companions: Mapping[str, Derived], remembered: Iterable[str]
) -> Iterator[Held]:
    """Those of the conscious, by their ids, unless the character's own is as strong."""
    own = {each.effect.key: strength(costs.begun(derived, each))[0] for each in _auras(derived)}
    found = [
        (costs.begun(owner, each), each.label, owner.character.name, pk)
        for pk, owner in companions.items()
        for each in _auras(owner)
    ]
    waiting = set(remembered)
    for begun, label, name, pk in sorted(found, key=lambda each: -strength(each[0])[0]):
        key = begun.effect.key
        if strength(begun)[0] <= own.get(key, -1):
            continue
        # That its owner is conscious has been settled. Whoever stands in it need not be.
        changes = tuple(
            replace(change, when=tuple(fact for fact in change.when if fact != "!unconscious"))
            for change in begun.effect.changes
        )
        chip = Chip.ON if key in waiting else Chip.OFF
        waiting.discard(key)
        effect = Effect(changes, f"{key}{_LENT_BY}{pk}", chip=chip)
        yield Held(effect, Phrase("rider.aura", name=label, owner=name))


def _auras(derived: Derived) -> list[Held]:
    if derived.has("unconscious"):
        return []
    return [each for each in derived.effects.held if each.effect.aura and each.is_on]


def strikes(held: Held) -> bool:
    """Whether a hit brings it on its target, as Stunning Strike."""
    effect = held.effect
    aimed = bool(effect.save) or effect.reach == Reach.MONSTERS
    return aimed and effect.trigger == Trigger.ROLL and not held.running


def for_the_target(held: Held) -> Held:
    """Of one that `strikes`: all but the damage that it adds. Its `when` was about the attack."""
    theirs = (each for each in held.effect.changes if _OF_A_HIT.isdisjoint(each.targets))
    changes = tuple(replace(each, when=()) for each in theirs)
    return replace(held, effect=replace(held.effect, changes=changes, chip=Chip.NONE, needs=""))


def _own_part(held: Held) -> Held:
    if not strikes(held):
        return held
    changes = held.effect.changes
    own = tuple(each for each in changes if not _OF_A_HIT.isdisjoint(each.targets))
    # A change that does nothing, so that it is offered on the hits that it fits.
    idle = Change(("damage",), Mode.NOTE, when=changes[0].when if changes else ())
    return replace(held, effect=replace(held.effect, changes=own or (idle,)))


def _as_chip(held: Held) -> Held:
    """What ends by use is a chip, so that it can be kept for a later roll."""
    if held.running and End.USE in held.effect.ends and not held.effect.chip:
        return replace(held, effect=replace(held.effect, chip=Chip.ON))
    return held


def until_the_damage(held: Held) -> Held:
    """A reaction that lessens damage waits for it, since it is entered after the defense roll."""
    effect = held.effect
    if effect.seconds or not lessens_damage(effect):
        return held
    return replace(held, effect=replace(effect, seconds=ROUND, ends=(End.USE,), chip=Chip.ON))


def lessens_damage(effect: Effect) -> bool:
    return any(each.startswith("taken") for each in effect.targets)
