from django.urls import path

from campaigns.hosting import views

urlpatterns = [
    path("end/", views.ask_to_delete, name="end-campaign"),
    path("end/for-good/", views.delete_campaign, name="delete-campaign"),
]
