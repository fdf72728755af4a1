from campaigns.web.panels import Panel
from rules.adjustments import described
from rules.derive import Derived
from rules.effects.running import before_starting, needs_no_choice, on_its_counter
from rules.features import Listed, counters_of, features_of, ticked_feats
from rules.review import doubles, review_of
from sheets.core.screens import SheetAlone, sheet_alone

_NOTES_SHOWN = 90


@sheet_alone
def counters(screen: SheetAlone) -> Panel:
    derived = screen.sheet.derived
    rows = [
        (
            *(each.feature.id, each.label, each.detail, each.restored_by, each.left, each.maximum),
            *(each.feature.key, *_on_use(derived, each)),
        )
        for each in counters_of(derived)
    ]
    return screen.panel("character/features/_counters.html", rows=rows)


def _on_use(derived: Derived, listed: Listed) -> tuple[str, str]:
    """The key of the effect that a use starts, if that needs a choice; or else its `at`."""
    held = on_its_counter(derived, listed)
    if held and needs_no_choice(held.effect):
        return "", before_starting(derived, held)
    return held.effect.key if held else "", ""


@sheet_alone
def features(screen: SheetAlone) -> Panel:
    rows = [
        (each.feature.id, each.label, each.detail, each.source, each.feature.notes[:_NOTES_SHOWN])
        for each in features_of(screen.sheet.derived)
    ]
    feats = [(each.key, each.label) for each in ticked_feats(screen.sheet.character)]
    twice = [(d.adjustment.id, d.adjustment.name, d.other) for d in doubles(screen.sheet.derived)]
    return screen.panel("character/features/_list.html", rows=rows, feats=feats, twice=twice)


@sheet_alone
def review(screen: SheetAlone) -> Panel:
    found = review_of(screen.sheet.derived) if screen.can_edit else None
    overlaps = [
        (each, described(each.adjustment.target, each.adjustment.effect, each.adjustment.amount))
        for each in (found.overlaps if found else ())
    ]
    return screen.panel("character/features/_review.html", review=found, overlaps=overlaps)
