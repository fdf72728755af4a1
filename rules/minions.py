"""Minions and overkill."""

from dataclasses import dataclass
from enum import StrEnum

from rules.phrases import Phrase, Refusal


class Source(StrEnum):
    ATTACK = "attack"
    FAILED_SAVE = "failed_save"
    OTHER = "other"

    @property
    def label(self) -> Phrase:
        return Phrase(f"minion.{self}")


@dataclass(frozen=True)
class Kills:
    chain: tuple[int, ...]  # the damage that reached each fallen minion

    @property
    def killed(self) -> int:
        return len(self.chain)

    @property
    def told(self) -> Phrase:
        if not self.chain:
            return Phrase("minion.none_fall")
        return Phrase("minion.fall", chain=self.chain, count=self.killed)


def strike_minions(hp: int, damage: int, source: Source, in_reach: int = 1) -> Kills:
    """`in_reach` counts the first target too. Only an attack carries over to others."""
    if hp < 1 or damage < 0 or in_reach < 0:
        raise Refusal("minion.bad_numbers")
    if source == Source.OTHER and damage < hp:
        return Kills(())
    reached = in_reach if source == Source.ATTACK else min(in_reach, 1)
    return Kills(tuple(range(damage, 0, -hp)[:reached]))
