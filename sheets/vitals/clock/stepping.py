"""Moves the clock, and everything that follows it. The caller says the headline."""

from campaigns.models import Campaign
from campaigns.scene import Scene
from rules import clock
from rules.effects.model import ROUND
from rules.journeys import Catering
from rules.phrases import Phrase
from rules.sight import Lighting
from sheets.core import hooks
from sheets.core.loader import load_party
from sheets.vitals.downed import waiting
from sheets.vitals.light.actions import burn_down

OWN_SUPPLIES = Catering()


def now_in(campaign: Campaign) -> int:
    return clock.moment(campaign.day, campaign.since_dawn)


def set_to(campaign: Campaign, moment: int) -> None:
    campaign.store({"day": clock.day_of(moment), "since_dawn": moment % clock.DAY})


def pass_time(scene: Scene, seconds: int, catering: Catering = OWN_SUPPLIES) -> None:
    then = clock.later(now_in(scene.campaign), seconds)
    lighting = load_party(scene.campaign).lighting
    waiting.determine_the_dying(scene, seconds)
    hooks.time_passes(scene, seconds)
    _move(scene, then, lighting, catering)


def round_passes(scene: Scene) -> None:
    """A fight counts the rounds of effects and of the dying itself, turn by turn."""
    then = clock.later(now_in(scene.campaign), ROUND)
    _move(scene, then, load_party(scene.campaign).lighting, OWN_SUPPLIES)


def _move(scene: Scene, then: int, was: Lighting, catering: Catering) -> None:
    """What may ask for dice comes last, since a preview ends there."""
    now = now_in(scene.campaign)
    days = clock.days_ended(now, then)
    burn_down(scene, load_party(scene.campaign), then - now)
    if (lighting := load_party(scene.campaign).lighting) != was:
        scene.say(Phrase("light.fades", lighting=lighting.label))
    _ring(scene, now, then)
    if days:
        hooks.days_end(scene, days, catering)
    set_to(scene.campaign, then)
    waiting.let_the_stable_lie(scene, then - now)
    if days:
        hooks.at_dawn(scene, len(days))


def _ring(scene: Scene, now: int, then: int) -> None:
    for each in scene.campaign.reminders:
        if now < each["at"] <= then:
            said = Phrase("clock.rings", name=each["name"], moment=clock.label(each["at"]))
            scene.say(said, gm_only=not each["public"])
