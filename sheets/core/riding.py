"""A character's rolls, with the chips that the player chooses for them.

    with riding_on(scene, sheet) as riding:
        rolled = riding.roll("test", checks.initiative)

A roll is given as a function of the character, since each chip may change it. What was chosen is
paid for when the block ends, so the headline has been said by then.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from campaigns.dice import Ask, Choosing, DiceNeeded, RollChip
from campaigns.hooks import Hook
from campaigns.scene import Scene
from rules import checks, dice, riders
from rules.character import Ability, Character
from rules.derive import Derived
from rules.effects.applying import Held
from rules.effects.model import End
from rules.phrases import Phrase, Refusal, Value
from rules.riders import Ride
from rules.rolls import D20Test, Offer, Rolled, with_dice
from rules.spell_slots import slot_label
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party
from sheets.core.rolling import roll_test, told_of
from sheets.core.saving import save_counters, save_slots
from sheets.models.encounters import Combatant

_WHOSE = "roll.whose"

Build = Callable[[Derived], D20Test]
Offers = Callable[[Derived], Sequence[Offer]]

# Adds to the list what else the character could choose.
before_rolling: Hook[[Sheet, list[Held]]] = Hook()
# With a chip that has been paid for, and the level of its slot.
after_choosing: Hook[[Scene, Sheet, Held, int]] = Hook()
# With what a hit has brought on a monster, and the level of its slot.
after_striking: Hook[[Scene, Sheet, Held, int, Combatant]] = Hook()
# With the id of a running effect that ends by use.
after_using: Hook[[Scene, str]] = Hook()


@contextmanager
def riding_on(scene: Scene, sheet: Sheet, lent: Iterable[Held] = ()) -> Iterator["Riding"]:
    """`lent` is what the opponent brings to the roll."""
    party = load_party(scene.campaign)
    sheet = _sheet(party[sheet.id])  # An earlier roll of this tap may have used something up.
    more = [*lent, *_auras_near(party, sheet)]
    before_rolling(sheet, more)
    riding = Riding(scene, sheet, Ride(sheet.derived, tuple(more)))
    with named_for_the_gm(scene, sheet):
        yield riding
    riding.settle()


def _auras_near(party: Party, sheet: Sheet) -> Iterator[Held]:
    others = party.each(pk for pk, row in party.rows.items() if not row.shared and not row.hidden)
    near = {
        each.id: each.derived
        for each in others
        if isinstance(each, Sheet) and each.takes_part and each.id != sheet.id
    }
    return riders.of_auras(sheet.derived, near, sheet.record.auras)


def auras_for_saves(party: Party, sheet: Sheet) -> tuple[RollChip, ...]:
    """The chips of those that fit some save. The strongest is last, as a later pick overrides."""
    auras = tuple(_auras_near(party, sheet))
    if not auras:
        return ()
    ride = Ride(sheet.derived, auras)
    saves = (checks.saving_throw(ride.derived, each) for each in Ability)
    fitting = ride.open(offer for save in saves for offer in save.offers)
    keys = (each.effect.key for each in reversed(auras))
    return chips_of(ride, (key for key in keys if key in fitting))


@contextmanager
def named_for_the_gm(scene: Scene, sheet: Sheet) -> Iterator[None]:
    """The GM rolls for many, so a question for dice says whose they are."""
    try:
        yield
    except DiceNeeded as needed:
        if scene.actor.is_gm and needed.ask.label.code != _WHOSE:
            label = Phrase(_WHOSE, name=sheet.label, roll=needed.ask.label)
            needed.ask = replace(needed.ask, label=label)
        raise


@contextmanager
def softened(scene: Scene, sheet: Sheet) -> Iterator["Riding"]:
    """For damage taken. It is no roll, so it has only the sheet's own chips, and loads nothing."""
    riding = Riding(scene, sheet, Ride(sheet.derived))
    yield riding
    riding.settle()


