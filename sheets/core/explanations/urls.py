from django.urls import path

from sheets.core.explanations import views

urlpatterns = [path("holder/<id:holder_id>/why/<str:names>/", views.explain, name="explain")]
