"""What the shared pages and dialogs show: each slot's panels in order, and the menu.

On a page, a maker returns None only for what a link never gets to see. A panel that has nothing
to show for now must still be there, empty, to be filled later.
"""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.access import Right
from campaigns.web.menu import MENU, MenuEntry
from sheets.character.abilities import panels as abilities
from sheets.character.abilities.explained import EXPLAINED as OF_ABILITIES
from sheets.character.adjustments import panels as adjustments
from sheets.character.biography import panels as biography
from sheets.character.characters import panels as characters
from sheets.character.choices import panels as choices
from sheets.character.conditions import panels as conditions
from sheets.character.features import panels as features
from sheets.character.features.explained import EXPLAINED as OF_FEATURES
from sheets.character.levelling import panels as levelling
from sheets.character.shapes import panels as shapes
from sheets.character.turn import panels as turn
from sheets.combat.attacks import panels as attacks
from sheets.combat.encounters import panels as encounters
from sheets.combat.encounters.calls import panels as calls
from sheets.combat.rolls import panels as rolls
from sheets.combat.rolls.explained import EXPLAINED as OF_ROLLS
from sheets.combat.spells import panels as spells
from sheets.combat.spells.explained import EXPLAINED as OF_SPELLS
from sheets.core.explanations.explained import EXPLAINED
from sheets.core.screens import in_holder_dialog, in_item_dialog, on_party, on_sheet, on_store
from sheets.exchange.exports import panels as exports
from sheets.table.chronicle import panels as chronicle
from sheets.table.history import panels as history
from sheets.table.lending import panels as lending
from sheets.table.party import panels as party
from sheets.table.reference import cards
from sheets.things.carrying import panels as carrying
from sheets.things.inventory import panels as inventory
from sheets.things.loot import panels as loot
from sheets.things.magic import panels as magic
from sheets.things.packing import panels as packing
from sheets.things.resources import panels as resources
from sheets.things.shop import panels as shop
from sheets.things.stores import panels as stores
from sheets.things.supplies import panels as supplies
from sheets.vitals.clock import panels as clock
from sheets.vitals.days import panels as days
from sheets.vitals.downed import panels as downed
from sheets.vitals.health import panels as health
from sheets.vitals.light import panels as light
from sheets.vitals.rests import panels as rests

# fmt: off
on_sheet.shows(
    name=[characters.name],
    status=[
        characters.status, light.warning,
        downed.own_call, health.tough_save, calls.waiting,
        spells.concentration_save, encounters.cue, encounters.order, rests.called,
    ],
    open=[choices.still_open],
    play=[
        chronicle.next_evening, downed.downed, shapes.form,
        rolls.opposed, rolls.critical_hit, turn.turn, resources.dice, shapes.flexible_casting,
        abilities.initiative, conditions.conditions, health.exhaustion, clock.on_sheet,
    ],
    inventory=[packing.offer, inventory.grid, supplies.storage, carrying.bodies, inventory.items],
    rest=[rests.rest],
    party=[days.provisions_on_sheet, party.companions, chronicle.on_sheet, history.recent],
    sheet=[
        levelling.standing, features.review, abilities.scores, abilities.skills,
        spells.spellbook, features.features, abilities.proficiencies,
        biography.biography, biography.private_notes, history.recent_without_a_party,
        characters.set_up, adjustments.adjustments, shapes.new_companion,
        exports.take_away, lending.loan, characters.keeping,
    ],
    dock=[health.thumb_buttons],
    dialogs=[health.dialogs, levelling.xp_dialog],
)

on_store.shows(
    head=[stores.summary, loot.sharing, stores.keeping],
    inventory=[packing.offer, inventory.grid, carrying.bodies, inventory.items],
)

on_party.shows(
    tools=[clock.tool, encounters.round_button, rests.tool, calls.call_button, loot.tool],
    rare=[encounters.xp_button, rolls.box_button],
    below=[days.provisions, chronicle.link],
    table=[clock.due, days.shortages, downed.party_calls, rests.roll_call, party.table],
    side=[encounters.tracker, calls.answers, light.of_party, stores.shared, history.latest],
)

in_item_dialog.shows(
    parts=[
        magic.truth, inventory.facts, light.of_item, cards.about_item, magic.casts,
        health.potion, adjustments.magic, resources.die_of_item, shop.refill, inventory.moves,
        chronicle.mentions_of_item,
    ],
    rare=[
        inventory.splitting, shop.services, attacks.figures, adjustments.magic_button,
        resources.offer_of_a_die, magic.keeping,
    ],
)

in_holder_dialog.shows(
    parts=[
        party.summary, downed.downed_companion, health.help_them, loot.sharing, carrying.lifting,
        packing.offer, party.attendance, stores.keeping, party.belongings,
        chronicle.mentions_of_holder,
    ],
)

EXPLAINED.update({**OF_ABILITIES, **OF_FEATURES, **OF_ROLLS, **OF_SPELLS})

_HISTORY = pgettext_lazy("of the campaign", "History")

MENU.extend([
    MenuEntry(_("Look up"), "look-up-dialog", Right.ENTER, "search", dialog=True),
    MenuEntry(_("Party"), "party", Right.SEE_PARTY, "party", main=True),
    MenuEntry(_("Inventories"), "inventories", Right.SEE_PARTY, "chest", main=True),
    MenuEntry(_("Encounters"), "encounters", Right.RUN, "sword", main=True),
    MenuEntry(_("Chronicle"), "chronicle", Right.SEE_PARTY, "scroll", main=True),
    MenuEntry(_("New note"), "new-note", Right.PLAY, "pencil", dialog=True),
    MenuEntry(_HISTORY, "history", Right.SEE_PARTY, "clock", main=True),
    MenuEntry(_("House rules"), "house-rules", Right.ENTER, "sliders"),
    MenuEntry(_("Rules"), "reference", Right.ENTER, "book", main=True),
    MenuEntry(_("New character"), "new-character", Right.PLAY, "plus"),
    MenuEntry(_("Import a character"), "import-character", Right.PLAY, "upload"),
    MenuEntry(_("Item list"), "item-list", Right.RUN, "list"),
    MenuEntry(_("Library of effects"), "library", Right.RUN, "spark"),
    MenuEntry(_("Full rule texts"), "rule-texts", Right.RUN, "book"),
    MenuEntry(_("Access"), "access", Right.RUN, "key"),
    MenuEntry(_("Links"), "links", Right.PLAY, "link"),
    MenuEntry(_("Graveyard"), "graveyard", Right.SEE_PARTY, "skull"),
    MenuEntry(_("Overkill calculator"), "overkill", Right.ENTER, "skull"),
    MenuEntry(_("Export and print"), "exports", Right.SEE_PARTY, "download"),
])
