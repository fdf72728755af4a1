from django.db.models import QuerySet

from campaigns.db.queries import prepared
from campaigns.scene import Scene
from rules import checks, measures
from rules.effects.reading import LONGEST_TIME
from rules.phrases import Phrase, Refusal
from rules.spells import Spell
from sheets.combat.running.concentration import end, label_of
from sheets.core.holdings import Sheet
from sheets.core.riding import riding_on
from sheets.core.rolling import say_all
from sheets.models.spells import Concentration


def held_by(sheet: Sheet) -> Concentration | None:
    return next(iter(_held(sheet.id)), None)


@prepared
def _held(holder_id: str) -> QuerySet[Concentration]:
    return Concentration.objects.filter(pk=holder_id)


def begin(scene: Scene, sheet: Sheet, spell: Spell, seconds: int = 0) -> None:
    """`seconds` are those of its effect, which a higher slot may have made the longer."""
    if held := held_by(sheet):
        end(scene, sheet, held)
    span = max(seconds, measures.seconds(spell.duration) or 0)
    Concentration.objects.create(
        campaign=scene.campaign,
        holder=sheet.row,
        name=spell.name,
        name_de=spell.name_de,
        duration=spell.duration,
        seconds_left=min(span, LONGEST_TIME),
    )
    scene.say(Phrase("concentration.begun", spell=spell.label), sheet.id)


def owe_save(scene: Scene, sheet: Sheet, held: Concentration, damage: int) -> None:
    held.store({"saves_owed": [*held.saves_owed, damage]})
    dc = checks.concentration_save(sheet.derived, damage).dc or 0
    scene.say(Phrase("concentration.owed", spell=label_of(held), dc=dc), sheet.id)


def settle_save(scene: Scene, sheet: Sheet) -> None:
    held = held_by(sheet)
    if held is None or not held.saves_owed:
        raise Refusal("concentration.no_save")
    damage, *later = held.saves_owed
    with riding_on(scene, sheet) as riding:
        made, told = riding.save(
            "concentration", lambda now: checks.concentration_save(now, damage)
        )
        if made:
            kept = Phrase("concentration.kept", name=sheet.label, spell=label_of(held))
            scene.say(kept, sheet.id)
            held.store({"saves_owed": later})
        else:
            end(scene, sheet, held)
        say_all(scene, sheet, told)
