"""A later release may only add to `surface.json`."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.released import surface

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text(encoding="utf-8"))


def lost(released, now):
    """By key, what the released list holds and today's does not."""
    gaps = {key: set(values) - set(now[key]) for key, values in released.items() if key in now}
    return {key: gaps.get(key, "gone") for key in released if gaps.get(key, True)}


def test_each_route_keeps_its_path_its_methods_and_the_kind_of_its_entries(db):
    now = surface.routes()
    for name, released in RELEASED["routes"].items():
        assert (now[name]["path"], now[name]["kind"]) == (released["path"], released["kind"]), name
        assert set(released["methods"]) <= set(now[name]["methods"]), name


@pytest.mark.sqlite_only
def test_each_route_still_reads_its_fields(table):
    assert lost(RELEASED["fields"], surface.fields(table)) == {}


def test_each_phrase_code_is_still_worded_from_the_values_that_entries_hold():
    now = surface.phrases()
    assert RELEASED["phrases"].keys() - now.keys() == set()
    assert lost({code: now[code] for code in RELEASED["phrases"]}, RELEASED["phrases"]) == {}


def test_each_command_keeps_its_arguments():
    assert lost(RELEASED["commands"], surface.commands()) == {}


def test_each_offered_name_is_importable_by_its_path_and_takes_the_same_calls():
    broken = []
    for module_name, names in RELEASED["names"].items():
        module = import_module(module_name)
        for path, released in names.items():
            name, _dot, member = path.partition(".")
            value = getattr(module, name)
            if member:
                assert surface.has_member(value, member), (module_name, path)
                value = inspect.getattr_static(value, member, None)
            if not surface.takes_every_call_of(surface.shape(value), released):
                broken.append((module_name, path, released, surface.shape(value)))
    assert broken == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b= * c=", True),
        ("a= b= d= * c= e=", True),
        ("a b * c=", False),
        ("b= a= * c=", False),
        ("a b= * c= e", False),
        ("a * b= c=", False),
        ("a b=", False),
        (None, False),
    ],
)
def test_parameters_may_grow_but_not_move_vanish_or_become_required(now, fits):
    assert surface.takes_every_call_of(now, "a b= * c=") is fits
