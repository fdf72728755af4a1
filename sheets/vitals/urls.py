from django.urls import path

from sheets.core.urls import ITEM, SHEET
from sheets.vitals.clock import views as clock
from sheets.vitals.days import views as days
from sheets.vitals.downed import graveyard
from sheets.vitals.downed import views as downed
from sheets.vitals.health import aid_views
from sheets.vitals.health import views as health
from sheets.vitals.light import views as light
from sheets.vitals.rests import views as rests

urlpatterns = [
    path("clock/", clock.time_form, name="time-form"),
    path("clock/pass/", clock.pass_time, name="pass-time"),
    path("clock/set/", clock.set_clock, name="set-clock"),
    path("reminders/add/", clock.add_reminder, name="add-reminder"),
    path("reminder/<id:reminder_id>/remove/", clock.remove_reminder, name="remove-reminder"),
    path("lighting/", light.set_lighting, name="set-lighting"),
    path(SHEET + "lights/", light.show_lights, name="lights"),
    path(ITEM + "light/", light.light, name="light"),
    path(ITEM + "put-out/", light.put_out, name="put-out"),
    path(ITEM + "oil/", light.fill, name="fill-lamp"),
    path(ITEM + "hood/", light.move_hood, name="move-hood"),
    path("day/", days.day_form, name="day-form"),
    path("day/pass/", days.pass_day, name="pass-day"),
    path("day/fill-skins/", days.fill_all_skins, name="fill-all-skins"),
    path("shortages/confirm/", days.confirm_all, name="confirm-shortages"),
    path("shortages/waive/", days.waive_all, name="waive-shortages"),
    path("shortage/<id:shortage_id>/confirm/", days.confirm, name="confirm-shortage"),
    path("shortage/<id:shortage_id>/waive/", days.waive, name="waive-shortage"),
    path("shortage/<id:shortage_id>/save/", days.roll_save, name="thirst-save"),
    path(SHEET + "down/round/", downed.count_round, name="down-round"),
    path(SHEET + "down/determine/", downed.determine, name="determine"),
    path(SHEET + "down/hours/", downed.roll_waking, name="waking-hours"),
    path(SHEET + "down/wake/", downed.wake, name="wake"),
    path(SHEET + "revive/", downed.revive, name="revive"),
    path("graveyard/", graveyard.show_graveyard, name="graveyard"),
    path(SHEET + "damage/", health.damage, name="damage"),
    path(SHEET + "heal/", health.heal, name="heal"),
    path(SHEET + "temp-hp/", health.temp_hp, name="temp-hp"),
    path(SHEET + "exhaustion/up/", health.exhaustion_up, name="exhaustion-up"),
    path(SHEET + "exhaustion/down/", health.exhaustion_down, name="exhaustion-down"),
    path(SHEET + "tough-save/", health.tough_save, name="tough-save"),
    path(SHEET + "aid/", aid_views.show_aid, name="aid"),
    path(SHEET + "aid/heal/", aid_views.heal, name="aid-heal"),
    path(SHEET + "aid/potion/", aid_views.potion, name="aid-potion"),
    path(SHEET + "aid/treat/", aid_views.treat, name="aid-treat"),
    path(SHEET + "aid/examine/", aid_views.examine, name="aid-examine"),
    path(SHEET + "aid/lesser/", aid_views.lesser, name="lesser-restoration"),
    path(SHEET + "aid/greater/", aid_views.greater, name="greater-restoration"),
    path(SHEET + "rest/start/", rests.start, name="start-rest"),
    path(SHEET + "rest/heal/", rests.heal, name="rest-heal"),
    path(SHEET + "rest/recover/", rests.recover, name="rest-recover"),
    path(SHEET + "rest/finish/", rests.finish, name="finish-rest"),
    path(SHEET + "rest/break-off/", rests.break_off, name="break-off-rest"),
    path("rest/", rests.call_form, name="call-rest-form"),
    path("rest/call/", rests.call, name="call-rest"),
    path("rest/end-call/", rests.end_call, name="end-rest-call"),
]
