"""Short ways to build things and to expect a refusal."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
from django.utils.translation import override

from campaigns.wording import word
from rules.catalogue import make
from rules.phrases import Refusal


def item(key, quantity=1, **changes):
    return replace(make(key, quantity=quantity), **changes)


def bag(key, *contents, **changes):
    return item(key, contents=contents, **changes)


def counts(things):
    return [(thing.key, thing.quantity) for thing in things]


@contextmanager
def refused(code, saying=""):
    """The block is refused with this code, and the code has a sentence."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    with override("en"):
        sentence = word(caught.value.phrase)
    assert sentence != code
    assert saying in sentence
