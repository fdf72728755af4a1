"""A new table or field must be exported or left out on purpose, and be documented."""

import json
import re
from pathlib import Path

import pytest
from django.apps import apps
from django.db.models import JSONField

from sheets.exchange.exports.character import read_character
from sheets.exchange.exports.layout import campaign_layout, character_layout, label_of
from sheets.exchange.exports.shapes import SPECIAL, shape_of

MANUAL = (Path(__file__).parents[3] / "docs" / "formats.md").read_text(encoding="utf-8")
SECTIONS = {part.partition("\n")[0]: part for part in re.split(r"\n#+ ", MANUAL)}
MODELS = {label_of(model): model for model in apps.get_models()}


def named_in(heading):
    return set(re.findall(r"`([\w.]+)`", SECTIONS.get(heading, "")))


def exported(model):
    return campaign_layout().tables.get(model, {}) | character_layout().tables.get(model, {})


@pytest.mark.parametrize("label", MODELS)
def test_each_field_is_exported_and_documented_or_listed_as_left_out(label):
    fields = exported(MODELS[label])
    if not fields:
        assert label in named_in("Left out")
        return
    assert set(fields) - named_in(f"`{label}`") == set()
    rest = {field.attname for field in MODELS[label]._meta.concrete_fields} - set(fields)
    assert rest <= named_in("Left out")


def test_the_manual_says_which_tables_a_character_file_holds():
    part = MANUAL[MANUAL.index("### In both files") : MANUAL.index("### Only in a campaign")]
    assert set(re.findall(r"#### `(.+)`", part)) == set(map(label_of, character_layout().tables))


@pytest.mark.parametrize("label", MODELS)
def test_each_exported_field_has_a_shape_and_each_json_field_one_of_its_own(label):
    fields = exported(MODELS[label])
    assert all(shape_of(MODELS[label], field) for field in fields.values())
    as_json = {name for name, field in fields.items() if isinstance(field, JSONField)}
    assert as_json <= set(SPECIAL.get(label, ())) <= set(fields)


def test_the_manuals_example_opens():
    example = json.loads(re.search(r"```json(.+?)```", MANUAL, re.S)[1])
    assert read_character(example).sheet.derived.max_hp.value == 44
