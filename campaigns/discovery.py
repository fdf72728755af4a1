"""Finds the modules that features contribute, so that a new feature is only a new folder."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

_APPS = ("campaigns", "sheets")
_NO_FEATURES = {"site", "migrations", "management", "templatetags", "models", "words", "web"}


@cache
def modules_named(name: str) -> tuple[ModuleType, ...]:
    """`APP.name` and `APP.FEATURE.name`; of a package, each module in it."""
    found: list[ModuleType] = []
    for package in _packages():
        if find_spec(f"{package}.{name}"):
            module = import_module(f"{package}.{name}")
            inner = pkgutil.iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
            found += [module, *(import_module(each.name) for each in inner)]
    return tuple(found)


def _packages() -> Iterator[str]:
    for app in _APPS:
        yield app
        for each in pkgutil.iter_modules(import_module(app).__path__):
            if each.ispkg and each.name not in _NO_FEATURES:
                yield f"{app}.{each.name}"
