import pytest

from rules.search import fold, ranked


def found(query, *names):
    return ranked(query, names, names=lambda name: [name])


@pytest.mark.parametrize("typed", ["Rüstung", "RUESTUNG", "rustung", "Ru\u0308stung", " rüstung! "])
def test_case_accents_and_their_spellings_fold_alike(typed):
    assert fold(typed) == "rustung"


def test_sharp_s_and_apostrophes_fold_away():
    assert fold("Großer Healer’s Kit") == fold("grosser healers kit")


def test_words_match_in_any_order_and_all_must_match():
    assert found("light cross", "Crossbow, light", "Crossbow, heavy") == ["Crossbow, light"]


def test_the_exact_name_leads_then_whole_words_starts_ends_and_insides():
    best_first = ["Seil", "Seil, lang", "Seilwinde", "Hanfseil", "Abseilhaken"]
    assert found("seil", *reversed(best_first)) == best_first


def test_a_plural_finds_its_singular():
    assert found("Fackeln", "Fackel", "Falle") == ["Fackel"]
    assert found("torches", "Torch", "Tome") == ["Torch"]


def test_a_name_ranks_above_a_keyword():
    assert ranked("ax", ["Club", "Axe"], lambda name: [name], lambda _: ["ax"]) == ["Axe", "Club"]


def test_a_blank_query_keeps_everything_and_punctuation_finds_nothing():
    assert found("  ", "b", "a") == ["b", "a"]
    assert found("(*", "b", "a") == []
