"""The file's effects beside the catalogue's, so that each bonus counts once."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from rules.derive import Derived
from rules.dice import Dice
from rules.effects.describing import change_described
from rules.effects.model import VALUED, Change, Effect, Mode, Trigger
from rules.effects.reading import MOST_EFFECTS
from rules.effects.terms import holds
from rules.phrases import Phrase
from sheets.exchange.imports.characters.changes import amount_of, not_applied, reach_of

_OPPOSED = ({"melee", "ranged"}, {"armor", "!armor"})


@dataclass
class Ledger:
    """`derived` is the character with the catalogue's effects alone."""

    derived: Derived
    remarks: list[Phrase]
    dropped: list[Change] = field(default_factory=list)
    # The keys of the catalogue's effects for which the file's twin has been found.
    _met: set[str] = field(default_factory=set)

    def beside(
        self, name: str, usual: Sequence[Effect], found: Sequence[Effect], *, theirs: bool = False
    ) -> tuple[Effect, ...] | None:
        """The effects of one feature or thing, or None if they are the catalogue's.

        Where the figures differ the catalogue's count, or with `theirs` the file's.
        """
        own = []
        for effect in found:
            if effect.trigger == Trigger.STARTED and any(
                each.trigger != Trigger.ALWAYS for each in usual
            ):
                continue
            kept = []
            for one in effect.changes:
                twins = list(self._twins(one, usual))
                if twins and theirs and self._differs(one, found, twins) and not effect.chip:
                    usual = [_without(each, one) for each in usual]
                    twins = []
                if twins:
                    self._drop(name, one, effect, found, twins)
                else:
                    kept.append(one)
            if kept:
                label = "" if effect.is_standing else effect.name
                own.append(replace(effect, changes=tuple(kept), name=label))
        whole = [*usual, *own]
        self.remarks += not_applied(name, (each.name or name for each in whole[MOST_EFFECTS:]))
        return tuple(whole[:MOST_EFFECTS]) if own else None

    def untyped(self, effect: Effect, *, again: bool = False, but: Collection[str] = ()) -> Effect:
        """Without the bonuses that stand in for a feature or item which the tool does not apply.

        With `again`, as on each of several bows, the catalogue's can be met more than once.
        `but` has the keys of those that it cannot stand in for.
        """
        kept = []
        for one in effect.changes:
            twins = {
                held.effect.key: (held.label, amount_of(twin, self._numbers))
                for held in self.derived.effects.held
                if held.effect.is_standing and held.effect.key not in ("", *self._met, *but)
                for twin in held.effect.changes
                if one.mode == twin.mode == Mode.ADD and _meets(one, twin) and self._can_hold(twin)
            }
            groups = [*([key] for key in twins), list(twins)] if twins else []
            wanted = _total([amount_of(one, self._numbers)])
            same = next((g for g in groups if _total(twins[key][1] for key in g) == wanted), None)
            if same is None or not effect.is_standing:
                kept.append(one)
                continue
            self._met.update(() if again else same)
            self.dropped.append(one)
            what, names = self._described(one), [twins[key][0] for key in same]
            self.remarks.append(Phrase("import.once", name=effect.name, what=what, twins=names))
        return replace(effect, changes=tuple(kept))

    @property
    def _numbers(self) -> dict[str, int]:
        return dict(self.derived.effects.numbers)

    def _twins(self, one: Change, usual: Iterable[Effect]) -> Iterator[tuple[Effect, Change]]:
        for effect in usual:
            for twin in effect.changes:
                if not _meets(one, twin) or not self._can_hold(twin):
                    continue
                if one.mode == Mode.BASE:
                    alike = sorted(one.value.split()) == sorted(twin.value.split())
                elif one.mode in VALUED:
                    alike = twin.mode in VALUED and amount_of(twin, self._numbers) != Dice()
                    alike = alike or twin.mode == Mode.HALF_PROFICIENT
                else:
                    alike = twin.mode in (one.mode, Mode.NOTE)
                if alike:
                    yield effect, twin

    def _can_hold(self, twin: Change) -> bool:
        lasting = [each for each in twin.when if each.startswith(("class:", "has:"))]
        return holds(lasting, self.derived.effects.facts)

    def _differs(
        self, one: Change, found: Iterable[Effect], twins: Iterable[tuple[Effect, Change]]
    ) -> bool:
        """A bonus that grows with the level may be in the file in steps."""
        if one.mode not in VALUED:
            return False
        steps = [c for e in found for c in e.changes if replace(c, value=one.value) == one]
        amounts = [amount_of(each, self._numbers) for each in (one, *steps)]
        stated = (_total(amounts[:1]), _total(amounts[1:]))
        return not any(_total([amount_of(twin, self._numbers)]) in stated for _e, twin in twins)

    def _drop(
        self,
        name: str,
        one: Change,
        effect: Effect,
        found: Iterable[Effect],
        twins: Sequence[tuple[Effect, Change]],
    ) -> None:
        self._met.update(each.key for each, _twin in twins)
        if not effect.is_standing:
            return
        self.dropped.append(one)
        waits = one.mode in VALUED and not any(each.is_standing for each, _twin in twins)
        if waits or self._differs(one, found, twins):
            self.remarks.append(Phrase("import.as_ours", name=name, what=self._described(one)))

    def _described(self, one: Change) -> Phrase:
        return change_described(one, self._numbers)


def _meets(one: Change, other: Change) -> bool:
    facts = {*one.when, *other.when}
    return bool(reach_of(one) & reach_of(other)) and not any(pair <= facts for pair in _OPPOSED)


def _total(amounts: Iterable[Dice]) -> tuple[list[int], int]:
    whole = sum(amounts, Dice())
    return sorted(whole.sides), whole.modifier


def _without(effect: Effect, one: Change) -> Effect:
    left = (
        replace(each, targets=tuple(t for t in each.targets if t not in one.targets))
        if each.mode in VALUED
        else each
        for each in effect.changes
    )
    return replace(effect, changes=tuple(each for each in left if each.targets))
