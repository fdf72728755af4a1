from campaigns.access import Right
from campaigns.web.pages import Visit, page
from campaigns.web.panels import Page, Panel
from sheets.table.reference.looking import LookUpForm
from sheets.table.reference.sections import SECTIONS
from sheets.table.reference.writing import written


@page(Right.ENTER)
def show(visit: Visit) -> Page:
    sections = [written(section, visit.campaign) for section in SECTIONS]
    panel = Panel("table/reference/_sections.html", {"sections": sections})
    context = {"form": LookUpForm(), "is_gm": visit.has(Right.RUN)}
    return Page("table/reference/page.html", context, {"main": [panel]})
