from django.urls import path

from sheets.character.abilities import views as abilities
from sheets.character.adjustments import magic
from sheets.character.adjustments import views as adjustments
from sheets.character.biography import views as biography
from sheets.character.characters import scores
from sheets.character.characters import views as characters
from sheets.character.choices import dialogs as choice_dialogs
from sheets.character.choices import views as choices
from sheets.character.conditions import views as conditions
from sheets.character.features import views as features
from sheets.character.homebrew import library
from sheets.character.homebrew import views as homebrew
from sheets.character.levelling import views as levelling
from sheets.character.shapes import companions, monsters, sorcery
from sheets.character.shapes import views as shapes
from sheets.character.turn import views as turn
from sheets.core.urls import ITEM, SHEET

_MONSTER = "combatant/<id:combatant_id>/"
_FEATURE = SHEET + "feature/<id:feature_id>/"
_ADJUSTMENT = SHEET + "adjustment/<id:adjustment_id>/"
_EFFECTS = "effects/<slug:kind>/<id:row_id>/"

urlpatterns = [
    path(SHEET + "check/", abilities.roll, name="roll-check"),
    path(SHEET + "checks/", abilities.show_checks, name="checks"),
    path(SHEET + "inspiration/", abilities.inspire, name="inspiration"),
    path(SHEET + "skills/", abilities.skills_form, name="skills-form"),
    path(SHEET + "skills/edit/", abilities.edit_skills, name="edit-skills"),
    path(SHEET + "training/", abilities.proficiencies_form, name="proficiencies-form"),
    path(SHEET + "training/edit/", abilities.edit_proficiencies, name="edit-proficiencies"),
    path(SHEET + "adjustment/new/", adjustments.new_form, name="new-adjustment"),
    path(SHEET + "adjustment/add/", adjustments.add, name="add-adjustment"),
    path(SHEET + "adjustment/size/", adjustments.resize, name="resize"),
    path(_ADJUSTMENT, adjustments.edit_form, name="adjustment"),
    path(_ADJUSTMENT + "edit/", adjustments.edit, name="edit-adjustment"),
    path(_ADJUSTMENT + "switch/", adjustments.switch, name="switch-adjustment"),
    path(_ADJUSTMENT + "remove/", adjustments.remove, name="remove-adjustment"),
    path(ITEM + "magic/", magic.show_magic, name="item-magic"),
    path(ITEM + "magic/edit/", magic.edit_magic, name="edit-item-magic"),
    path(ITEM + "magic/add/", magic.add_boon, name="add-boon"),
    path(ITEM + "magic/remove/", magic.remove_boon, name="remove-boon"),
    path(ITEM + "magic/attune/", magic.attune, name="attune"),
    path(SHEET + "biography/", biography.edit, name="edit-biography"),
    path(SHEET + "private/", biography.edit_private, name="edit-private-notes"),
    path(SHEET + "portrait/", biography.portrait_form, name="portrait-form"),
    path(SHEET + "portrait/upload/", biography.upload_portrait, name="upload-portrait"),
    path(SHEET + "portrait/remove/", biography.remove_portrait, name="remove-portrait"),
    path(SHEET + "portrait/<id:portrait_id>.webp", biography.show_portrait, name="portrait"),
    path("", characters.go_to_my_place, name="campaign"),
    path("sheet/new/", characters.new_character, name="new-character"),
    path("sheet/new/scores/", scores.show_scores, name="starting-scores"),
    path("sheet/create/", characters.create, name="create-character"),
    path(SHEET, characters.show_sheet, name="sheet"),
    path(SHEET + "basics/", characters.basics_form, name="basics-form"),
    path(SHEET + "edit/", characters.edit, name="edit-character"),
    path(SHEET + "delete/", characters.delete, name="delete-character"),
    path(SHEET + "link/", characters.show_link, name="sheet-link"),
    path(SHEET + "link/make/", characters.make_link, name="make-sheet-link"),
    path(SHEET + "class/add/", characters.add_class, name="add-class"),
    path(SHEET + "class/<id:class_id>/", characters.edit_class, name="edit-class"),
    path(SHEET + "class/<id:class_id>/remove/", characters.remove_class, name="remove-class"),
    path(SHEET + "open/dismiss/", choices.dismiss, name="dismiss-choice"),
    path(SHEET + "open/<slug:key>/options/", choice_dialogs.show_choice, name="choice"),
    path(SHEET + "open/<slug:key>/choose/", choices.choose, name="choose"),
    path(SHEET + "conditions/", conditions.choose, name="conditions"),
    path(SHEET + "conditions/switch/", conditions.switch, name="switch-condition"),
    path(SHEET + "feature/new/", features.new_feature, name="new-feature"),
    path(SHEET + "feature/add/", features.add, name="add-feature"),
    path(SHEET + "review/", features.apply_review, name="apply-review"),
    path(SHEET + "lay-on-hands/", features.lay_on_hands, name="lay-on-hands"),
    path(SHEET + "arcane-recovery/", features.arcane_recovery, name="arcane-recovery"),
    path(_FEATURE, features.show_feature, name="feature"),
    path(_FEATURE + "form/", features.feature_form, name="feature-form"),
    path(_FEATURE + "edit/", features.edit, name="edit-feature"),
    path(_FEATURE + "remove/", features.remove, name="remove-feature"),
    path(_FEATURE + "put-back/", features.put_back, name="put-back-feature"),
    path(_FEATURE + "use/", features.use, name="use-feature"),
    path(_FEATURE + "regain/", features.regain, name="regain-feature"),
    path(_EFFECTS, homebrew.show, name="effects"),
    path(_EFFECTS + "models/", homebrew.search, name="effect-models"),
    path(_EFFECTS + "form/", homebrew.form, name="effect-form"),
    path(_EFFECTS + "save/", homebrew.save, name="save-effect"),
    path(_EFFECTS + "remove/", homebrew.remove, name="remove-effect"),
    path(_EFFECTS + "copy/", homebrew.copy, name="copy-effects"),
    path(_EFFECTS + "reset/", homebrew.reset, name="reset-effects"),
    path(_EFFECTS + "keep/", homebrew.keep, name="keep-effects"),
    path("library/", library.show, name="library"),
    path("library/new/", library.new_entry, name="new-library-entry"),
    path("library/<id:entry_id>/rename/", library.rename_entry, name="rename-library-entry"),
    path("library/<id:entry_id>/remove/", library.remove_entry, name="remove-library-entry"),
    path(SHEET + "shapes/", shapes.choose, name="shapes"),
    path(SHEET + "shapes/take/", shapes.take, name="take-shape"),
    path(SHEET + "shapes/leave/", shapes.leave, name="leave-shape"),
    path(_MONSTER + "shapes/", monsters.choose, name="monster-shapes"),
    path(_MONSTER + "shapes/take/", monsters.turn, name="turn-monster"),
    path(SHEET + "companions/", companions.choose, name="companions"),
    path(SHEET + "companions/add/", companions.add, name="add-companion"),
    path(SHEET + "sorcery/slot/", sorcery.make_slot, name="make-slot"),
    path(SHEET + "sorcery/points/", sorcery.burn_slot, name="burn-slot"),
    path(SHEET + "turn/more/", turn.show_rest, name="more-options"),
    path(SHEET + "turn/arrange/", turn.arrange, name="arrange-turn"),
    path(SHEET + "turn/mark/", turn.mark, name="mark-option"),
    path(SHEET + "level/", levelling.level_form, name="level-form"),
    path(SHEET + "level/up/", levelling.level_up, name="level-up"),
    path(SHEET + "xp/", levelling.gain_xp, name="gain-xp"),
]
