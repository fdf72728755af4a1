from django.urls import path

from sheets.core.urls import HOLDER, SHEET
from sheets.table.chronicle import urls as chronicle
from sheets.table.debts import views as debts
from sheets.table.demo import views as demo
from sheets.table.history import views as history
from sheets.table.inventories import views as inventories
from sheets.table.lending import views as lending
from sheets.table.party import copies
from sheets.table.party import views as party
from sheets.table.reference import cards, keeping, looking
from sheets.table.reference import views as reference

urlpatterns = [
    *chronicle.urlpatterns,
    path("debt/new/", debts.new, name="new-debt"),
    path("debt/record/", debts.record, name="record-debt"),
    path("debt/<id:debt_id>/", debts.show, name="debt"),
    path("debt/<id:debt_id>/settle/", debts.settle, name="settle-debt"),
    path("debt/<id:debt_id>/strike/", debts.strike, name="strike-debt"),
    path("common-purse/", debts.purse, name="common-purse"),
    path("common-purse/use/", debts.use_purse, name="use-common-purse"),
    path("history/", history.of_the_party, name="history"),
    path(SHEET + "history/", history.of_a_character, name="sheet-history"),
    path("access/", lending.show_access, name="access"),
    path(SHEET + "player/", lending.show, name="lending"),
    path(SHEET + "hand-over/", lending.hand_over, name="hand-over-character"),
    path(SHEET + "lend/", lending.lend, name="lend-character"),
    path(SHEET + "end-loan/", lending.take_back, name="end-loan"),
    path(SHEET + "link/end/", lending.end_link, name="end-sheet-link"),
    path("party/", party.show_party, name="party"),
    path("party/inventories/", inventories.show, name="inventories"),
    path("party/who-has/", party.who_has, name="who-has"),
    path("readable/", copies.readable, name="readable-holders"),
    path(HOLDER + "dialog/", party.show_holder, name="holder"),
    path(SHEET + "attendance/", party.set_attendance, name="set-attendance"),
    path("rules/", reference.show, name="reference"),
    path("rules/look-up/", looking.look_up, name="look-up"),
    path("rules/card/", cards.show_card, name="reference-card"),
    path("rules/dialog/", looking.show_dialog, name="look-up-dialog"),
    path(SHEET + "cards/", keeping.all_cards, name="sheet-cards"),
]

# Outside any campaign.
entrances = [path("demo/", demo.start_demo, name="demo"), *chronicle.entrances]
