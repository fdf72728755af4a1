"""Notes and evenings for the standing cast."""

from campaigns.models import Evening
from sheets.models.chronicle import Note, RecapLink

# By the one reader who may ever see it.
SECRETS = {"gm": "veiled-of-the-gm", "owner": "veiled-of-olga"}


def note(browser, title, text="", **data):
    browser.do("write-note", title=title, text=text, **data)
    return Note.objects.get(campaign_id=browser.table.id, title=title).id


def plant_secrets(table):
    """Open quests that mention what the routes show. Returns their ids by their writer."""
    return {
        who: note(
            getattr(table, who),
            secret,
            f"{secret}: Hilda, Frode, The ford, Mara and [[Longsword]]",
            kind="quest",
            secret="on",
        )
        for who, secret in SECRETS.items()
    }


def close(table, title="The ford", **data):
    table.gm.do("close-evening", title=title, date="2026-03-01", **data)
    return Evening.objects.get(campaign_id=table.id, title=title)


def link_of(evening):
    return RecapLink.objects.get(evening_id=evening.id)
