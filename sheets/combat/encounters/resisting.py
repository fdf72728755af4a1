"""Legendary Resistance: the player has rolled already, so the GM turns the result round."""

from campaigns.access import Right
from campaigns.web.taps import Tap, action
from rules.bestiary import harming, using
from rules.bestiary.harming import Blow
from rules.effects.applying import Effects
from rules.phrases import Phrase, Refusal
from sheets.combat.encounters.fights import health_of, open_monster
from sheets.combat.encounters.wounds import save_health
from sheets.combat.running.monsters import details_of
from sheets.combat.running.rows import remove, rows_of
from sheets.core.monster_names import monster_label
from sheets.models.encounters import Combatant


def note_landing(row: Combatant, before: Effects, blow: Blow, if_saved: Blow) -> None:
    """Call it once the damage is dealt and the effects have begun."""
    if row.minions or not using.left(
        details_of(row).legendary_resistance, row.spent, using.RESISTANCE
    ):
        return
    taken, rest = (sum(harming.taken(before, each).values()) for each in (blow, if_saved))
    begun = rows_of(row.campaign_id).filter(combatant=row)
    begun = begun.exclude(pk__in=[each.origin_id for each in before.held])
    row.store({"landed": {"spared": taken - rest, "effects": [each.position for each in begun]}})


@action(Right.RUN, "encounters.resist")
def resist(tap: Tap, combatant_id: str) -> None:
    row = open_monster(tap, combatant_id)
    landed = row.landed
    if not landed:
        raise Refusal("bestiary.nothing_to_resist")
    row.store({"spent": using.resist(details_of(row), row.spent), "landed": None})
    tap.say(Phrase("monster.resists", name=monster_label(row)))
    remove(tap, rows_of(tap.campaign.id).filter(combatant=row, position__in=landed["effects"]))
    save_health(tap, row, health_of(row).spared(landed["spared"]))
