"""Numbers that explain themselves. `sheets/pages.py` adds those of each feature."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from rules.figures import Figure
from rules.phrases import Phrase, Refusal
from sheets.core.holdings import Holding, Sheet


@dataclass(frozen=True)
class Explanation:
    title: Any  # a lazy translation, or a Phrase
    figure: Figure | None
    rule: str = ""  # a section of the rules reference
    notes: tuple[Phrase, ...] = ()
    in_hundredths: bool = False
    value: str = ""  # shown instead of the figure's


# By name. Each takes the holder and what follows the name's first dot, as in `skill.stealth`.
Explainers = Mapping[str, Callable[[Holding, str], Explanation]]


def of_sheet(explain: Callable[[Sheet, str], Explanation]) -> Callable[[Holding, str], Explanation]:
    def checked(holding: Holding, detail: str) -> Explanation:
        if not isinstance(holding, Sheet):
            raise Refusal("access.gone")
        return explain(holding, detail)

    return checked


def _limit(holding: Holding, _detail: str) -> Explanation:
    carrying = holding.carrying
    if carrying.limit is None:
        return Explanation(_("Slot limit"), None, "inventory", value="∞")
    note = Phrase("explain.limits", limit=carrying.limit.value, maximum=carrying.maximum or 0)
    return Explanation(_("Slot limit"), carrying.limit, "inventory", (note,))


def _used(holding: Holding, _detail: str) -> Explanation:
    notes = (Phrase(f"explain.{holding.carrying.load}"),)
    return Explanation(_("Load"), holding.carrying.used, "inventory", notes, in_hundredths=True)


def _penalty_die(sheet: Sheet, _detail: str) -> Explanation:
    exhaustion = sheet.derived.exhaustion
    if not exhaustion.penalty_die:
        notes: tuple[Phrase, ...] = (Phrase("explain.no_penalty"),)
        return Explanation(_("Penalty die"), None, "exhaustion", notes, value="–")
    notes = (Phrase("explain.penalty", level=exhaustion.level, sides=exhaustion.penalty_die),)
    if exhaustion.effects:
        notes += (Phrase("explain.effects", effects=exhaustion.effects),)
    return Explanation(
        _("Penalty die"), None, "exhaustion", notes, value=f"d{exhaustion.penalty_die}"
    )


EXPLAINED: dict[str, Callable[[Holding, str], Explanation]] = {
    "limit": _limit,
    "used": _used,
    "penalty": of_sheet(_penalty_die),
    "speed": of_sheet(lambda s, _d: Explanation(_("Speed"), s.derived.speed, "exhaustion")),
    "hp": of_sheet(lambda s, _d: Explanation(_("Maximum HP"), s.derived.max_hp, "exhaustion")),
    "ac": of_sheet(lambda s, _d: Explanation(_("Armor class"), s.derived.ac, "armor")),
}
