from django.urls import path

from sheets.exchange.exports import views

# Outside any campaign.
entrances = [path("import/", views.import_campaign, name="import-campaign")]

urlpatterns = [
    path("export/", views.exports, name="exports"),
    path("export/campaign/", views.export_campaign, name="export-campaign"),
    path("export/character/<id:holder_id>/", views.export_character, name="export-character"),
    path("export/inventory.csv", views.inventory_csv, name="inventory-csv"),
    path("export/inventory.xlsx", views.inventory_xlsx, name="inventory-xlsx"),
]
