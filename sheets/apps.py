from importlib import import_module

from django.apps import AppConfig

from campaigns import wording

# Each of these has `WORDS`: a sentence for each phrase code.
_OF_THE_RULES = (
    "attacks character effect_terms effects health holders light "
    "monsters rests rolls running shapes spells supplies things"
)
_WINGS = "core things vitals combat character table exchange"
WORD_LISTS = (
    *(f"sheets.words.{name}" for name in _OF_THE_RULES.split()),
    *(f"sheets.{wing}.words" for wing in _WINGS.split()),
    "sheets.table.chronicle.words",
)


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        wording.learn(*(import_module(name).WORDS for name in WORD_LISTS))
        import_module("sheets.reactions")
        import_module("sheets.pages")
        import_module("sheets.reads")
