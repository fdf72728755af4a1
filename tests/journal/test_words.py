import ast
import re
from collections import Counter
from pathlib import Path

from campaigns.discovery import modules_named
from campaigns.wording import vocabulary, word
from rules.phrases import Phrase

ROOT = Path(__file__).parents[2]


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


def test_no_code_is_worded_twice():
    codes = Counter(code for each in modules_named("words") for code in getattr(each, "WORDS", {}))
    assert [code for code, count in codes.items() if count > 1] == []
