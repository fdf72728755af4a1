"""Learning spells and paying for them. Their rolls are in `effects`."""

from collections.abc import Iterable, Sequence

from campaigns.scene import Scene
from rules import casting, spell_effects
from rules.casting import Cast
from rules.effects import costs, running
from rules.phrases import Phrase
from rules.spells import KnownSpell
from sheets.combat.running.actions import start
from sheets.combat.spells import concentration
from sheets.combat.spells.book import row_fields
from sheets.core.holdings import Sheet
from sheets.core.saving import add_rows, save_counters, save_slots
from sheets.models import Holder
from sheets.models.spells import SpellRow
from sheets.things.magic import charges


def learn(holder: Holder, spells: Iterable[KnownSpell]) -> None:
    """Append to the spellbook, saying nothing. A custom spell is a `Spell` without a key."""
    rows = [row_fields(known) for known in spells]
    # One that a feature has brought gives way, so that it is there once.
    twins = SpellRow.objects.filter(holder=holder, granted=True, key__in=[r["key"] for r in rows])
    if ready := set(twins.values_list("key", flat=True)):
        twins.delete()
    add_rows(holder, SpellRow, [r | {"prepared": r["prepared"] or r["key"] in ready} for r in rows])


def cast(
    scene: Scene,
    sheet: Sheet,
    known: KnownSpell,
    slot: str = "",
    variant: int = 0,
    on: Sequence[Sheet] = (),
) -> Cast:
    """Spend the slot, begin to concentrate, and start its effect on the caster or on companions.

    `slot` is the key of a `casting.Way`. For monsters, `lasting.leave_on` follows the rolls.
    """
    if not slot:
        casting.check_ready(known)
    derived, spell = sheet.derived, known.spell
    way = casting.way_to_cast(derived, known, slot)
    done = casting.with_variant(derived, known, casting.cast_at(derived, known, way.level), variant)
    held = done.lasting
    if held:
        running.check_targets(derived, held, way.level, len(on), 0)
    paid = casting.pay(derived, way)
    save_slots(sheet, paid)
    save_counters(sheet, paid)
    item = known.item.thing.label if known.item else way.label
    how = way.label if item == way.label else [item, way.label]
    scene.say(Phrase("spells.cast", name=sheet.label, spell=spell.label, way=how), sheet.id)
    if counter := way.counter:
        uses = {"left": counter.left - 1, "most": counter.maximum}
        scene.say(Phrase("counter.used", name=sheet.label, what=counter.label, **uses), sheet.id)
    if known.item and way.charges:
        charges.spend(scene, sheet.id, known.item.thing.id, way.charges)
    if spell.needs_concentration:
        seconds = costs.begun(derived, held, slot=way.level).seconds_left if held else 0
        concentration.begin(scene, sheet, spell, seconds)
    if held and (on or spell_effects.stays_with_the_caster(held.effect)):
        start(scene, sheet, held, on=on, slot=way.level, concentration=spell.needs_concentration)
    for glow in spell_effects.glows_beside(derived, known, casting.caster_of(derived, known)):
        start(scene, sheet, glow, slot=way.level, concentration=spell.needs_concentration)
    return done
