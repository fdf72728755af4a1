from campaigns.scene import Scene
from rules.phrases import Phrase
from sheets.exchange.rule_texts.reading import Volume
from sheets.models.rule_texts import RuleFile, RuleTexts

LOAD, REMOVE = "rule_texts.load", "rule_texts.remove"
# Of the files that were replaced or removed, undo can bring back this many.
KEPT_FOR_UNDO = 20


def load(scene: Scene, volumes: list[Volume]) -> None:
    """Each is one row, so the lock is held for milliseconds."""
    campaign = scene.campaign
    files = RuleFile.objects.filter(campaign=campaign)
    for volume in volumes:
        texts = RuleTexts.objects.create(
            campaign=campaign, revision=campaign.revision, passages=volume.passages
        )
        files.filter(language=volume.language, part=volume.part).delete()
        RuleFile.objects.create(
            campaign=campaign,
            name=volume.name,
            language=volume.language,
            part=volume.part,
            count=len(volume.passages),
            texts_id=texts.id,
        )
    unused = RuleTexts.objects.filter(campaign=campaign).exclude(pk__in=files.values("texts_id"))
    oldest = list(unused.order_by("-revision").values_list("pk", flat=True)[KEPT_FOR_UNDO:])
    RuleTexts.objects.filter(pk__in=oldest).only("pk").delete()
    scene.say(Phrase("rule_texts.loaded", count=sum(len(each.passages) for each in volumes)))


def remove(scene: Scene, file: RuleFile) -> None:
    scene.say(Phrase("rule_texts.removed", name=file.name))
    file.delete()
