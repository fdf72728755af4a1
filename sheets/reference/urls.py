from django.urls import path

from sheets.reference import views

urlpatterns = [path("rules/", views.show, name="reference")]
