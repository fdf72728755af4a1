from rules import checks
from rules.phrases import Phrase, Refusal
from sheets.core.explanations.explained import Explainers, Explanation, of_sheet
from sheets.core.holdings import Sheet


def _spell_attack(sheet: Sheet, place: str) -> Explanation:
    casters = {str(at): caster for at, caster in enumerate(sheet.derived.casters)}
    if place not in casters:
        raise Refusal("access.gone")
    test = checks.spell_attack(sheet.derived, casters[place])
    title = Phrase("spells.of_class", roll=test.label, source=casters[place].label)
    return Explanation(title, test.bonus, notes=test.explained, value=test.formula)


EXPLAINED: Explainers = {"spell-attack": of_sheet(_spell_attack)}
