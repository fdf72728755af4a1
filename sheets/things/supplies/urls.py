from django.urls import path

from sheets.things.supplies import views

_HOLDER = "holder/<id:holder_id>/"

urlpatterns = [
    path(_HOLDER + "supplies/", views.show_stock, name="supplies"),
    path(_HOLDER + "eat/", views.eat, name="eat"),
    path(_HOLDER + "drink/", views.drink, name="drink"),
    path(_HOLDER + "refill-box/", views.refill_box, name="refill-box"),
    path(_HOLDER + "refill-skin/", views.refill_skin, name="refill-skin"),
    path(_HOLDER + "fill-skins/", views.fill_skins, name="fill-skins"),
    path(_HOLDER + "purse/", views.show_purse, name="purse"),
    path(_HOLDER + "purse/receive/", views.receive_coins, name="receive-coins"),
    path(_HOLDER + "purse/spend/", views.spend_coins, name="spend-coins"),
]
