from collections.abc import Callable

from rules import checks
from rules.abilities import ability_name
from rules.adjustments import TARGETS
from rules.character import Ability
from rules.dice import signed
from rules.phrases import Phrase, Refusal
from rules.skills import PASSIVE_SKILLS, Skill
from sheets.core.explanations.explained import Explainers, Explanation, of_sheet
from sheets.core.holdings import Sheet


def _score(sheet: Sheet, name: str) -> Explanation:
    if name not in list(Ability):
        raise Refusal("access.gone")
    ability = Ability(name)
    note = Phrase("check.modifier", modifier=signed(sheet.derived.modifiers[ability]))
    return Explanation(ability_name(ability), sheet.derived.scores[ability], notes=(note,))


def _test(kind: str) -> Callable[[Sheet, str], Explanation]:
    def explain(sheet: Sheet, which: str) -> Explanation:
        test = checks.named_test(sheet.derived, f"{kind}.{which}" if which else kind)
        rule = "exhaustion" if test.penalty_die else ""
        return Explanation(test.label, test.bonus, rule, test.explained, value=test.formula)

    return explain


def _passive(sheet: Sheet, name: str) -> Explanation:
    if name not in PASSIVE_SKILLS:
        raise Refusal("access.gone")
    figure = checks.passive_score(sheet.derived, Skill(name))
    return Explanation(TARGETS[f"passive.{name}"], figure, notes=(Phrase("check.passive"),))


def _proficiency(sheet: Sheet, _detail: str) -> Explanation:
    figure = sheet.derived.proficiency
    return Explanation(TARGETS["proficiency"], figure, value=signed(figure.value))


EXPLAINED: Explainers = {
    "score": of_sheet(_score),
    "passive": of_sheet(_passive),
    "proficiency": of_sheet(_proficiency),
    "critical": of_sheet(lambda s, _d: Explanation(TARGETS["crit_from"], s.derived.crit_from)),
    **{kind: of_sheet(_test(kind)) for kind in ("check", "save", "skill", "initiative")},
}
