"""One test for each line of the worked cases. RULE_CASES names another folder of them."""

import json
import os
from pathlib import Path

import pytest

from rules.phrases import Refusal
from tests.rules import body_cases, effect_cases, thing_cases

FOLDER = Path(os.environ.get("RULE_CASES") or Path(__file__).parent / "cases")
RUNNERS = {**body_cases.RUNNERS, **effect_cases.RUNNERS, **thing_cases.RUNNERS}


def read_cases():
    cases = []
    for file in sorted(FOLDER.glob("*.jsonl")):
        lines = [line for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
        if not lines and file.stem not in RUNNERS:
            cases.append(pytest.param(file.stem, {}, id=file.stem))
        for case in map(json.loads, lines):
            cases.append(pytest.param(file.stem, case, id=f"{file.stem}: {case['name']}"))
    if not cases:
        raise FileNotFoundError(f"{FOLDER} holds no cases")
    return cases


@pytest.mark.parametrize(("rule", "case"), read_cases())
def test_the_rules_give_the_worked_result(rule, case):
    assert rule in RUNNERS, f"no rule is called {rule}"
    try:
        result = {"refused": False, **RUNNERS[rule](case["given"])}
    except Refusal as refusal:
        result = {"refused": True, "code": refusal.code}
    assert case["expect"].keys() <= result.keys(), result
    assert {key: result[key] for key in case["expect"]} == case["expect"]
