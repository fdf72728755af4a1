"""The history tells who did what by name alone, so no player may pass for the GM."""

import unicodedata

from rules.phrases import Refusal

_THE_GMS = {"gm", "thegm", "diegm", "dergm", "gamemaster", "spielleitung"}


def check_not_the_gms(name: str) -> None:
    letters = filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold())
    if "".join(letters) in _THE_GMS:
        raise Refusal("people.name_reserved", name=name)
