from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=8192)
def to(campaign_id: str, name: str, *args: object) -> str:
    """The path of a route in a campaign. Remembered, since `reverse` is slow in a long list."""
    return reverse(name, args=[campaign_id, *args])
