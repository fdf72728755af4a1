"""How often a Foundry item can be used, and when its uses come back."""

from rules.character import RestKind
from rules.effects import formula
from rules.measures import dice_in
from sheets.exchange.imports.characters.changes import not_applied
from sheets.exchange.imports.characters.drafts import (
    MOST_USES,
    Uses,
)
from sheets.exchange.imports.characters.nodes import Node
from sheets.exchange.imports.foundry.fields import written
from sheets.exchange.imports.foundry.formulas import Names, translated

_RESTS = {"sr": RestKind.SHORT, "lr": RestKind.LONG, "day": RestKind.LONG, "dawn": RestKind.LONG}


def uses_of(name: str, uses: Node, names: Names) -> Uses | None:
    if not uses["max"]:
        return None
    most = translated(uses["max"].key, names)
    if most is None or formula.has_dice(most):
        uses.remarks.extend(not_applied(name, [written("uses.max", uses["max"])]))
        return None
    recoveries = recoveries_of(uses)
    whole = {period for period, amount in recoveries if not amount}
    odd = {period for period, _amount in recoveries} - (whole & {"sr", "lr"})
    return Uses(
        most,
        spent=uses["spent"].whole(0, MOST_USES),
        left=None if uses["spent"].given else uses["value"].whole(0, MOST_USES, MOST_USES),
        rest=next((kind for period, kind in _RESTS.items() if period in whole), None),
        odd_recovery=bool(odd),
    )


def recoveries_of(uses: Node) -> list[tuple[str, str]]:
    """Each a period, and a formula for how many come back unless all do."""
    found = [
        (
            each["period"].key,
            "" if each["type"].key in ("", "recoverAll") else each["formula"].key or "0",
        )
        for each in uses["recovery"].each
    ]
    # Up to version 3 there is one period, and `recovery` is its formula.
    found += [(uses["per"].key, uses["recovery"].key)]
    found += [(period, "") for period in ("sr", "lr") if uses[period]]
    return [each for each in found if each[0] not in ("", "charges")]


def recharge_at_dawn(uses: Node, most: int) -> str:
    amounts = (amount for period, amount in recoveries_of(uses) if period in ("dawn", "day"))
    dice = next((dice_in(amount or str(most)) for amount in amounts), None)
    return str(dice) if dice and dice.total(dice.best_faces) > 0 else ""
