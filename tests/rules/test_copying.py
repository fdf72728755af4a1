from dataclasses import replace

from rules import magic_items, spells
from rules.class_features import all_features
from rules.effects import copying


def test_a_copy_has_keys_of_its_own_and_its_second_chip_follows():
    smite = next(each for each in copying.all_models() if each.key == "feature:divine-smite")
    first, second = copying.copied(smite.effects, "x")
    assert (first.key, first.needs, second.needs) == ("own:x/0", "", "own:x/0")
    assert copying.joined([first, second], [replace(first, points=2)])[0].points == 2


def test_the_search_begins_with_the_patterns_and_finds_either_language():
    assert len(copying.search("", [])) == len(copying.patterns()) >= 20
    for query, key in {"Kampfrausch": "feature:rage", "prone": "condition:prone"}.items():
        assert copying.search(query, [])[0].key == key


def test_an_item_is_found_by_its_german_name():
    assert copying.search("Flammenzunge", [])[0].key == "item:flame-tongue"


def test_only_what_is_always_on_waits_for_the_cast():
    by_key = {each.key: each.effects[0] for each in copying.patterns()}
    triggers = [copying.as_cast(by_key[f"pattern:{key}"]).trigger for key in ("ac-bonus", "trade")]
    assert triggers == ["started", "roll"]


def test_every_former_name_finds_what_can_be_copied():
    known = {
        **{f"feature:{each.key}": each.aliases for each in all_features()},
        **{f"spell:{each.key}": spells.names_of(each)[2:] for each in spells.all_spells()},
        **{f"item:{each.key}": each.aliases for each in magic_items.all_items()},
    }
    for model in copying.all_models():
        assert set(known.get(model.key, ())) <= set(model.names), model.key
