from django.db import models
from django.utils import timezone

from campaigns.models.base import NAME_LENGTH, Journaled, Row
from rules.house_rules import DeathRuling, FallRuling, HouseRules, MedicineRuling

_DEFAULT = HouseRules()


class Campaign(Row, Journaled):
    SCOPE = "id"
    UNRECORDED = frozenset({"revision", "created", "is_demo", "imported"})
    COUNTS = frozenset({"day"})

    name = models.CharField(max_length=NAME_LENGTH)
    revision = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    is_demo = models.BooleanField(default=False)
    imported = models.BooleanField(default=False)  # made from a file, at the time of `created`
    day = models.PositiveIntegerField(default=1)
    since_dawn = models.PositiveIntegerField(default=0)  # seconds
    # Each has `id`, `name`, `public` and the moment `at`. The earliest comes first.
    reminders = models.JSONField(default=list)
    feeds_animals = models.BooleanField(default=False)
    lighting = models.CharField(max_length=6, default="bright")  # of the place where the party is

    rations_per_day = models.PositiveSmallIntegerField(default=_DEFAULT.rations_per_day)
    drinks_per_day = models.PositiveSmallIntegerField(default=_DEFAULT.drinks_per_day)
    penalty_on_player_rolls = models.BooleanField(default=_DEFAULT.penalty_on_player_rolls)
    fall_ruling = models.CharField(max_length=20, default=_DEFAULT.fall_ruling.value)
    death_ruling = models.CharField(max_length=20, default=_DEFAULT.death_ruling.value)
    medicine_ruling = models.CharField(max_length=20, default=_DEFAULT.medicine_ruling.value)
    milestones = models.BooleanField(default=_DEFAULT.milestones)

    # The next game night, in ISO 8601 and by the table's own clocks.
    next_date = models.CharField(max_length=10, blank=True, default="")
    next_time = models.CharField(max_length=5, blank=True, default="")
    next_place = models.CharField(max_length=NAME_LENGTH, blank=True, default="")

    # True for the campaign of one request, whose items are then read only when asked for.
    loads_on_demand = False

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(
            rations_per_day=self.rations_per_day,
            drinks_per_day=self.drinks_per_day,
            penalty_on_player_rolls=self.penalty_on_player_rolls,
            fall_ruling=FallRuling(self.fall_ruling),
            death_ruling=DeathRuling(self.death_ruling),
            medicine_ruling=MedicineRuling(self.medicine_ruling),
            milestones=self.milestones,
        )


class CampaignRow(Journaled):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")

    class Meta:
        abstract = True