class Riding:
    def __init__(self, scene: Scene, sheet: Sheet, ride: Ride) -> None:
        self.scene, self.sheet, self.ride = scene, sheet, ride
        self.used: dict[str, Held] = {}  # the chips that rode on a roll which has happened
        self._offered: set[str] = set()

    @property
    def derived(self) -> Derived:
        return self.ride.derived

    def take_up(self, name: str, offers: Offers) -> Sequence[Offer]:
        """Reads what was picked for that roll. Call it before any die, since it may refuse."""
        picks = self.scene.dice.picks(name)
        if picks:
            self.ride = self.ride.picking(picks)
        found = offers(self.derived)
        self.ride.check(picks, found)
        return found

    def use(self, offers: Iterable[Offer]) -> None:
        keys = self.ride.open(offers)
        self._offered.update(keys)
        self.used |= {key: self.ride.chips[key] for key in keys if self.ride.way(key)}

    def extra(self, name: str) -> tuple[dice.Dice, Phrase | None]:
        """The dice typed for that roll, and what is wrong with them."""
        try:
            return dice.parse(self.scene.dice.extra(name) or "0"), None
        except Refusal as refusal:
            return dice.Dice(), refusal.phrase

    def roll(
        self,
        name: str,
        build: Build,
        *,
        verdict: bool = False,
        hints: Callable[[D20Test], Sequence[Phrase]] = lambda _test: (),
        later: Offers = lambda _derived: (),
    ) -> Rolled:
        """`later` are chips for what follows the roll, which may be chosen with it."""
        self.take_up(name, lambda derived: (*build(derived).offers, *later(derived)))
        test, (extra, problem) = build(self.derived), self.extra(name)
        own = self.ride.open(test.offers)
        # What costs something waits until it is known to be of use.
        early = [key for key in self.ride.open(later(self.derived)) if not self.ride.is_costly(key)]
        # A chip that came with the tap has been asked about.
        unasked = set(own) - dict(self.scene.dice.picks(name)).keys()
        stops = bool(unasked) and self.scene.dice.app_rolls and self.scene.dice.may_stop(name)
        choosing = Choosing(self.chips([*own, *early]), stops, problem)
        test = with_dice(test, extra, Phrase("rider.extra"))
        rolled = roll_test(
            self.scene, name, test, verdict=verdict, hints=hints(test), choosing=choosing
        )
        self.use(test.offers)
        return rolled

    def by_word(self, name: str, build: Build, later: Offers = lambda _derived: ()) -> bool | None:
        """Whether it was made, if the player only says so. Its chips are used all the same."""
        made = self.scene.dice.verdict(name)
        if made is not None:
            self.take_up(name, lambda derived: (*build(derived).offers, *later(derived)))
            self.use(build(self.derived).offers)
        return made

    def save(self, name: str, build: Build) -> tuple[bool, list[Phrase]]:
        """Whether a test with a DC was made, by its faces or the player's word, and what to say."""
        if (made := self.by_word(name, build)) is not None:
            return made, []
        rolled = self.roll(name, build, verdict=True)
        return rolled.passed, told_of(rolled)

    def offer_reactions(
        self, name: str, offers: Iterable[Offer], title: Phrase, notes: Sequence[Phrase]
    ) -> None:
        """Stops the tap for them, once. The answer comes back as the picks of `name`."""
        keys = self.ride.open(offers)
        if keys and self.scene.dice.may_stop(name) and not self.scene.dice.picks(name):
            choosing = Choosing(self.chips(keys), stops=True, reacts=True)
            self.scene.dice.faces(Ask(name, title, (), notes=tuple(notes), choosing=choosing))

    def chips(self, keys: Iterable[str]) -> tuple[RollChip, ...]:
        return chips_of(self.ride, keys)

    def settle(self) -> None:
        self._remember_auras()
        if not self.used:
            return
        scene, ride = self.scene, self.ride
        sheet = _sheet(load_party(scene.campaign)[self.sheet.id])
        save_costs(sheet, ride.paid(self.used, sheet.character))
        for key, held in self.used.items():
            if ride.takes_a_slot(key):
                cost: Phrase | None = slot_label(ride.way(key), ride.slots_for(key)[ride.way(key)])
            else:
                cost = ride.cost(key, spent=True)
            if cost:
                scene.say(Phrase("rider.paid", name=held.label, cost=cost), sheet.id)
            if not held.running:
                after_choosing(scene, sheet, held, ride.level(key))
            elif End.USE in held.effect.ends:
                after_using(scene, held.origin_id)

    def _remember_auras(self) -> None:
        if asked := {riders.aura_key(key) for key in self._offered if riders.is_aura(key)}:
            chosen = {riders.aura_key(key) for key in self.used if riders.is_aura(key)}
            self.sheet.record.store({"auras": sorted({*self.sheet.record.auras} - asked | chosen)})


def save_costs(sheet: Sheet, paid: Character) -> None:
    """Only its slots and counters: the same tap may have changed the rest."""
    save_slots(sheet, paid)
    save_counters(sheet, paid)


def chips_of(ride: Ride, keys: Iterable[str]) -> tuple[RollChip, ...]:
    def chip(key: str) -> RollChip:
        slots = ride.slots_for(key) if ride.takes_a_slot(key) else {}
        ways = tuple((way, slot_label(way, each)) for way, each in slots.items())
        cost = ride.cost(key)
        detail: list[Value] = [*ride.gains(key), *([cost] if cost else [])]
        return RollChip(key, ride.chips[key].label, ride.way(key), ways, detail)

    return tuple(map(chip, dict.fromkeys(keys)))


def _sheet(holding: object) -> Sheet:
    assert isinstance(holding, Sheet)
    return holding
