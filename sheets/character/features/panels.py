from campaigns.web.panels import Panel
from rules.adjustments import described
from rules.features import features_of, ticked_feats
from rules.review import doubles, review_of
from sheets.core.screens import SheetAlone, sheet_alone

_NOTES_SHOWN = 90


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
