from campaigns.web.panels import Panel
from rules.effects import running
from rules.effects.costs import counter_for
from rules.features import counters_of
from sheets.core.screens import SheetAlone, sheet_alone


@sheet_alone
def starts(screen: SheetAlone) -> Panel:
    """What the button of a counter starts is left out."""
    derived, buttons = screen.sheet.derived, []
    if screen.can_edit and not derived.has("cannot_act"):
        counted = [running.on_its_counter(derived, each) for each in counters_of(derived)]
        for held in running.to_start(derived):
            if held not in counted:
                counter = counter_for(derived, held.effect, held.origin_id)
                buttons.append(
                    {
                        "key": held.effect.key,
                        "name": held.effect.key.partition(":")[2],
                        "label": held.label,
                        "at_once": running.needs_no_choice(held.effect),
                        "at": running.before_starting(derived, held),
                        "cost": counter and (held.effect.points, counter.label),
                        "spent": counter and counter.left < held.effect.points,
                    }
                )
    return screen.panel("combat/starting/_starts.html", buttons=buttons)
