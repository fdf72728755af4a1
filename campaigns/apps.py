from importlib import import_module

from django.apps import AppConfig

from campaigns import wording

# Each of these has `WORDS`: a sentence for each phrase code.
_FEATURES = ("history", "hosting", "house_rules", "lobby", "people")
WORD_LISTS = ("campaigns.words", *(f"campaigns.{name}.words" for name in _FEATURES))


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        wording.learn(*(import_module(name).WORDS for name in WORD_LISTS))
