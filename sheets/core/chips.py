"""What is temporary about a character or a monster, in a few words each."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns.db.queries import prepared
from rules.character import Life
from rules.conditions import Condition
from rules.derive import Derived
from rules.effects.gathering import label_of
from rules.effects.model import Running
from rules.effects.running import imposed_by, time_left
from rules.phrases import Phrase, named
from sheets.core.holdings import Sheet
from sheets.core.screens import Screen
from sheets.models.spells import Concentration

CONCENTRATION = "concentration"


@dataclass(frozen=True)
class StatusChip:
    key: str  # a running effect's id, a condition, or CONCENTRATION
    label: Phrase
    time: Phrase | None = None
    concentration: bool = False  # its bearer is the one who concentrates
    conditions: tuple[Phrase, ...] = ()  # those that it imposes, if it is not named after them
    warns: bool = False

    @property
    def look(self) -> "StatusChip":
        """Equal for everyone on whom one spell runs, so a list draws that chip once."""
        return self if self.key == CONCENTRATION else replace(self, key="")


def chips_of(
    running: Sequence[Running], conditions: Set[Condition], set_by_hand: Set[str]
) -> list[StatusChip]:
    """A condition has a chip of its own, unless only a running effect imposes it."""
    explained = {each for one in running for each in imposed_by(one.effect)}
    plain = sorted(each for each in conditions if each in set_by_hand or each not in explained)
    return [
        *(StatusChip(each, each.label, warns=True) for each in plain),
        *(_chip(each, conditions) for each in running),
    ]


@prepared
def _concentrations(campaign_id: str) -> QuerySet[Concentration]:
    return Concentration.objects.filter(campaign_id=campaign_id)


def concentrations(screen: Screen) -> dict[str, Concentration]:
    """By caster."""
    return {row.pk: row for row in _concentrations(screen.party.campaign.id)}


def chips_on(sheet: Sheet, held: Concentration | None = None) -> list[StatusChip]:
    """Concentration has a chip too, unless that of the spell's effect stands for it."""
    running = sheet.character.running
    own = {each.id for each in running if each.concentration and each.caster_id == sheet.id}
    chips = [
        replace(chip, concentration=True) if chip.key in own else chip
        for chip in sheet.derived.once(_own_chips)
    ]
    if held and not own:
        spell = Phrase("running.concentrating", spell=named(held.name, held.name_de))
        chips.append(StatusChip(CONCENTRATION, spell, _time(held.seconds_left), concentration=True))
    return chips


def _own_chips(derived: Derived) -> list[StatusChip]:
    character = derived.character
    down = set() if derived.vitals.life == Life.CONSCIOUS else {Condition.UNCONSCIOUS}
    return chips_of(character.running, derived.conditions - down, character.conditions)


def _chip(running: Running, conditions: Set[Condition]) -> StatusChip:
    label = label_of(running.effect)
    imposed = [each.label for each in imposed_by(running.effect) if each in conditions]
    others = tuple(each for each in imposed if each != label)
    warns = bool(imposed) or running.caster_id is None
    time = _time(running.seconds_left)
    return StatusChip(running.id, label, time, conditions=others, warns=warns)


def _time(seconds: int) -> Phrase | None:
    return time_left(seconds) if seconds else None
