"""What the effects on one creature do to a number or a roll."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules.dice import Dice
from rules.effects import formula
from rules.effects.model import Change, Chip, Effect, Mode, Trigger
from rules.effects.terms import holds
from rules.figures import Figure
from rules.phrases import Phrase, named
from rules.rolls import Bonus, D20Test, Offer

Facts = Iterable[str]
# By a chip's key: the level of the slot that pays for it, 0 if none does, None to leave it off.
Choices = Mapping[str, int | None]

NUMERIC = (Mode.SET, Mode.ADD, Mode.MULTIPLY, Mode.AT_LEAST, Mode.HALVE, Mode.AT_MOST)


@dataclass(frozen=True)
class Held:
    """An effect as one creature has it."""

    effect: Effect
    label: Phrase
    innate: bool = False  # part of who they are, so an adjustment or an item can override it
    numbers: Mapping[str, int] = field(default_factory=dict)  # its own, such as `class_level`
    running: bool = False
    origin_id: str = ""  # of the feature, thing or running effect that gives it

    @property
    def is_on(self) -> bool:
        """Whether it needs no starting: it runs, or always does. It may still be a chip."""
        return self.running or self.effect.trigger == Trigger.ALWAYS

    @property
    def asks(self) -> bool:
        """Whether it counts only on the rolls for which it is chosen."""
        if self.is_on:
            return bool(self.effect.chip)
        return self.effect.trigger != Trigger.STARTED


@dataclass(frozen=True)
class EffectStep:
    """One change that applies, with its cause."""

    change: Change
    held: Held
    numbers: Mapping[str, int]

    @property
    def why(self) -> Phrase:
        return self.held.label

    @property
    def note(self) -> Phrase:
        return Phrase(
            "effect.noted", name=self.why, note=named(self.change.note, self.change.note_de)
        )

    def dice(self, **more: int) -> Dice:
        return formula.work_out(self.change.value, {**self.numbers, **self.held.numbers, **more})


_Index = Mapping[str, Sequence[tuple[Change, Held]]]


@dataclass(frozen=True)
class Effects:
    held: tuple[Held, ...] = ()  # in force or not
    chosen: Choices = field(default_factory=dict)
    facts: frozenset[str] = frozenset()
    numbers: Mapping[str, int] = field(default_factory=dict)
    _in_force: _Index = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, held: Iterable[Held], chosen: Choices | None = None) -> "Effects":
        effects = cls(tuple(held), chosen or {})
        index: dict[str, list[tuple[Change, Held]]] = {}
        for each in filter(effects.counts, effects.held):
            slot = effects.chosen.get(each.effect.key)
            paid = replace(each, numbers={**each.numbers, "slot": slot}) if slot else each
            for change in each.effect.changes:
                for target in change.targets:
                    index.setdefault(target, []).append((change, paid))
        return replace(effects, _in_force=index)

    def knowing(self, facts: Facts = (), **numbers: int) -> "Effects":
        more = {**self.numbers, **numbers}
        return Effects(self.held, self.chosen, self.facts.union(facts), more, self._in_force)

    def counts(self, held: Held) -> bool:
        effect = held.effect
        if not held.asks:
            return held.is_on
        preset = 0 if effect.chip == Chip.ON else None
        return self.chosen.get(effect.key, preset) is not None and self._can_ride(effect)

    def _can_ride(self, effect: Effect) -> bool:
        return not effect.needs or self.chosen.get(effect.needs) is not None

    def steps(self, targets: Iterable[str], facts: Facts = ()) -> list[EffectStep]:
        """A change that names several of these targets still counts once."""
        if not (changed := [t for t in targets if t in self._in_force]):
            return []
        found = {(id(c), id(h)): (c, h) for t in changed for c, h in self._in_force[t]}
        known = self.facts.union(facts)
        return [EffectStep(c, h, self.numbers) for c, h in found.values() if holds(c.when, known)]

    def causes(self, mode: Mode, *targets: str, facts: Facts = ()) -> list[Phrase]:
        return [step.why for step in self.steps(targets, facts) if step.change.mode == mode]

    def granted(self, kind: str, mode: Mode = Mode.GRANT, facts: Facts = ()) -> list[str]:
        """Those conditions, traits or abilities of attack that have this mode."""
        ours = (target for target in self._in_force if target.startswith(f"{kind}."))
        return [each.partition(".")[2] for each in ours if self.causes(mode, each, facts=facts)]

    def figure(
        self,
        figure: Figure,
        *targets: str,
        facts: Facts = (),
        innate: bool | None = None,
        modes: Sequence[Mode] = NUMERIC,
    ) -> Figure:
        """After the flat changes. With `innate`, only those that are or are not."""
        if self._in_force.keys().isdisjoint(targets):
            return figure
        steps = [
            step
            for step in self.steps(targets, facts)
            if step.change.mode in modes and innate in (None, step.held.innate)
        ]
        for step in sorted(steps, key=lambda step: modes.index(step.change.mode)):
            figure = _moved(figure, step)
        return figure

    def bonuses(self, *targets: str, facts: Facts = (), weapon: int = 0) -> tuple[Bonus, ...]:
        """The dice that are added. Their flat part is in `figure`."""
        added = (s for s in self.steps(targets, facts) if s.change.mode == Mode.ADD)
        rolls = ((step, Dice(step.dice(weapon=weapon).terms)) for step in added)
        return tuple(Bonus(dice, step.why, step.change.type) for step, dice in rolls if dice.terms)

    def rerolled(self, *targets: str, facts: Facts = ()) -> int:
        """The highest face that is rolled again; 0 for none."""
        steps = (s for s in self.steps(targets, facts) if s.change.mode == Mode.REROLL)
        return max((step.dice().modifier for step in steps), default=0)

    def notes(self, *targets: str, facts: Facts = ()) -> tuple[Phrase, ...]:
        return tuple(step.note for step in self.steps(targets, facts) if step.change.note)

    def offers(self, *targets: str, facts: Facts = ()) -> tuple[Offer, ...]:
        """The chips and reactions that would change one of these, chosen or not."""
        known = self.facts.union(facts)
        return tuple(
            Offer(each.effect, each.label, self.counts(each), each.origin_id, each.running)
            for each in self.held
            if each.asks and self._can_ride(each.effect) and any(_fitting(each, targets, known))
        )

    def roll(self, test: D20Test, *targets: str, facts: Facts = ()) -> D20Test:
        """With all but the flat changes, which its bonus has already."""
        facts = tuple(facts)
        steps = self.steps(targets, facts)

        def of(mode: Mode) -> list[EffectStep]:
            return [step for step in steps if step.change.mode == mode]

        floors = [min(step.dice().modifier, 20) for step in of(Mode.LOWEST_FACE)]
        return replace(
            test,
            advantages=(*test.advantages, *(step.why for step in of(Mode.ADVANTAGE))),
            disadvantages=(*(step.why for step in of(Mode.DISADVANTAGE)), *test.disadvantages),
            auto_fail=next((step.why for step in of(Mode.FAIL)), test.auto_fail),
            steady=next((step.why for step in of(Mode.STEADY)), test.steady),
            reroll=max([test.reroll, *(step.dice().modifier for step in of(Mode.REROLL))]),
            lowest_face=max([test.lowest_face, *floors]),
            bonuses=(*test.bonuses, *self.bonuses(*targets, facts=facts)),
            remarks=(*test.remarks, *(step.note for step in steps if step.change.note)),
            offers=(*test.offers, *self.offers(*targets, facts=facts)),
        )


def _fitting(held: Held, targets: Sequence[str], facts: frozenset[str]) -> Iterator[bool]:
    for change in held.effect.changes:
        yield any(each in targets for each in change.targets) and holds(change.when, facts)


def _moved(figure: Figure, step: EffectStep) -> Figure:
    mode = step.change.mode
    if mode == Mode.HALVE:
        return figure.halve(step.why)
    amount = step.dice(now=figure.value).modifier
    if mode == Mode.MULTIPLY:
        return figure.set(max(-(10**6), min(figure.value * amount, 10**6)), step.why)
    moves = {Mode.SET: figure.set, Mode.ADD: figure.add, Mode.AT_LEAST: figure.at_least}
    return moves.get(mode, figure.at_most)(amount, step.why)
