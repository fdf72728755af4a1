from rules.catalogue import make
from rules.flames import OIL, is_for_light


def test_sources_and_their_oil_are_for_light():
    assert [is_for_light(make(key)) for key in ("torch", OIL, "dagger")] == [True, True, False]
