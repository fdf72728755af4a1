from django.urls import path

from campaigns.history import views

urlpatterns = [path("undo/", views.undo, name="undo")]
