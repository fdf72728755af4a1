from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.wording import Words, word
from rules.phrases import Phrase


def _sentences(sentences: list[Phrase]) -> str:
    return "\n".join(map(word, sentences))


WORDS: Words = {
    "export.character_imported": _("%(name)s was imported from a Haversack file."),
    "export.no_file": _("Choose the campaign's file first."),
    "export.not_a_character": _("This is not a character exported from Haversack."),
    "export.not_a_campaign": _(
        "This is not a campaign exported from Haversack. "
        "The GM gets that file in the campaign's menu, under “Export and print”."
    ),
    "export.a_character": _(
        "This file holds one character. Open a campaign and import the character there."
    ),
    "export.later_version": _("A later Haversack made this file. Update this one to open it."),
    "export.unknown_part": _(
        "This Haversack does not know “%(where)s”. If a later one made the file, update this one."
    ),
    "export.bad_value": _("The file is damaged: %(where)s is missing or wrong. Export it again."),
    "export.bad_text": _("The file is damaged: a text in it is unreadable. Export it again."),
    "export.bad_number": _(
        "The file is damaged: a number in it is not whole, or far too large. Export it again."
    ),
    "export.same_id": _("The file is damaged: two rows of %(where)s share an id. Export it again."),
    "export.dangling": _(
        "The file is damaged: %(where)s points to something that is not in it. Export it again."
    ),
    "export.circle": _(
        "The file is damaged: %(where)s leads in a circle, or more than %(most)s levels deep. "
        "Export it again."
    ),
    "export.unusable": _("The file is damaged: its parts do not fit together. Export it again."),
    "export.too_much": _(
        "Even without its history, this campaign is more than one file may hold (%(most)s MB). "
        "Whoever hosts it can move it with a backup."
    ),
    "export.long_history": _(
        "With its history, this campaign is more than one file may hold (%(most)s MB). "
        "Export it without history."
    ),
    "export.large_character": _(
        "This character is more than one file may hold (%(most)s MB). Shorten the longest notes."
    ),
    "export.failed": _("The import failed, and nothing of it was kept. Try again in a moment."),
    "rule_texts.loaded": _("Full rule texts loaded: %(count)s."),
    "rule_texts.removed": _("Full rule texts removed: %(name)s."),
    "rule_texts.no_file": _("Choose at least one file."),
    "rule_texts.too_many_files": _("Choose at most %(most)s files at a time."),
    "rule_texts.foreign": _(
        "This is neither a list from 5e-database nor a Babele translation for Foundry. "
        "Download the raw JSON file from one of the two."
    ),
    "rule_texts.not_json": _(
        "This is not complete JSON: it breaks off or goes wrong in line %(line)s. "
        "Download the raw file again, not the web page that shows it."
    ),
    "rule_texts.edition": _("These are the rules of %(year)s. Take the file from the folder 2014."),
    "rule_texts.no_cards": _("It has no texts for spells, features, items or conditions."),
    "rule_texts.language": _("Its names are neither English nor German. Take a file that is."),
    "rule_texts.twice": _("It is for the same cards as %(other)s. Load one of the two."),
    "rule_texts.too_many": _("It has more than %(most)s entries. Check that it is the right one."),
    "rule_texts.too_long": _("The text of %(name)s has more than %(most)s characters. Shorten it."),
    "rule_texts.part.spells": _("Spells"),
    "rule_texts.part.features": _("Class features"),
    "rule_texts.part.traits": _("Species traits"),
    "rule_texts.part.feats": _("Feats"),
    "rule_texts.part.conditions": _("Conditions"),
    "rule_texts.part.weapon-properties": _("Weapon properties"),
    "rule_texts.part.equipment": _("Equipment"),
    "rule_texts.part.magic-items": _("Magic items"),
    "rule_texts.part.items": _("Items"),
    "file.broken": _("This is not complete JSON: it breaks off or goes wrong. Export it again."),
    "file.too_many_parts": _(
        "The file holds far more values or text than an export does. Check that it is the right "
        "one."
    ),
    "file.too_big": _("The file is larger than %(most)s MB. Check that it is the right one."),
    "file.empty": _("The file is empty. Save or export it again."),
    "file.not_text": _("This kind of file cannot be read. Check that it is the right one."),
    "file.not_json": _(
        "This is not complete JSON: it breaks off or goes wrong in line %(line)s, column "
        "%(column)s. Export it again, or paste all of it."
    ),
    "file.too_deep": _("The file is nested more than %(most)s levels deep. Export it again."),
    "file.endless_number": _("The file holds a number with thousands of digits. Export it again."),
    "import.nothing": _("Choose a file, or paste its content."),
    "import.stale": _("This review is no longer valid. Choose the file again."),
    "import.foreign": _(
        "This is no character from Foundry VTT, D&D Beyond or Haversack. Export one character as "
        "JSON."
    ),
    "import.private": _(
        "This is an error message from D&D Beyond. Make the character public there and save it "
        "again."
    ),
    "import.not_a_character": _("This actor is of the type “%(kind)s”. Export a player character."),
    "import.no_class": _("The character has no class. Give it one and export it again."),
    "import.bad_field": _(
        "“%(field)s” is missing from the file or cannot be read. Export the character again."
    ),
    "import.too_many": _(
        "“%(field)s” has more than %(most)s entries. Remove some and export again."
    ),
    "import.too_many_things": _(
        "A character holds at most %(most)s stacks. Remove some and export again."
    ),
    "import.list_too_long": _(
        "At most %(most)s spells, features or effects can be imported. Remove some and export "
        "again."
    ),
    "import.choose_size": _("Choose the character's size."),
    "import.source": _("Imported from %(tool)s."),
    "import.mended": _("%(field)s: “%(found)s” became %(used)s."),
    "import.cut": _("“%(text)s” is cut to %(most)s characters."),
    "import.no_name": _("The file has no name. Enter one on the sheet."),
    "import.no_size": _(
        "The file does not say which size the character is. Until you choose, it is %(size)s."
    ),
    "import.no_speed": _("The file has no speed, so it is %(speed)s ft."),
    "import.speed_bonus": _(
        "The speed of %(speed)s ft is taken to include the class's %(bonus)s ft."
    ),
    "import.average_hp": _("%(name)s: levels without a hit point roll count as average."),
    "import.own_class": _("%(name)s is a class of your own. Check its hit die and spellcasting."),
    "import.own_spell": _("%(name)s becomes a spell of your own. Add its dice in the spellbook."),
    "import.own_spells": _(
        "These become spells of your own. Add their dice in the spellbook: %(name)s."
    ),
    "import.levels_cut": _("%(name)s: levels past a total of %(most)s."),
    "import.unread": _("%(name)s has no place on the sheet."),
    "import.effect": _(
        "The effect “%(name)s” is not applied in full. Add an adjustment if you need it."
    ),
    "import.not_applied": _("%(name)s: not applied: %(what)s."),
    "import.in_the_notes": _("These defenses are free text, and go into the notes: %(texts)s."),
    "import.free_casts": _("%(name)s: its casts without a slot are not counted."),
    "import.only_text": _(
        "Not in the catalogue, so they change only what the file works out: %(names)s."
    ),
    "import.private_notes": _(
        "The file's private notes are dropped, since the character will belong to the GM. "
        "To keep them, its player imports the file."
    ),
    "import.differs": _("%(what)s: %(found)s in the file, %(used)s here."),
    "import.override": _("%(what)s: set to %(value)s by an adjustment, as in the file."),
    "import.rules_of_2024": _(
        "This character follows the 2024 rules, and this table those of 2014. Classes, features "
        "and spells of the same name work as they did in 2014, and weapons have no masteries."
    ),
    "import.uses_of_the_table": _(
        "%(name)s: %(found)s uses in the file, %(usual)s by this table's rules."
    ),
    "import.uses_of_the_file": _(
        "%(name)s keeps the file's %(found)s uses. This table's rules give %(usual)s."
    ),
    "import.recovery": _(
        "%(name)s recovers in another way in the file. Here its uses come back all at once: "
        "%(how)s."
    ),
    "import.by_hand": _("by hand"),
    "import.as_ours": _("%(name)s works by this table's rules. The file has instead: %(what)s"),
    "import.once": _("%(name)s: %(what)s Taken to be the same as, and counted once: %(twins)s."),
    "import.matched": _("These count once, by this table's rules: %(names)s."),
    "import.added": _("The file lacks these features, which count here: %(names)s."),
    "import.weapon_bonus": _(
        "%(name)s: its own bonus counts for each weapon of its kind, while it is in hand."
    ),
    "import.running": _("%(name)s is running. Its time starts anew."),
    "import.ac_method": _("The AC method “%(method)s”. AC follows from what is worn."),
    "import.none_left": _("%(name)s has a quantity of 0."),
    "import.taken_for": _("%(name)s counts as: %(entry)s."),
    "import.by_weight": _("%(name)s: %(bulk)s bulk, estimated from its weight."),
    "import.no_weight": _("%(name)s: %(bulk)s bulk, as it has no weight."),
    "import.no_weights": _("No weight, so %(bulk)s bulk each: %(name)s."),
    "import.capacity": _("%(name)s: an estimated capacity of %(bulk)s bulk."),
    "import.unpacked": _("%(name)s is unpacked into its parts."),
    "import.dice": _("%(count)s × %(name)s: now %(dice)s."),
    "import.bundled": _("%(name)s: %(count)s pieces or feet count as %(bundles)s."),
    "import.rehomed": _("The file lacks the container of %(things)s. They go into %(container)s."),
    "import.bag_missing": _("The file lacks the container of %(things)s. They are carried loose."),
    "import.loop": _("%(name)s was inside itself, and is carried loose."),
    "import.rations": _("Rations fill the ration box first."),
    "import.waterskin": _("One waterskin is the free one in supply storage, and is full."),
    "import.feat": _("%(name)s works as the house rules say."),
    "import.hp_cut": _("%(hp)s HP are cut to the maximum of %(most)s."),
    "import.exhaustion": _(
        "Exhaustion %(level)s follows this table's levels, where only 7 is death."
    ),
    "import.down": _("The character has 0 HP: %(life)s."),
    "repacked.count": _("%(count)s × %(name)s"),
    "repacked.full": _("%(container)s is full. Carried loose: %(things)s."),
    "repacked.no_container": _("%(name)s is carried loose, as %(container)s is no container."),
    "repacked.worn": _("%(name)s is in use, and so taken out of %(container)s."),
    "repacked.magic_in_magic": _(
        "%(name)s is taken out of %(container)s: no magical container goes inside another."
    ),
    "repacked.too_deep": _("%(name)s is taken out of %(container)s, where it was nested too deep."),
    "repacked.taken_off": _("%(name)s is taken off, as %(other)s is worn."),
    "repacked.unattuned": _("%(name)s is no longer attuned: %(most)s items are the most."),
    "list.bad_workbook": _(
        "This is no readable xlsx workbook. Save it again as xlsx or CSV, without a password."
    ),
    "list.unpacks_too_big": _("The workbook unpacks to more than %(most)s MB. Save only the list."),
    "list.too_many_sheets": _("The workbook has more than %(most)s sheets. Save only the list."),
    "list.too_many_rows": _("The list has more than %(most)s rows. Shorten it."),
    "list.no_header": _(
        "No header row was found. Put one above the items, with at least “Name” and “Bulk”."
    ),
    "list.no_items": _("There are no items below the header row."),
    "list.column_twice": _(
        "These columns mean the same: %(titles)s. Rename or remove all but one."
    ),
    "list.open_quote": _("Row %(row)s: a quotation mark is misplaced or never closed."),
    "list.row": _("Row %(row)s"),
    "list.sheet_row": _("%(sheet)s, row %(row)s"),
    "list.problem": _("%(place)s: %(problem)s"),
    "list.bad_cell": _("“%(text)s” – %(problem)s"),
    "list.too_many_cells": _(
        'It has more cells than the header. Put quotes around a value such as "0,2".'
    ),
    "list.no_name": _("The name is missing."),
    "list.no_bulk": _("%(name)s has no bulk. Enter one, or remove the row."),
    "list.twice": _("%(name)s is listed with other figures too (%(other)s). Keep one."),
    "list.bad_bulk": _("Write a bulk such as 2, 0.2 or 1/5."),
    "list.date": _("This is a date. A spreadsheet makes one of 1/5, so write 0.2."),
    "list.thousands_or_decimals": _(
        "This could be thousands or decimals. Write it without the mark, or with two decimals."
    ),
    "list.too_fine": _("Bulk is exact to a hundredth. Round it to two decimals."),
    "list.bad_price": _("Write a price such as 15 gp or 2.5 silver, or leave it empty."),
    "list.no_such_price": _("A price is whole copper, and at most 100 million gold."),
    "list.unread_columns": _("Columns that are not read: %(titles)s."),
    "list.unread_sheet": _("The sheet “%(sheet)s” has no header row and is not read."),
    "list.skipped": _("%(place)s is no item: “%(text)s”."),
    "list.repeated": _("%(place)s repeats %(name)s."),
    "list.dash": _("%(place)s: the dash of %(name)s counts as 0 bulk."),
    "list.fixed_bulk": _(
        "Armor takes its bulk from its size, and a pack from its parts: %(names)s."
    ),
    "list.money": _("%(place)s is skipped: %(name)s is money, which keeps its worth and bulk."),
    "list.carrier": _(
        "%(place)s is skipped: %(name)s is an animal or vehicle, which the party gets as a holder "
        "of its own."
    ),
    "list.stack": _(
        "%(place)s: the figures for %(count)s × %(name)s become those of a stack of 20."
    ),
    "list.load": _("%(load)s Before: %(before)s."),
    "list.counts": _("%(new)s new, %(changed)s changed, %(same)s unchanged"),
    "list.imported": _("Item list imported: %(new)s new, %(changed)s changed, %(same)s unchanged."),
    "list.problems": _sentences,
    "list.more_problems": ngettext_lazy(
        "%(count)s more row has a problem.", "%(count)s more rows have problems.", "count"
    ),
}
