from campaigns.access import Need, Right
from campaigns.web.taps import Tap, action
from rules import casting, spell_slots, spells
from rules.casting import Cast
from rules.effects.model import Reach
from rules.effects.running import reaches_companions
from rules.granted_spells import granted_spells
from rules.phrases import Phrase, Refusal
from rules.spells import KnownSpell, Spell
from sheets.combat.attacks.actions import Target
from sheets.combat.running.choosing import companions_chosen, opponents_named
from sheets.combat.spells import actions, concentration, effects, forms
from sheets.combat.spells.book import known_spell, row_fields, spells_of
from sheets.combat.targets.views import cast_at_monsters
from sheets.core.editing import read_edits
from sheets.core.holdings import Party, Sheet
from sheets.core.loader import load_party, open_sheet
from sheets.core.saving import save_slots
from sheets.models.spells import SpellRow


def _open(tap: Tap, holder_id: str, spell_id: str) -> tuple[Party, Sheet, KnownSpell]:
    party = load_party(tap.campaign)
    return party, party.sheet(tap, holder_id, Need.EDIT), known_spell(holder_id, spell_id)


@action(Right.PLAY, "spells.learn")
def learn(tap: Tap, holder_id: str) -> None:
    sheet, data = open_sheet(tap, holder_id), tap.read(forms.LearnForm)
    spell = spells.find(data["key"])
    if spell is None:
        raise Refusal("catalogue.unknown")
    new = KnownSpell(spell, data["class_name"])
    caster = casting.class_of(sheet.derived, new)
    for known in spells_of(sheet.id):
        if known.spell.key == spell.key and casting.class_of(sheet.derived, known) == caster:
            raise Refusal("spells.known_already", spell=spell.label)
    _learn(tap, sheet, KnownSpell(spell, caster.source.name if caster else ""))


@action(Right.PLAY, "spells.make_up")
def make_up(tap: Tap, holder_id: str) -> None:
    sheet = open_sheet(tap, holder_id)
    _learn(tap, sheet, forms.edited(KnownSpell(Spell("")), tap.read(forms.SpellForm)))


def _learn(tap: Tap, sheet: Sheet, known: KnownSpell) -> None:
    tap.say(Phrase("spells.learned", name=sheet.label, spell=known.spell.label), sheet.id)
    actions.learn(sheet.row, [known])


@action(Right.PLAY, "spells.edit")
def edit(tap: Tap, holder_id: str, spell_id: str) -> None:
    _party, sheet, known = _open(tap, holder_id, spell_id)
    what = [sheet.label, known.spell.label]
    edits = read_edits(tap, forms.SpellForm, forms.values_of(known), what, sheet.id)
    tap.find(SpellRow, known.id).store(row_fields(forms.edited(known, edits)))


@action(Right.PLAY, "spells.prepare")
def prepare(tap: Tap, holder_id: str, spell_id: str) -> None:
    _party, sheet, known = _open(tap, holder_id, spell_id)
    always = known.spell.key in granted_spells(sheet.character)
    prepared = tap.read(forms.PrepareForm)["prepared"] or always
    code = "spells.prepared" if prepared else "spells.unprepared"
    tap.say(Phrase(code, name=sheet.label, spell=known.spell.label), sheet.id)
    tap.find(SpellRow, known.id).store({"prepared": prepared})


@action(Right.PLAY, "spells.forget")
def forget(tap: Tap, holder_id: str, spell_id: str) -> None:
    _party, sheet, known = _open(tap, holder_id, spell_id)
    tap.say(Phrase("spells.forgotten", name=sheet.label, spell=known.spell.label), sheet.id)
    tap.find(SpellRow, known.id).delete()


@action(Right.PLAY, "spells.cast")
def cast(tap: Tap, holder_id: str, spell_id: str) -> None:
    party, sheet, known = _open(tap, holder_id, spell_id)
    data = tap.read(forms.CastForm)
    on = companions_chosen(tap, party)
    if opponents_named(tap):
        cast_at_monsters(tap, holder_id, on, strictly=True)
        return
    if data["roll"] and known.spell.helps and _also_lasts_on_patients(sheet, known):
        on = companions_chosen(tap, party, "patient")
    done = actions.cast(tap, sheet, known, data["slot"], data["variant"], on)
    # The willing make no save.
    if data["roll"] and (known.spell.helps or not on):
        _roll(tap, party, sheet, done, data["targets"])
    elif done.lasting and done.lasting.effect.reach == Reach.COMPANIONS and not on:
        tap.say(Phrase("running.on_nobody"), sheet.id)
    elif done.formula and not on:
        tap.say(Phrase("spells.dice", dice=done.formula), sheet.id)


def _also_lasts_on_patients(sheet: Sheet, known: KnownSpell) -> bool:
    return any(reaches_companions(v.effect) for v in casting.variants_of(sheet.derived, known))


@action(Right.PLAY, "spells.roll")
def roll(tap: Tap, holder_id: str, spell_id: str) -> None:
    """For a spell that is paid for already, as on each turn of a Spiritual Weapon."""
    party, sheet, known = _open(tap, holder_id, spell_id)
    data = tap.read(forms.CastForm)
    casting.check_can_cast(sheet.derived)
    level = casting.way_to_cast(sheet.derived, known, data["slot"]).level
    again = casting.cast_at(sheet.derived, known, level)
    if not again.has_roll:
        raise Refusal("spells.nothing_to_roll", spell=known.spell.label)
    tap.say(Phrase("spells.rolled", name=sheet.label, spell=known.spell.label), sheet.id)
    _roll(tap, party, sheet, again, data["targets"])


def _roll(tap: Tap, party: Party, sheet: Sheet, done: Cast, targets: int) -> None:
    if done.spell.helps:
        effects.restore(tap, sheet, done, companions_chosen(tap, party, "patient"))
    else:
        effects.aim(tap, sheet, done, [Target("")] * targets if targets > 1 else [])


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
    concentration.end(tap, sheet, held)
