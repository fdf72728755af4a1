import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from django.urls import URLPattern, URLResolver, include, path, register_converter, reverse
from django.urls.converters import StringConverter

from campaigns.models.base import ID_PATTERN


class IdConverter(StringConverter):
    regex = ID_PATTERN


register_converter(IdConverter, "id")


def branched(patterns: Iterable[URLPattern], depth: int = 0) -> list[URLPattern | URLResolver]:
    """The same routes as a tree of their segments, since Django tries a list one by one."""
    tree: list[URLPattern | URLResolver] = []
    branches = defaultdict(list)
    for each in patterns:
        segments = str(each.pattern).split("/")[depth:]
        branches[segments[0] + "/" if len(segments) > 1 else ""].append(each)
    for segment, routes in branches.items():
        if segment and len(routes) > 1:
            tree.append(path(segment, include(branched(routes, depth + 1))))
            continue
        for each in routes:
            rest = str(each.pattern).split("/", depth)[-1]
            tree.append(path(rest, each.callback, each.default_args, each.name or ""))
    return tree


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
