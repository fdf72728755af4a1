from campaigns.scene import Scene
from rules import features, last_stand
from rules.character import RestKind
from rules.phrases import Phrase
from sheets.character.features import spellbook
from sheets.core.facts import trait_fields
from sheets.core.holdings import Sheet
from sheets.core.loader import load_party
from sheets.core.saving import add_traits
from sheets.models import FeatureRow


def after_classes(scene: Scene, holder_id: str) -> None:
    sheet = load_party(scene.campaign)[holder_id]
    assert isinstance(sheet, Sheet)
    had, wanted = sheet.character.features, features.in_step(sheet.derived)
    if lost := {each.id for each in had} - {each.id for each in wanted}:
        FeatureRow.objects.filter(pk__in=lost).delete()
    for feature in wanted:
        if feature.id and feature not in had:
            values = trait_fields(feature, ("name", "key", "maximum", "restored_by", "effects"))
            FeatureRow.objects.filter(pk=feature.id).update(**values)
    if new := [each for each in wanted if not each.id]:
        add_traits(sheet.row, FeatureRow, new)
    spellbook.bring_in_step(scene, sheet)


def after_rest(scene: Scene, sheet: Sheet, kind: RestKind) -> None:
    for tried in last_stand.tried_since_resting(sheet.derived):
        FeatureRow.objects.filter(pk=tried.id).update(used=0)
    back = []
    for counter, count in features.rested(sheet.derived, kind):
        used = features.regain(counter, count).used
        FeatureRow.objects.filter(pk=counter.feature.id).update(used=used)
        back.append(Phrase("counter.amount", what=counter.label, count=count))
    if back:
        scene.say(Phrase("counter.rested", counters=back), sheet.id)
    if by_hand := [each.label for each in features.left_to_the_player(sheet.derived, kind)]:
        scene.say(Phrase("counter.by_hand", counters=by_hand), sheet.id)
