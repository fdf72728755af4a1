import re
import subprocess
import sys
from importlib import import_module
from pkgutil import iter_modules

import pytest

from campaigns.dice import Dice
from campaigns.released import MOVED, moved_to
from rules.defense import Outcome
from rules.figures import Figure
from rules.rolls import D20Test
from rules.supplies import Supply, amount
from sheets.core.loader import load_party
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


def test_a_day_and_a_strike_still_take_their_old_arguments(table):
    def rations():
        return [amount(table.sheet(pk).stock, Supply.FOOD) for pk in (table.hero, table.friend)]

    def act(scene):
        party = load_party(scene.campaign)
        import_module("sheets.days.actions").pass_day(scene, party, {table.hero: {Supply.FOOD}})
        scene.dice, sheet = Dice.of_the_app(), party[table.hero]
        test = D20Test(sheet.label, Figure(0), lowest_face=20)
        strike = import_module("sheets.attacks.actions").strike
        return strike(scene, sheet, "attack", test, None, None)

    for pk in (table.hero, table.friend):
        table.gm.do("add-item", pk, key="rations", count=2)
    provided, other = rations()
    assert table.write(act).outcome == Outcome.CRITICAL
    assert rations() == [provided, other - 1]
