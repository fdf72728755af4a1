from django.urls import path

from sheets.core.urls import HOLDER, ITEM, SHEET
from sheets.things.carrying import views as carrying
from sheets.things.giving import views as giving
from sheets.things.inventory import dialogs as inventory_dialogs
from sheets.things.inventory import views as inventory
from sheets.things.item_list import views as item_list
from sheets.things.loot import views as loot
from sheets.things.magic import views as magic
from sheets.things.packing import moving, spreading
from sheets.things.packing import views as packing
from sheets.things.resources import views as resources
from sheets.things.shop import dialogs as shop_dialogs
from sheets.things.shop import views as shop
from sheets.things.stores import views as stores
from sheets.things.supplies import views as supplies

urlpatterns = [
    path(SHEET + "bearers/", carrying.lift_form, name="lift-form"),
    path(SHEET + "lift/", carrying.lift, name="lift-body"),
    path(SHEET + "put-down/", carrying.put_down, name="put-down-body"),
    path(ITEM + "give/", giving.give_form, name="give-form"),
    path(HOLDER + "water/", giving.give_water_form, name="give-water-form"),
    path(HOLDER + "water/give/", giving.give_water, name="give-water"),
    path(HOLDER, inventory_dialogs.show_store, name="store"),
    path(HOLDER + "search/", inventory_dialogs.search, name="search-items"),
    path(HOLDER + "new-item/", inventory_dialogs.new_item_form, name="new-item"),
    path(HOLDER + "add/", inventory.add, name="add-item"),
    path(HOLDER + "make-up/", inventory.make_up, name="make-up-item"),
    path(ITEM, inventory_dialogs.show_item, name="item"),
    path(ITEM + "form/", inventory_dialogs.item_form, name="item-form"),
    path(ITEM + "edit/", inventory.edit, name="edit-item"),
    path(ITEM + "move/", inventory.move, name="move-item"),
    path(ITEM + "wear/", inventory.wear, name="wear-item"),
    path(ITEM + "take-off/", inventory.take_off, name="take-off-item"),
    path(ITEM + "split/", inventory.split, name="split-item"),
    path(ITEM + "use/", inventory.use, name="use-item"),
    path(ITEM + "remove/", inventory.remove, name="remove-item"),
    path("item-list/", item_list.show_list, name="item-list"),
    path("item-list/search/", item_list.search, name="search-item-list"),
    path("item-list/form/", item_list.line_form, name="listed-item-form"),
    path("item-list/add/", item_list.add, name="add-listed-item"),
    path("item-list/line/<str:key>/change/", item_list.change, name="change-listed-item"),
    path("item-list/line/<str:key>/drop/", item_list.drop, name="drop-listed-item"),
    path("loot/", loot.show_hoards, name="hoards"),
    path("loot/prepare/", loot.prepare, name="prepare-hoard"),
    path(HOLDER + "reveal/", loot.reveal, name="reveal-hoard"),
    path(HOLDER + "shares/", loot.split_form, name="split-coins-form"),
    path(HOLDER + "split-coins/", loot.split, name="split-coins"),
    path(HOLDER + "packing/", packing.show_proposal, name="packing"),
    path(HOLDER + "pack/", packing.pack, name="pack"),
    path(ITEM + "enchantments/", magic.enchant_form, name="enchant-form"),
    path(ITEM + "enchant/", magic.enchant, name="enchant-item"),
    path(ITEM + "spells/add/", magic.add_spell, name="add-item-spell"),
    path(ITEM + "spells/remove/", magic.remove_spell, name="remove-item-spell"),
    path(ITEM + "cover/", magic.cover, name="cover-item"),
    path(ITEM + "identify/", magic.identify, name="identify-item"),
    path(ITEM + "gm-note/", magic.note, name="note-on-item"),
    path("party/moving/", moving.show_receivers, name="moving-things"),
    path("party/move/", moving.move_things, name="move-things"),
    path("party/spreading/", spreading.show_spread, name="spreading"),
    path("party/spread/", spreading.spread_the_load, name="spread-the-load"),
    path(ITEM + "die/roll/", resources.roll, name="roll-resource"),
    path(ITEM + "die/shrink/", resources.shrink, name="shrink-resource"),
    path(ITEM + "die/set/", resources.set_die, name="set-resource"),
    path(ITEM + "die/bundle/", resources.bundle, name="bundle-ammunition"),
    path(HOLDER + "shop/", shop_dialogs.shop, name="shop"),
    path(HOLDER + "shop/ware/", shop_dialogs.buy_form, name="buy-form"),
    path(HOLDER + "shop/buy/", shop.buy, name="buy-item"),
    path(HOLDER + "shop/<id:item_id>/sale/", shop_dialogs.sell_form, name="sell-form"),
    path(HOLDER + "shop/<id:item_id>/sell/", shop.sell, name="sell-item"),
    path(HOLDER + "shop/<id:item_id>/refills/", shop_dialogs.refill_form, name="buy-refill-form"),
    path(HOLDER + "shop/<id:item_id>/refill/", shop.refill, name="buy-refill"),
    path(HOLDER + "shop/<id:item_id>/sizes/", shop_dialogs.alter_form, name="alter-form"),
    path(HOLDER + "shop/<id:item_id>/alter/", shop.alter, name="alter-armor"),
    path("stores/new/", stores.new_form, name="new-store"),
    path("stores/create/", stores.create, name="create-store"),
    path(HOLDER + "form/", stores.edit_form, name="store-form"),
    path(HOLDER + "edit/", stores.edit, name="edit-store"),
    path(HOLDER + "leave/", stores.leave, name="leave-store"),
    path(HOLDER + "fetch/", stores.fetch, name="fetch-store"),
    path(HOLDER + "delete/", stores.delete, name="delete-store"),
    path(HOLDER + "supplies/", supplies.show_stock, name="supplies"),
    path(HOLDER + "eat/", supplies.eat, name="eat"),
    path(HOLDER + "drink/", supplies.drink, name="drink"),
    path(HOLDER + "refill-box/", supplies.refill_box, name="refill-box"),
    path(HOLDER + "refill-skin/", supplies.refill_skin, name="refill-skin"),
    path(HOLDER + "fill-skins/", supplies.fill_skins, name="fill-skins"),
    path(HOLDER + "purse/", supplies.show_purse, name="purse"),
    path(HOLDER + "purse/receive/", supplies.receive_coins, name="receive-coins"),
    path(HOLDER + "purse/spend/", supplies.spend_coins, name="spend-coins"),
]
