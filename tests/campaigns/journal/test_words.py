import ast
import re
from pathlib import Path

import pytest

import campaigns.apps
import sheets.apps
from campaigns.wording import learn, vocabulary, word
from rules.phrases import Phrase

ROOT = Path(__file__).parents[3]


def phrases_in_the_source():
    for package in ("rules", "campaigns", "sheets"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                name = getattr(getattr(node, "func", None), "id", "")
                if name in ("Phrase", "Refusal") and isinstance(node.args[0], ast.Constant):
                    yield node.args[0].value, [keyword.arg for keyword in node.keywords]


def test_every_code_in_the_source_has_words_whose_gaps_it_fills():
    found = list(phrases_in_the_source())
    assert found
    for code, names in found:
        assert code in vocabulary()
        if None not in names and not callable(vocabulary()[code]):
            assert not re.search(r"%\(\w+\)", word(Phrase(code, **dict.fromkeys(names, 2)))), code


def test_a_code_cannot_be_worded_twice():
    with pytest.raises(ValueError, match=r"undo\.done"):
        learn({"undo.done": "Again"})


def test_every_list_of_words_is_learnt():
    lists = [*ROOT.glob("campaigns/**/words.py"), *ROOT.glob("sheets/**/words.py")]
    lists += ROOT.glob("sheets/words/[a-z]*.py")
    names = {".".join(path.relative_to(ROOT).with_suffix("").parts) for path in lists}
    assert names == {*campaigns.apps.WORD_LISTS, *sheets.apps.WORD_LISTS}
