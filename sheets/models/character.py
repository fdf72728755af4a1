from enum import StrEnum
from typing import Any

from django.db import models

from campaigns.models import NAME_LENGTH, CampaignRow
from rules.character import Life
from rules.sizes import Size
from rules.supplies import SKIN_DRINKS
from sheets.models.holder import Holder


class Attendance(StrEnum):
    PRESENT = "present"
    ABSENT = "absent"
    RETIRED = "retired"
    COMPANION = "companion"  # a familiar or a mount: it fights, but eats and earns nothing


class CharacterRow(CampaignRow):
    """Facts only. It shares its id with its holder."""

    SUBJECT = "holder_id"
    COUNTS = frozenset({"water", "xp"})
    CAPPED = frozenset({"hp"})

    holder = models.OneToOneField(
        Holder, models.CASCADE, primary_key=True, related_name="character"
    )
    attendance = models.CharField(max_length=12, default=Attendance.PRESENT.value)
    species = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    size = models.CharField(max_length=12, default=Size.MEDIUM.value)
    speed = models.PositiveSmallIntegerField(default=30)
    score_str = models.PositiveSmallIntegerField(default=10)
    score_dex = models.PositiveSmallIntegerField(default=10)
    score_con = models.PositiveSmallIntegerField(default=10)
    score_int = models.PositiveSmallIntegerField(default=10)
    score_wis = models.PositiveSmallIntegerField(default=10)
    score_cha = models.PositiveSmallIntegerField(default=10)
    base_hp = models.IntegerField()

    hp = models.PositiveIntegerField()
    temp_hp = models.PositiveIntegerField(default=0)
    exhaustion = models.PositiveSmallIntegerField(default=0)
    life = models.CharField(max_length=12, default=Life.CONSCIOUS.value)
    successes = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)
    rounds_down = models.PositiveSmallIntegerField(default=0)
    death_saves_owed = models.PositiveSmallIntegerField(default=0)
    tough_saves_owed = models.PositiveSmallIntegerField(default=0)
    form_wounds = models.PositiveIntegerField(default=0)
    stable_for = models.PositiveIntegerField(default=0)
    waking_hours = models.PositiveSmallIntegerField(default=0)

    saves = models.JSONField(default=list)
    skills = models.JSONField(default=dict)
    armor_training = models.JSONField(default=list)
    weapon_training = models.JSONField(default=list)
    tough = models.BooleanField(default=False)
    durable = models.BooleanField(default=False)
    powerful_build = models.BooleanField(default=False)
    heavy_armor_master = models.BooleanField(default=False)
    natural_armor = models.PositiveSmallIntegerField(default=0)
    unarmored_ability = models.CharField(max_length=3, blank=True, default="")
    crit_from = models.PositiveSmallIntegerField(default=20)
    species_darkvision = models.BooleanField(default=False)
    other_darkvision = models.PositiveSmallIntegerField(default=0)
    resistances = models.JSONField(default=list)
    vulnerabilities = models.JSONField(default=list)
    immunities = models.JSONField(default=list)
    conditions = models.JSONField(default=list)
    slots_used = models.JSONField(default=dict)
    slots_made = models.JSONField(default=dict)
    pact_slots_used = models.PositiveSmallIntegerField(default=0)
    # False by default, which is what older databases, files and entries get.
    reviewed = models.BooleanField(default=False)

    # See `rules.open_choices`. Null for a sheet that came finished.
    choices_settled = models.JSONField(null=True)
    rolled_hp = models.JSONField(default=dict)  # the faces, by `rules.levelling.level_name`

    turn_marks = models.JSONField(default=dict)  # see `rules.turn_layout`
    auras = models.JSONField(default=list)  # the keys of companions' that were last chosen

    water = models.PositiveSmallIntegerField(default=SKIN_DRINKS)
    hungry_half_days = models.PositiveSmallIntegerField(default=0)

    rest_kind = models.CharField(max_length=12, blank=True, default="")
    rest_levels_removed = models.PositiveSmallIntegerField(default=0)
    rest_group = models.CharField(max_length=16, blank=True, default="")
    rest_on_clock = models.BooleanField(default=False)  # the GM's call has let its time pass

    inspiration = models.BooleanField(default=False)
    xp = models.PositiveIntegerField(default=0)
    background = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    alignment = models.CharField(max_length=NAME_LENGTH, blank=True, default="")
    languages = models.TextField(blank=True, default="")
    other_proficiencies = models.TextField(blank=True, default="")
    appearance = models.TextField(blank=True, default="")
    traits = models.TextField(blank=True, default="")
    notes = models.TextField(blank=True, default="")
    portrait = models.CharField(max_length=16, blank=True, default="")  # a Portrait's id

    def undoes_by_difference(self, name: str, before: Any, after: Any) -> bool:
        if name == "hp":
            # Crossing 0 is a fall or a waking, with consequences that a difference lacks.
            return bool(min(before, after, self.hp, self.hp + before - after) > 0)
        return super().undoes_by_difference(name, before, after)
