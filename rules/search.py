"""Finding things by name: either language, any word order, whatever the case or accents."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

# How well one typed word matches; lower is better.
_WHOLE_WORD, _WORD_START, _WORD_END, _INSIDE, _KEYWORD = range(5)
# People put these in or leave them out: "scroll of bless" is a "Spell Scroll (Bless)".
_JOINTS = frozenset({"of", "the", "des", "der", "von"})


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Lower-case words without accents or punctuation. Ü, ue and u all become u."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"([aou])e+", r"\1", plain)))


def without_remark(name: str) -> str:
    """The folded name without what stands in brackets."""
    return fold(re.sub(r"\([^()]*\)", "", name))


def stem(word: str) -> str:
    """A folded word without the ending that an English or German plural may have."""
    return re.sub(r"(?<=...)(es|s|e|n|en)$", "", word)


def may_match(query: str) -> Callable[[str], bool]:
    """A quick test of a folded text, which passes all that `ranked` would find in it."""
    stems = [stem(word) for word in _telling(fold(query))]
    return lambda text: all(map(text.__contains__, stems))


def ranked(
    query: str,
    candidates: Iterable[T],
    names: Callable[[T], Iterable[str]],
    keywords: Callable[[T], Iterable[str]] = lambda _: (),
) -> list[T]:
    """The candidates that match every typed word, best first. A blank query keeps them all."""
    if not query.strip():
        return list(candidates)
    typed = _telling(fold(query))
    scored = [(_score(typed, names(each), keywords(each)), each) for each in candidates]
    matches = [(score, each) for score, each in scored if score is not None]
    return [each for _, each in sorted(matches, key=lambda match: match[0])]


def is_named(query: str, names: Iterable[str]) -> bool:
    """Whether each typed word is a whole noun of these names, as "Pferd" is of "Reitpferd"."""
    nouns = [stem(word) for name in names for word in fold(name).split()]
    typed = map(stem, _telling(fold(query)))
    return all(len(word) > 2 and any(each.endswith(word) for each in nouns) for word in typed)


def _telling(folded: str) -> list[str]:
    words = folded.split()
    return [word for word in words if word not in _JOINTS] or words


def _score(
    typed: list[str], names: Iterable[str], keywords: Iterable[str]
) -> tuple[bool, int, int] | None:
    folded = [fold(name) for name in names if name]
    words = " ".join(folded).split()
    further = " ".join(map(fold, keywords))
    grades = [grade for word in typed if (grade := _grade(word, words, further)) is not None]
    if not typed or len(grades) < len(typed):
        return None
    stems = sorted(map(stem, typed))
    exact = any(sorted(map(stem, _telling(name))) == stems for name in folded)
    length = min((len(name) for name in folded if stems[0] in name), default=0)
    return not exact, sum(grades), length


def _grade(typed: str, words: list[str], keywords: str) -> int | None:
    if typed in words:
        return _WHOLE_WORD
    if any(word.startswith(typed) for word in words):
        return _WORD_START
    # A German compound ends in its noun: Hanfseil is a Seil.
    if any(word.endswith(typed) for word in words):
        return _WORD_END
    if any(typed in word or stem(word).endswith(stem(typed)) for word in words):
        return _INSIDE
    return _KEYWORD if typed in keywords else None
