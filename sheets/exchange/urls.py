from django.urls import path

from sheets.exchange.exports import views as exports
from sheets.exchange.imports import views as imports
from sheets.exchange.printing import views as printing
from sheets.exchange.rule_texts import views as rule_texts

urlpatterns = [
    path("export/", exports.exports, name="exports"),
    path("export/campaign/", exports.export_campaign, name="export-campaign"),
    path("export/character/<id:holder_id>/", exports.export_character, name="export-character"),
    path("export/inventory.csv", exports.inventory_csv, name="inventory-csv"),
    path("export/inventory.xlsx", exports.inventory_xlsx, name="inventory-xlsx"),
    path("import/character/", imports.choose_character, name="import-character"),
    path("import/character/review/", imports.look_at_character, name="review-character"),
    path("import/character/save/", imports.save_character, name="save-imported-character"),
    path("import/items/", imports.choose_items, name="import-items"),
    path("import/items/review/", imports.look_at_items, name="review-items"),
    path("import/items/save/", imports.save_items, name="save-imported-items"),
    path("rules/texts/", rule_texts.show, name="rule-texts"),
    path("rules/texts/review/", rule_texts.review, name="review-rule-texts"),
    path("rules/texts/load/", rule_texts.load, name="load-rule-texts"),
    path("rules/texts/<id:file_id>/remove/", rule_texts.remove, name="remove-rule-texts"),
    path("print/", printing.print_party, name="print-party"),
    path("print/<id:holder_id>/", printing.print_sheet, name="print-sheet"),
]

# Outside any campaign.
entrances = [path("import/", exports.import_campaign, name="import-campaign")]
