import pytest
from django.utils.translation import override

from campaigns.wording import word
from rules.effects.catalogue import effects_of
from rules.effects.describing import described
from rules.phrases import Phrase


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("spell:moonbeam", "Dim light: 5 ft."),
        ("spell:light", "Bright light, Dim light beyond it: 20 ft."),
        ("item:robe-of-eyes", "Darkvision: at least 120 ft."),
    ],
)
def test_a_distance_is_described_with_its_unit(source, expected):
    assert expected in [word(line) for each in effects_of(source) for line in described(each)]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("attacks.at", "Pip greift an: Junger Drache (Rapier)"),
        ("spells.lands", "Junger Drache wird getroffen."),
        ("evening.closed", "«Abend 2» geht zu Ende."),
        ("choices.dismissed", "Pip streicht aus «Noch offen»: Skills."),
    ],
)
def test_a_name_fits_its_german_sentence_as_it_is(code, expected):
    gaps = {"name": "Pip", "target": "Junger Drache", "weapon": "Rapier", "title": "Abend 2"}
    with override("de"):
        assert word(Phrase(code, **gaps, what="Skills")) == expected
