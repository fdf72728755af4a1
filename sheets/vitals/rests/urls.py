from django.urls import path

from sheets.vitals.rests import views

urlpatterns = [
    path("sheet/<id:holder_id>/rest/start/", views.start, name="start-rest"),
    path("sheet/<id:holder_id>/rest/heal/", views.heal, name="rest-heal"),
    path("sheet/<id:holder_id>/rest/recover/", views.recover, name="rest-recover"),
    path("sheet/<id:holder_id>/rest/finish/", views.finish, name="finish-rest"),
    path("sheet/<id:holder_id>/rest/break-off/", views.break_off, name="break-off-rest"),
    path("rest/", views.call_form, name="call-rest-form"),
    path("rest/call/", views.call, name="call-rest"),
    path("rest/end-call/", views.end_call, name="end-rest-call"),
]
