from django.urls import path

from campaigns.house_rules import views

urlpatterns = [
    path("house-rules/", views.show, name="house-rules"),
    path("house-rules/change/", views.change, name="change-house-rules"),
]
