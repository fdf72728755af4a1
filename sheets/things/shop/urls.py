from django.urls import path

from sheets.things.shop import dialogs, views

_SHOP = "holder/<id:holder_id>/shop/"
_ITEM = _SHOP + "<id:item_id>/"

urlpatterns = [
    path(_SHOP, dialogs.shop, name="shop"),
    path(_SHOP + "ware/", dialogs.buy_form, name="buy-form"),
    path(_SHOP + "buy/", views.buy, name="buy-item"),
    path(_ITEM + "sale/", dialogs.sell_form, name="sell-form"),
    path(_ITEM + "sell/", views.sell, name="sell-item"),
    path(_ITEM + "refills/", dialogs.refill_form, name="buy-refill-form"),
    path(_ITEM + "refill/", views.refill, name="buy-refill"),
    path(_ITEM + "sizes/", dialogs.alter_form, name="alter-form"),
    path(_ITEM + "alter/", views.alter, name="alter-armor"),
]
