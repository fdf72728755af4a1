from functools import lru_cache

from django.urls import register_converter, reverse
from django.urls.converters import StringConverter


class IdConverter(StringConverter):
    regex = "[a-z2-7]{16}"


register_converter(IdConverter, "id")


@lru_cache(maxsize=8192)
def to(campaign_id: str, name: str, *args: object) -> str:
    """The path of a route in a campaign. Remembered, since `reverse` is slow in a long list."""
    return reverse(name, args=[campaign_id, *args])
