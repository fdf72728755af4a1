from django.urls import path

from sheets.core.explanations import views

SHEET = "sheet/<id:holder_id>/"
HOLDER = "holder/<id:holder_id>/"
ITEM = HOLDER + "item/<id:item_id>/"

urlpatterns = [path(HOLDER + "why/<str:names>/", views.explain, name="explain")]
