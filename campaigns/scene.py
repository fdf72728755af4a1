"""A place at the table: who is asking, in which campaign."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import Model

from campaigns import access
from campaigns.access import Actor, Guarded, Need, Right
from campaigns.dice import Dice
from campaigns.models import Campaign
from campaigns.wording import to_json
from rules.phrases import Phrase, Refusal

M = TypeVar("M", bound=Model)


@dataclass(kw_only=True)
class Seat:
    campaign: Campaign
    actor: Actor

    def has(self, right: Right) -> bool:
        return access.has(self.actor, right)

    def may(self, need: Need, target: Guarded) -> bool:
        return access.may(self.actor, need, target)

    def demand(self, right: Right) -> None:
        access.demand(self.actor, right)

    def require(self, need: Need, target: Guarded) -> None:
        access.require(self.actor, need, target)

    def find(self, model: type[M], pk: str) -> M:
        """A row of this campaign. The caller still has to `require` what guards it."""
        rows = model._default_manager.filter(campaign_id=self.campaign.id, pk=_plain(pk))
        for row in rows:
            return row
        raise Refusal("access.gone")


def _plain(pk: str) -> str:
    # PostgreSQL cannot even compare a text that holds a NUL.
    return pk if pk.isalnum() else ""


@dataclass(kw_only=True)
class Scene(Seat):
    """What an action works with, and what it leaves for the journal."""

    dice: Dice = field(default_factory=Dice)
    lines: list[dict[str, Any]] = field(default_factory=list)
    checks: list[list[str]] = field(default_factory=list)
    audience: str = access.EVERYONE
    group: str = ""  # entries of one group can be undone together
    undoable: bool = True  # false for changes of access
    goes_to: str = ""  # the page to open afterwards
    wish: str = ""
    spilt: Counter[str] = field(default_factory=Counter)
    opened: list[Guarded] = field(default_factory=list)

    def require(self, need: Need, target: Guarded) -> None:
        super().require(need, target)
        self.opened.append(target)
        if target.hidden:
            self.audience = access.GM_ID
        if isinstance(target, Model):
            self.checks.append([target._meta.label_lower, target.pk, need.value])

    def go_public(self) -> None:
        """What has been said stays the GM's; what is said from here on is for everyone."""
        for line in self.lines:
            line["gm_only"] = True
        self.audience = access.EVERYONE

    def hide_lines(self) -> None:
        """Whatever was said about something that is still hidden is the GM's, whoever said it."""
        hidden = {target.pk for target in self.opened if target.hidden}
        for line in self.lines:
            if hidden.intersection(line.get("about", ())):
                line["gm_only"] = True

    def say(self, phrase: Phrase, *about: str, gm_only: bool = False) -> None:
        """Add a sentence to the entry; the first is its headline. `about` are holders' ids."""
        line: dict[str, Any] = {"phrase": to_json(phrase)}
        if about:
            line["about"] = list(about)
        if gm_only:
            line["gm_only"] = True
        self.lines.append(line)
