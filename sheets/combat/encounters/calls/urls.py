from django.urls import path

from sheets.combat.encounters.calls import views

urlpatterns = [
    path("calls/new/", views.new_call, name="new-call"),
    path("calls/defense/", views.call_defense, name="call-defense"),
    path("calls/save/", views.call_save, name="call-save"),
    path("calls/check/", views.call_check, name="call-check"),
    path("call/<id:call_id>/answer/", views.answer_call, name="answer-call"),
    path("call/<id:call_id>/damage/", views.roll_call_damage, name="roll-call-damage"),
    path("call/<id:call_id>/accept/", views.accept_call, name="accept-call"),
    path("call/<id:call_id>/dismiss/", views.dismiss_call, name="dismiss-call"),
    path("call/<id:call_id>/clear/", views.clear_call, name="clear-call"),
]
