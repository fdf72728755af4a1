from django.urls import path

from sheets.exchange.imports import views

urlpatterns = [
    path("import/character/", views.choose_character, name="import-character"),
    path("import/character/review/", views.look_at_character, name="review-character"),
    path("import/character/save/", views.save_character, name="save-imported-character"),
    path("import/items/", views.choose_items, name="import-items"),
    path("import/items/review/", views.look_at_items, name="review-items"),
    path("import/items/save/", views.save_items, name="save-imported-items"),
]
