from django.urls import path

from campaigns.history import dates, views

urlpatterns = [
    path("undo/", views.undo, name="undo"),
    path("news/", views.news, name="news"),
    path("next-evening/", dates.form, name="next-evening-form"),
    path("next-evening/plan/", dates.plan, name="plan-evening"),
    path("next-evening.ics", dates.calendar, name="calendar"),
]
