from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.discovery import modules_named
from campaigns.web.pages import Visit, page
from rules.phrases import Refusal
from sheets.loader import load_party


@page(Right.ENTER)
def explain(visit: Visit, holder_id: str, names: str) -> HttpResponse:
    """`names` lists one number, or several with commas between."""
    holding = load_party(visit.campaign).open(visit, holder_id, Need.READ)
    known = {k: v for module in modules_named("explained") for k, v in module.EXPLAINED.items()}
    explanations = []
    for asked in names.split(",")[:10]:
        name, _dot, detail = asked.partition(".")
        if name not in known:
            raise Refusal("access.gone")
        explanations.append(known[name](holding, detail))
    context = {"name": holding.label, "explanations": explanations}
    return visit.render("explanations/_dialog.html", context)
