"""Ends a caster's concentration, and all that it held up."""

from campaigns.scene import Scene
from rules.phrases import Phrase, named
from sheets.combat.running.rows import remove, rows_of
from sheets.core.holdings import Sheet
from sheets.models.spells import Concentration


def label_of(held: Concentration) -> Phrase:
    return named(held.name, held.name_de)


def end(scene: Scene, sheet: Sheet, held: Concentration) -> None:
    _end(scene, held, sheet.label)


def end_that_of(scene: Scene, holder_id: str) -> None:
    for held in Concentration.objects.filter(pk=holder_id).select_related("holder"):
        _end(scene, held, named(held.holder.name))


def _end(scene: Scene, held: Concentration, name: Phrase) -> None:
    holder_id = held.holder_id
    scene.say(Phrase("concentration.ended", name=name, spell=label_of(held)), holder_id)
    held.delete()
    remove(scene, rows_of(scene.campaign.id).filter(caster=holder_id, concentration=True))
