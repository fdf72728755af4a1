from django.urls import path

from sheets.vitals.health import aid_views, views

urlpatterns = [
    path("sheet/<id:holder_id>/damage/", views.damage, name="damage"),
    path("sheet/<id:holder_id>/heal/", views.heal, name="heal"),
    path("sheet/<id:holder_id>/temp-hp/", views.temp_hp, name="temp-hp"),
    path("sheet/<id:holder_id>/exhaustion/up/", views.exhaustion_up, name="exhaustion-up"),
    path("sheet/<id:holder_id>/exhaustion/down/", views.exhaustion_down, name="exhaustion-down"),
    path("sheet/<id:holder_id>/tough-save/", views.tough_save, name="tough-save"),
    path("sheet/<id:holder_id>/aid/", aid_views.show_aid, name="aid"),
    path("sheet/<id:holder_id>/aid/heal/", aid_views.heal, name="aid-heal"),
    path("sheet/<id:holder_id>/aid/potion/", aid_views.potion, name="aid-potion"),
    path("sheet/<id:holder_id>/aid/treat/", aid_views.treat, name="aid-treat"),
    path("sheet/<id:holder_id>/aid/examine/", aid_views.examine, name="aid-examine"),
    path("sheet/<id:holder_id>/aid/lesser/", aid_views.lesser, name="lesser-restoration"),
    path("sheet/<id:holder_id>/aid/greater/", aid_views.greater, name="greater-restoration"),
]
