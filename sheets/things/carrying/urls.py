from django.urls import path

from sheets.things.carrying import views

urlpatterns = [
    path("sheet/<id:holder_id>/bearers/", views.lift_form, name="lift-form"),
    path("sheet/<id:holder_id>/lift/", views.lift, name="lift-body"),
    path("sheet/<id:holder_id>/put-down/", views.put_down, name="put-down-body"),
]
