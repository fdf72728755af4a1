from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from rules.phrases import Refusal
from sheets.core.explanations.explained import EXPLAINED
from sheets.core.loader import load_party


@page(Right.ENTER)
def explain(visit: Visit, holder_id: str, names: str) -> HttpResponse:
    """`names` lists one number, or several with commas between."""
    holding = load_party(visit.campaign).open(visit, holder_id, Need.READ)
    explanations = []
    for asked in names.split(",")[:10]:
        name, _dot, detail = asked.partition(".")
        if name not in EXPLAINED:
            raise Refusal("access.gone")
        explanations.append(EXPLAINED[name](holding, detail))
    context = {"name": holding.label, "explanations": explanations}
    return visit.render("core/explanations/_dialog.html", context)
