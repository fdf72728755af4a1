"""Fights that the GM runs. Only the GM may be shown these rows whole."""

from enum import StrEnum

from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow, Row
from rules.rolls import Edge
from sheets.models.holder import Holder


class Encounter(Row, CampaignRow):
    name = models.CharField(max_length=NAME_LENGTH)
    name_de = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    position = models.PositiveIntegerField(default=0)
    running = models.BooleanField(default=False)
    round = models.PositiveIntegerField(default=0)  # 0 while initiative is rolled
    turn = models.PositiveIntegerField(default=0)  # how many turns have begun


class StatBlock(Row, CampaignRow):
    name = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    name_de = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    ac = models.PositiveSmallIntegerField(default=10)
    max_hp = models.PositiveIntegerField(default=1)  # for minions, of each
    dex_mod = models.SmallIntegerField(default=0)
    saves = models.JSONField(default=dict)
    attacks = models.JSONField(default=list)
    origin = models.CharField(max_length=80, blank=True, default="")  # its key in the catalogue
    details = models.JSONField(null=True, default=None)  # null: the catalogue's

    class Meta:
        abstract = True


class SavedMonster(StatBlock):
    """One that the GM has made up."""


class Combatant(StatBlock):
    """A place in the turn order: a character, a monster or a group of minions."""

    COUNTS = frozenset({"wounds", "fallen"})

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="+")
    holder = models.ForeignKey(Holder, models.CASCADE, null=True, related_name="+")
    position = models.PositiveIntegerField(default=0)
    number = models.PositiveSmallIntegerField(default=0)  # tells monsters of one name apart
    initiative = models.SmallIntegerField(null=True)
    last_turn = models.PositiveIntegerField(default=0)
    last_round = models.PositiveIntegerField(default=0)
    counted_round = models.PositiveIntegerField(default=0)  # no round up to it counts for dying
    unseen = models.BooleanField(default=False)
    # Not cut off at 0 HP, so that undoing one blow of several leaves the others whole.
    wounds = models.PositiveIntegerField(default=0)
    minions = models.PositiveSmallIntegerField(default=0)
    fallen = models.PositiveSmallIntegerField(default=0)
    conditions = models.JSONField(default=list)
    spent = models.JSONField(default=dict)  # see `rules.bestiary.using`
    # The save that it has just failed, for its Legendary Resistance: the damage that a success
    # would have `spared` it, and the positions of the `effects` that began.
    landed = models.JSONField(null=True, default=None)
    # Its own `BODY`, while Polymorph gives it a beast's.
    true_form = models.JSONField(null=True, default=None)

    BODY = ("ac", "max_hp", "dex_mod", "saves", "attacks", "origin", "details", "wounds")

    # For `access`: nobody owns a monster, and players may only aim at one that they can see.
    owner_id = borrower_id = None
    shared = helpless = False

    @property
    def hidden(self) -> bool:
        return self.unseen or not self.encounter.running


class CallKind(StrEnum):
    DEFENSE = "defense"
    SAVE = "save"
    CHECK = "check"
    DAMAGE = "damage"  # that no roll avoids


class CallState(StrEnum):
    ASKED = "asked"
    HIT = "hit"  # waits for the GM's damage dice
    OFFERED = "offered"  # waits for the player to accept the damage
    DONE = "done"


class CallEnd(StrEnum):
    """How one is done without having been seen through."""

    ASIDE = "aside"
    WITHDRAWN = "withdrawn"


class DamageDice(StrEnum):
    APP = "app"
    AVERAGE = "average"
    REAL = "real"


class Call(Row, CampaignRow):
    """A roll that the GM asks of one character. Those asked together share a batch."""

    SUBJECT = "holder_id"

    holder = models.ForeignKey(Holder, models.CASCADE, related_name="+")
    batch = models.PositiveIntegerField()
    position = models.PositiveSmallIntegerField(default=0)  # in its batch
    kind = models.CharField(max_length=12)
    test = models.CharField(max_length=20, blank=True, default="")  # an ability or a skill
    # The cause, as the player may read it.
    name = models.CharField(max_length=3 * NAME_LENGTH, blank=True, default="")
    name_de = models.CharField(max_length=3 * NAME_LENGTH, blank=True, default="")
    against = models.SmallIntegerField(null=True)  # the attack bonus, or else the DC
    dc_shown = models.BooleanField(default=False)
    edge = models.CharField(max_length=12, default=Edge.NORMAL.value)  # of an attack: the monster's
    crit_from = models.PositiveSmallIntegerField(default=20)
    ranged = models.BooleanField(default=False)
    magical = models.BooleanField(default=False)
    half = models.BooleanField(default=False)
    damage = models.JSONField(default=list)  # pairs of dice and type
    damage_dice = models.CharField(max_length=12, default=DamageDice.APP.value)
    rider = models.JSONField(default=dict)  # of a hit or a failed save: a `bestiary.model.Rider`
    attacker = models.ForeignKey(Combatant, models.SET_NULL, null=True, related_name="+")

    state = models.CharField(max_length=12, default=CallState.ASKED.value)
    total = models.SmallIntegerField(null=True)
    made = models.BooleanField(null=True)
    critical = models.BooleanField(default=False)
    mega = models.BooleanField(default=False)
    dealt = models.JSONField(default=list)  # pairs of amount and type, before armor
    ended = models.CharField(max_length=12, blank=True, default="")
    cleared = models.BooleanField(default=False)  # from the GM's list
