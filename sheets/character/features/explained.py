from rules.features import counters_of
from rules.phrases import Refusal
from sheets.core.explanations.explained import Explainers, Explanation, of_sheet
from sheets.core.holdings import Sheet


def _uses(sheet: Sheet, feature_id: str) -> Explanation:
    for each in counters_of(sheet.derived):
        if each.feature.id == feature_id:
            return Explanation(each.label, each.uses, "rests")
    raise Refusal("access.gone")


EXPLAINED: Explainers = {"uses": of_sheet(_uses)}
