from campaigns.web.panels import Panel
from rules.conditions import Condition, effects
from rules.derive import Derived
from rules.effects.model import Mode
from sheets.core.screens import SheetAlone, sheet_alone


@sheet_alone
def conditions(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    by_hand = derived.character.conditions
    shown = [
        each for each in sorted(derived.conditions) if each in by_hand or _imposed(derived, each)
    ]
    rows = [(each, effects(each), each in by_hand) for each in shown]
    return screen.panel("character/conditions/_held.html", rows=rows)


def _imposed(derived: Derived, condition: Condition) -> bool:
    return bool(derived.effects.causes(Mode.GRANT, f"condition.{condition}"))
