from django.urls import path

from sheets.table.reference import views

urlpatterns = [path("rules/", views.show, name="reference")]
