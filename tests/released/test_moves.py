import re
import subprocess
import sys
from importlib import import_module
from pkgutil import iter_modules

import pytest

from campaigns.released import MOVED, moved_to
from tests.servers import ROOT


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_leads_to_the_same_module(old):
    new = import_module(MOVED[old])
    if not hasattr(new, "__path__"):
        assert import_module(old) is new
        assert new.__spec__.name == MOVED[old]
    else:
        inner = next(each.name for each in iter_modules(new.__path__) if not each.ispkg)
        assert import_module(f"{old}.{inner}") is import_module(f"{MOVED[old]}.{inner}")


def test_an_old_path_works_in_each_form_of_import_and_as_a_programs_first():
    program = (
        "import sheets.imports.lists as lists\n"
        "from sheets.imports import decoding\n"
        "from sheets.imports.decoding import decode\n"
        "print(lists.__name__, decoding.__name__, decode.__module__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    moved = ["sheets.imports.lists", *["sheets.exchange.decoding"] * 2]
    assert printed.split() == moved


def test_a_module_that_never_was_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        import_module("sheets.inventory.nothing")


def test_a_hook_still_runs_by_its_name(table):
    table.write(lambda scene: import_module("sheets.saving").react("after_demo", scene))
    assert "Mule" in [row.name for row in table.party().rows.values()]


def test_the_project_itself_uses_no_old_path():
    for folder in ("campaigns", "sheets", "tests"):
        for path in (ROOT / folder).rglob("*.py"):
            if path.parent.name != "released":
                source = path.read_text(encoding="utf-8")
                for package, names in re.findall(r"^from ([\w.]+) import (.*)", source, re.M):
                    old = [n for n in re.findall(r"\w+", names) if moved_to(f"{package}.{n}")]
                    assert not old, path
