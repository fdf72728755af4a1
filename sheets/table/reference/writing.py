"""A section of the house rules, with this campaign's figures and settings."""

from typing import Any

from campaigns.house_rules.forms import HouseRulesForm
from campaigns.models import Campaign
from campaigns.web.forms import spoken
from rules import catalogue, checks, dying, healing, inventory, resource_dice
from rules.armor import ALTERATION_PERCENT
from rules.containers import MOST_LEVELS
from rules.defense import OPPOSED_BASE
from rules.supplies import SKIN_DRINKS
from sheets.table.reference.sections import Section


def figures(campaign: Campaign) -> dict[str, object]:
    return {
        "levels": MOST_LEVELS,
        "box": inventory.RATION_BOX,
        "skin": SKIN_DRINKS,
        "purse": inventory.PURSE,
        "ration": inventory.format_bulk(catalogue.make(catalogue.RATIONS).bulk),
        "coin": inventory.format_bulk(catalogue.make("gp").bulk),
        "rations": campaign.rations_per_day,
        "drinks": campaign.drinks_per_day,
        "fee": ALTERATION_PERCENT,
        "tough": checks.TOUGH_DC,
        "lesser": healing.LESSER_RESTORATION_DC,
        "last": dying.LAST_ROUND,
        "death_dc": dying.DEATH_SAVE_DC,
        "tally": dying.DECIDING_TALLY,
        "medicine": checks.MEDICINE_DC,
        "opposed": OPPOSED_BASE,
        "shrinks": resource_dice.SHRINKS_UP_TO,
        "ladder": " → ".join(reversed(resource_dice.LADDER)),
        "stack": resource_dice.FULL_STACK,
    }


def written(section: Section, campaign: Campaign) -> dict[str, Any]:
    fields, values = HouseRulesForm.base_fields, figures(campaign)
    return {
        "anchor": section.anchor,
        "title": str(section.title),
        "paragraphs": [str(paragraph) % values for paragraph in section.paragraphs],
        "table": section.table and section.table(),
        "settings": [
            (str(fields[name].label), spoken(fields[name], getattr(campaign, name)))
            for name in section.settings
        ],
    }
