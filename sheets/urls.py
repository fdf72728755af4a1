"""Every route of `sheets`, wing by wing."""

from django.urls import include, path

from sheets.exchange.exports.urls import entrances

in_a_campaign = [
    path("", include("sheets.core.explanations.urls")),
    path("", include("sheets.things.carrying.urls")),
    path("", include("sheets.things.giving.urls")),
    path("", include("sheets.things.inventory.urls")),
    path("", include("sheets.things.item_list.urls")),
    path("", include("sheets.things.loot.urls")),
    path("", include("sheets.things.resources.urls")),
    path("", include("sheets.things.shop.urls")),
    path("", include("sheets.things.stores.urls")),
    path("", include("sheets.things.supplies.urls")),
    path("", include("sheets.vitals.days.urls")),
    path("", include("sheets.vitals.downed.urls")),
    path("", include("sheets.vitals.health.urls")),
    path("", include("sheets.vitals.rests.urls")),
    path("", include("sheets.combat.attacks.urls")),
    path("", include("sheets.combat.encounters.calls.urls")),
    path("", include("sheets.combat.encounters.urls")),
    path("", include("sheets.combat.rolls.urls")),
    path("", include("sheets.combat.spells.urls")),
    path("", include("sheets.combat.targets.urls")),
    path("", include("sheets.character.abilities.urls")),
    path("", include("sheets.character.adjustments.urls")),
    path("", include("sheets.character.biography.urls")),
    path("", include("sheets.character.characters.urls")),
    path("", include("sheets.character.conditions.urls")),
    path("", include("sheets.character.features.urls")),
    path("", include("sheets.character.levelling.urls")),
    path("", include("sheets.table.history.urls")),
    path("", include("sheets.table.lending.urls")),
    path("", include("sheets.table.party.urls")),
    path("", include("sheets.table.reference.urls")),
    path("", include("sheets.exchange.exports.urls")),
    path("", include("sheets.exchange.imports.urls")),
    path("", include("sheets.exchange.printing.urls")),
]

urlpatterns = [
    path("c/<id:campaign_id>/", include(in_a_campaign)),
    path("", include(entrances)),
    path("", include("sheets.table.demo.urls")),
]
