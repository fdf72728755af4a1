import re
from functools import lru_cache

from django.urls import register_converter, reverse
from django.urls.converters import StringConverter


class IdConverter(StringConverter):
    regex = "[a-z2-7]{16}"


register_converter(IdConverter, "id")


_is_id = re.compile(IdConverter.regex).fullmatch
_ANY_ID = "a2" * 8


def to(campaign_id: str, name: str, *args: object) -> str:
    """The path of a route in a campaign. `reverse` is slow in a long list, so ids are filled in."""
    ids, shape = [], []
    for each in map(str, (campaign_id, *args)):
        if _is_id(each):
            ids.append(each)
            shape.append(_ANY_ID)
        elif _ANY_ID in each:
            return reverse(name, args=[campaign_id, *args])
        else:
            shape.append(each)
    return _with_gaps(name, *shape).format(*ids)


@lru_cache(maxsize=512)
def _with_gaps(name: str, *args: str) -> str:
    """Braces in an argument are percent-encoded, so each pair is a gap."""
    return reverse(name, args=args).replace(_ANY_ID, "{}")
