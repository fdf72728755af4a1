"""A defense roll, and the reactions that its failure allows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules import damage, defense, riders
from rules.defense import Outcome
from rules.derive import Derived
from rules.phrases import Phrase
from rules.rolls import D20Test, Offer, Rolled
from sheets.core.riding import Build, Riding
from sheets.core.rolling import told_of

_AFTER = {
    Outcome.HIT: Phrase("rider.after_hit"),
    Outcome.CRITICAL: Phrase("rider.after_critical"),
    None: Phrase("rider.after_unknown"),
}


class Defense:
    """A reaction comes back with the same faces, and the roll is worked out again with it."""

    def __init__(self, riding: Riding, name: str, build: Build, *, softening: bool) -> None:
        """`softening`: offer those that lessen the damage too, as none is known yet."""
        self._riding, self._name, self._build, self._softening = riding, name, build, softening
        self._asked = f"{name}.reaction"
        self._reactions = riding.take_up(self._asked, self._offers)

    def _offers(self, derived: Derived) -> list[Offer]:
        softer = damage.offers(derived, damage.DamageType)
        # The damage of a call has its own buttons, but they know only the sheet's reactions.
        own = {each.effect.key for each in self._riding.ride.bare.effects.held}
        softer = tuple(o for o in softer if self._softening or o.effect.key not in own)
        return list(filter(defense.is_reaction, (*self._build(derived).offers, *softer)))

    def _test(self, derived: Derived) -> D20Test:
        test = self._build(derived)
        return replace(test, offers=tuple(o for o in test.offers if not defense.is_reaction(o)))

    def by_word(self) -> bool | None:
        """Without a total, the player has to say again whether it holds with the reaction."""
        riding = self._riding
        made = riding.by_word(self._name, self._test)
        if made is False:
            self._offer(self._reactions, [_AFTER[Outcome.HIT]])
            if riding.ride.taken(self._reactions):
                self._name += ".again"
                made = riding.by_word(self._name, self._test)
        self._use_reactions()
        return made

    def roll(
        self, *, verdict: bool = False, hints: Callable[[D20Test], Sequence[Phrase]] = lambda _t: ()
    ) -> Rolled:
        return self._riding.roll(self._name, self._test, verdict=verdict, hints=hints)

    def react(self, rolled: Rolled, outcome: Outcome | None) -> None:
        """`outcome` is None where only the GM can tell."""
        offers = self._reactions
        if outcome is None:
            # Those can wait for the damage, if there is any.
            offers = [each for each in offers if not riders.lessens_damage(each.effect)]
        if outcome != Outcome.AVOIDED:
            self._offer(offers, [told_of(rolled)[0], _AFTER[outcome]])
        self._use_reactions()

    def _offer(self, offers: Sequence[Offer], notes: Sequence[Phrase]) -> None:
        self._riding.offer_reactions(self._asked, offers, Phrase("rider.react"), notes)

    def _use_reactions(self) -> None:
        riding = self._riding
        riding.use(self._reactions)
        for key in riding.ride.taken(self._reactions):
            riding.used[key] = riders.until_the_damage(riding.used[key])
