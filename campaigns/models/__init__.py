from campaigns.models.base import NAME_LENGTH, NOTES_LENGTH, Journaled, Row, id_field, new_id
from campaigns.models.campaign import Campaign, CampaignRow
from campaigns.models.entry import Entry, Evening
from campaigns.models.people import Grant, Link, Player, Role
from campaigns.models.rates import RateCounter
from campaigns.models.searching import SearchBlock

__all__ = [
    "NAME_LENGTH",
    "NOTES_LENGTH",
    "Campaign",
    "CampaignRow",
    "Entry",
    "Evening",
    "Grant",
    "Journaled",
    "Link",
    "Player",
    "RateCounter",
    "Role",
    "Row",
    "SearchBlock",
    "id_field",
    "new_id",
]
