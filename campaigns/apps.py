from importlib import import_module

from django.apps import AppConfig

from campaigns import wording

# Each of these has `WORDS`: a sentence for each phrase code.
WORD_LISTS = (
    "campaigns.words",
    "campaigns.history.words",
    "campaigns.hosting.words",
    "campaigns.house_rules.words",
    "campaigns.lobby.words",
    "campaigns.people.words",
)


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        wording.learn(*(import_module(name).WORDS for name in WORD_LISTS))
