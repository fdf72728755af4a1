from campaigns.access import Right
from campaigns.web.taps import Tap, action
from rules import casting, spell_slots, spells
from rules.granted_spells import granted_spells, learned_too, only_lent
from rules.phrases import Phrase, Refusal
from rules.spells import KnownSpell, Spell
from rules.spells_known import as_learned
from sheets.combat.running.concentration import end as end_concentrating
from sheets.combat.spells import actions, concentration, forms
from sheets.combat.spells.book import open_spell, row_fields, spells_of
from sheets.core.editing import read_edits
from sheets.core.holdings import Sheet
from sheets.core.loader import open_sheet
from sheets.core.saving import add_rows, save_slots
from sheets.models.spells import SpellRow


@action(Right.PLAY, "spells.learn")
def learn(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), tap.read(forms.LearnForm)
    spell = spells.find(data["key"])
    if spell is None:
        raise Refusal("catalogue.unknown")
    new = KnownSpell(spell, data["class_name"])
    caster = casting.class_of(sheet.derived, new)
    for known in spells_of(sheet.id):
        had = known.spell.key == spell.key and not only_lent(sheet.character, known)
        if had and casting.class_of(sheet.derived, known) == caster:
            raise Refusal("spells.known_already", spell=spell.label)
    _learn(tap, sheet, KnownSpell(spell, caster.source.name if caster else ""))


@action(Right.PLAY, "spells.make_up")
def make_up(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    _learn(tap, sheet, forms.edited(KnownSpell(Spell("")), tap.read(forms.SpellForm)))


def _learn(tap: Tap, sheet: Sheet, known: KnownSpell) -> None:
    tap.say(Phrase("spells.learned", name=sheet.label, spell=known.spell.label), sheet.id)
    learned = as_learned(sheet.derived, spells_of(sheet.id), known)
    if learned != known:
        tap.say(Phrase("choices.not_prepared", spells=[known.spell.label]), sheet.id)
    actions.learn(sheet.row, [learned])


@action(Right.PLAY, "spells.edit")
def edit(tap: Tap, holder_id: str, spell_id: str) -> None:
    _party, sheet, known = open_spell(tap, holder_id, spell_id)
    what = [sheet.label, known.spell.label]
    edits = read_edits(tap, forms.SpellForm, forms.values_of(known), what, sheet.id)
    tap.find(SpellRow, known.id).store(row_fields(forms.edited(known, edits)))


@action(Right.PLAY, "spells.prepare")
def prepare(tap: Tap, holder_id: str, spell_id: str) -> None:
    _party, sheet, known = open_spell(tap, holder_id, spell_id)
    always = known.spell.key in granted_spells(sheet.character)
    prepared = tap.read(forms.PrepareForm)["prepared"] or always
    code = "spells.prepared" if prepared else "spells.unprepared"
    tap.say(Phrase(code, name=sheet.label, spell=known.spell.label), sheet.id)
    tap.find(SpellRow, known.id).store({"prepared": prepared})


@action(Right.PLAY, "spells.forget")
def forget(tap: Tap, holder_id: str, spell_id: str) -> None:
    _party, sheet, known = open_spell(tap, holder_id, spell_id)
    tap.say(Phrase("spells.forgotten", name=sheet.label, spell=known.spell.label), sheet.id)
    tap.find(SpellRow, known.id).delete()
    if learned_too(sheet.character, known):
        lent = granted_spells(sheet.character)[known.spell.key]
        tap.say(Phrase("feature.spells", spells=[lent.spell.label]), sheet.id)
        add_rows(sheet.row, SpellRow, [{**row_fields(lent), "granted": True}])


@action(Right.PLAY, "spells.mark_slot")
def mark_slot(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), tap.read(forms.SlotForm)
    key, regain = data["slot"], data["regain"]
    character = spell_slots.mark_slot(sheet.character, key, -1 if regain else 1)
    slot = spell_slots.slot_label(key, spell_slots.pools(character)[key])
    code = "spells.slot_regained" if regain else "spells.slot_spent"
    tap.say(Phrase(code, name=sheet.label, slot=slot), sheet.id)
    save_slots(sheet, character)


@action(Right.PLAY, "spells.concentration_save")
def concentration_save(tap: Tap, holder_id: str) -> None:
    concentration.settle_save(tap, open_sheet(tap, holder_id))


@action(Right.PLAY, "spells.end_concentration")
def end_concentration(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    held = concentration.held_by(sheet)
    if held is None:
        raise Refusal("concentration.none", name=sheet.label)
    end_concentrating(tap, sheet, held)
