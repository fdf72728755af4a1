from django.urls import path

from sheets.exchange.printing import views

urlpatterns = [
    path("print/", views.print_party, name="print-party"),
    path("print/<id:holder_id>/", views.print_sheet, name="print-sheet"),
]
