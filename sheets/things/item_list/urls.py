from django.urls import path

from sheets.things.item_list import views

urlpatterns = [
    path("item-list/", views.show_list, name="item-list"),
    path("item-list/search/", views.search, name="search-item-list"),
    path("item-list/form/", views.line_form, name="listed-item-form"),
    path("item-list/add/", views.add, name="add-listed-item"),
    path("item-list/line/<str:key>/change/", views.change, name="change-listed-item"),
    path("item-list/line/<str:key>/drop/", views.drop, name="drop-listed-item"),
]
