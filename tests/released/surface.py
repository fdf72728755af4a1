"""What a program written against Haversack can rely on, read from the code as it is now."""

import argparse
import enum
import inspect
import re
from contextlib import contextmanager
from importlib import import_module
from typing import TypeVar
from unittest.mock import patch

from django.core.management import get_commands, load_command_class
from django.db import transaction
from django.db.models import Model
from django.http import QueryDict
from django.test import RequestFactory
from django.urls import URLResolver, get_resolver
from django.utils.datastructures import MultiValueDict

from campaigns.web.taps import TAPS
from campaigns.wording import vocabulary
from tests.routes.expectations import all_routes
from tests.table import Table

OURS = ("campaigns", "rules", "sheets")
_ID = re.compile(r"\b[a-z2-7]{16}\b")


def _patterns(resolver, prefix=""):
    for each in resolver.url_patterns:
        path = prefix + str(each.pattern)
        yield from _patterns(each, path) if isinstance(each, URLResolver) else [(path, each)]


def routes():
    """By name: the path, the methods and, for an action, the kind of its entries."""
    found = {}
    for path, pattern in _patterns(get_resolver()):
        refusal = pattern.callback(RequestFactory().options("/"), **_any_arguments(path))
        found[pattern.name] = {
            "path": path,
            "methods": sorted(refusal["Allow"].split(", ")),
            "kind": TAPS.get(pattern.callback),
        }
    return found


def _any_arguments(path):
    return dict.fromkeys(re.findall(r":(\w+)>", path), "a" * 16)


@contextmanager
def _names_asked_for():
    names = set()

    def noting(method):
        def note(values, name, *args, **options):
            if isinstance(values, QueryDict) or method.__name__ == "__getitem__":
                names.add(_ID.sub("ID", name))
            return method(values, name, *args, **options)

        return patch.object(MultiValueDict, method.__name__, note)

    readers = (MultiValueDict.__getitem__, MultiValueDict.getlist, dict.__contains__)
    with noting(readers[0]), noting(readers[1]), noting(readers[2]):
        yield names


def fields(table):
    """By route: the fields that its view asks for while it answers a request that works."""
    assert table.gm and table.owner and table.other
    found = {}
    for name, route in all_routes().items():
        with transaction.atomic():
            fresh = Table.__new__(Table)
            fresh.__dict__ = dict(table.__dict__)
            request = route.prepare(fresh)
            browser, path = route.actor(fresh), route.path(fresh, request)
            send = browser.get if request.method == "GET" else browser.send
            with _names_asked_for() as names:
                assert send(path, request.data).status_code < 400, name
            found[name] = sorted(names - {"csrfmiddlewaretoken"})
            transaction.set_rollback(True)
    return found


def phrases():
    """By code: the values that its wording needs. Stored entries hold no others."""
    found = {}
    for code, text in vocabulary().items():
        if callable(text):
            parameters = inspect.signature(text).parameters.values()
            needs = [p.name for p in parameters if p.default is p.empty and p.kind != p.VAR_KEYWORD]
        else:
            needs = re.findall(r"%\((\w+)\)", str(text % _Gaps()))
        found[code] = sorted(set(needs))
    return found


class _Gaps(dict):
    """Fills each gap with itself. It is a number too, for a text that has a plural."""

    def __missing__(self, name):
        gap = type("Gap", (int,), {"__str__": lambda _self: f"%({name})s"})
        return gap(2)

    def __bool__(self):
        return True


def commands():
    found = {}
    for name, app in get_commands().items():
        if app in OURS:
            parser = argparse.ArgumentParser(add_help=False)
            load_command_class(app, name).add_arguments(parser)
            found[name] = [flag for a in parser._actions for flag in a.option_strings or [a.dest]]
    return found


def names_in(module_name):
    """Each public name that a module defines or lists in `__all__`, and its classes' members."""
    module = import_module(module_name)
    source = inspect.getsource(module)
    own = re.findall(r"^(?:def |class )?([A-Za-z]\w*)(?=\(|:| =|, \w+ =)", source, re.MULTILINE)
    found = {}
    for name in sorted({*own, *getattr(module, "__all__", ())} & set(vars(module))):
        value = getattr(module, name)
        if isinstance(value, TypeVar):
            continue
        found[name] = shape(value)
        if inspect.isclass(value) and value.__module__.startswith(OURS):
            for member in _members(value):
                found[f"{name}.{member}"] = shape(inspect.getattr_static(value, member, None))
    return found


def _members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith(OURS)]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_") and name != "Meta")


def has_member(kind, name):
    return name in _members(kind)


def shape(value):
    """A callable's parameters: `name`, `name=` with a default, `*` before keywords. Else None."""
    value = getattr(value, "__func__", value)
    is_plain_class = inspect.isclass(value) and not issubclass(value, Model | enum.Enum | dict)
    ours = str(getattr(value, "__module__", "")).startswith(OURS)
    if not ours or not (is_plain_class or inspect.isfunction(inspect.unwrap(value))):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    words = []
    for each in parameters:
        if each.kind in (each.KEYWORD_ONLY, each.VAR_POSITIONAL) and "*" not in words:
            words.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        words.append(stars + each.name + ("" if each.default is each.empty else "="))
    return " ".join(words)


def takes_every_call_of(now, released):
    """Whether each call that fitted the released parameters fits today's."""
    if released is None or now is None:
        return released is None

    def positional(words):
        return [word.rstrip("=") for word in words.partition("*")[0].split()]

    old, new = set(released.split()) - {"*"}, set(now.split()) - {"*"}
    return (
        positional(now)[: len(positional(released))] == positional(released)
        and all(word in new or f"{word}=" in new for word in old)
        and all(word.endswith("=") or word.startswith("*") for word in new - old)
    )
