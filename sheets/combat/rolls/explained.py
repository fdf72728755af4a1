from rules import defense
from rules.phrases import Phrase
from rules.rolls import D20Test
from sheets.combat.rolls.actions import caster_of
from sheets.core.explanations.explained import Explainers, Explanation, of_sheet
from sheets.core.holdings import Sheet


def _explained(test: D20Test, rule: Phrase) -> Explanation:
    return Explanation(test.label, test.bonus, "rolls", (rule, *test.explained), value=test.formula)


def _defense(sheet: Sheet, _detail: str) -> Explanation:
    rule = Phrase("defense.explained", base=defense.OPPOSED_BASE)
    return _explained(defense.defense_roll(sheet.derived), rule)


def _saving_attack(sheet: Sheet, class_id: str) -> Explanation:
    rule = Phrase("saving_attack.explained", base=defense.OPPOSED_BASE)
    return _explained(defense.saving_attack(sheet.derived, caster_of(sheet, class_id).dc), rule)


EXPLAINED: Explainers = {"defense": of_sheet(_defense), "saving-attack": of_sheet(_saving_attack)}
