"""The standing cast: one campaign, and a browser for each kind of visitor."""

import re
import secrets
from copy import deepcopy
from dataclasses import replace
from functools import cached_property

from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from campaigns import journal, links
from campaigns.access import COOKIE, host
from campaigns.db.rows import table_of
from campaigns.journal.differences import journaled_models
from campaigns.journal.telling import tell
from campaigns.lobby.actions import admit, found_campaign
from campaigns.models import Campaign, Entry, Link, Role
from campaigns.web.routes import to
from campaigns.wording import word
from rules import creation
from rules.character import Ability
from rules.things import walk
from sheets.character.characters.actions import create_character
from sheets.core.loader import load_party
from sheets.core.saving import save_things
from sheets.models import CharacterRow
from sheets.table.demo.cast import bag, thing


def fighter(name, things=(), **changes):
    """Medium, level 5, 44 HP, STR +3 and CON +2: 21 slots, 31 at most."""
    scores = dict(zip(Ability, (16, 12, 14, 10, 10, 10), strict=True))
    classes = [creation.class_level("Fighter", 5)]
    return replace(
        creation.new_character(name, "Human", classes, scores, 44), things=things, **changes
    )


def squeezed(html):
    """With each run of white space as one space, which is how a browser shows it."""
    return re.sub(r"[ \t\n]+|(?<=\d)\xa0(?=[gsc]p|Gold|Silber|Kupfer)", " ", html)


class Browser(Client):
    def __init__(self, table, link=None):
        super().__init__()
        self.table = table
        if link:
            self.get(link.path)

    @classmethod
    def holding(cls, table, link):
        """One that has the link's grant already, which saves each test some requests."""
        browser = cls(table)
        browser.cookies[COOKIE] = token = links.new_browser_token()
        links.grant(token, Link.objects.get(pk=link.pk))
        return browser

    def open(self, name, *args, **query):
        return self.get(to(self.table.id, name, *args), query)

    def send(self, path, data, key=None, **headers):
        headers = {"HX-Request": "true", "Haversack-Key": key or secrets.token_hex(8), **headers}
        return self.post(path, data, headers=headers)

    def tap(self, name, /, *args, **data):
        """The reply, whatever it is."""
        return self.send(to(self.table.id, name, *args), data)

    def do(self, name, /, *args, **data):
        """A tap that must be saved. Returns the newest entry."""
        reply = self.tap(name, *args, **data)
        assert reply.get("Haversack-Outcome") == "saved", reply.text
        drawn = reply.content and ("Haversack-Revision" in reply or "HX-Redirect" in reply)
        assert drawn, "The reply could not be drawn: see the log."
        return self.table.last_entry

    def refused(self, name, /, *args, **data):
        """A tap that must be refused and change nothing. Returns the reply's text."""
        before = self.table.rows(), self.table.campaign.revision
        reply = self.tap(name, *args, **data)
        assert reply.get("Haversack-Outcome") == "refused", reply.text
        assert (self.table.rows(), self.table.campaign.revision) == before
        return reply.text


class Table:
    """`hero` belongs to `owner` and `friend` to `other`; both are a `fighter`."""

    def __init__(self):
        self.gm_link = found_campaign("Test table")
        self.id = self.gm_link.campaign_id
        self.owner_link, self.hero = self.join("Olga", fighter("Hilda", self._kit()))
        self.other_link, self.friend = self.join("Theo", fighter("Frode"))
        self.sheet_link = links.sheet_link(self.id, self.hero)
        self.pile = self.party().pile.id

    @staticmethod
    def _kit():
        pouch = bag("pouch", thing("signet-ring"))
        return (
            thing("longsword"),
            thing("torch", 3),
            bag("backpack", thing("rope-hempen"), pouch, thing("rations", 2)),
            thing("rations", 3),
            thing("gp", 30),
        )

    def join(self, player, character):
        def act(scene):
            link = admit(scene, player)
            return link, create_character(scene, character, link.player_id).id

        return self.write(act)

    def write(self, act):
        """Run `act(scene)` in the journal, as the GM."""
        return journal.write(self.id, "test", act)

    gm = cached_property(lambda t: Browser.holding(t, t.gm_link))
    owner = cached_property(lambda t: Browser.holding(t, t.owner_link))
    other = cached_property(lambda t: Browser.holding(t, t.other_link))
    reader = cached_property(
        lambda t: Browser.holding(t, links.standing_link(t.id, Role.PARTY_READER))
    )
    sheet_reader = cached_property(lambda t: Browser.holding(t, t.sheet_link))
    invitee = cached_property(lambda t: Browser.holding(t, links.standing_link(t.id, Role.INVITE)))
    outsider = cached_property(lambda t: Browser.holding(t, found_campaign("Another table")))
    stranger = cached_property(lambda t: Browser(t))

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.id)

    @property
    def last_entry(self):
        return Entry.objects.filter(campaign_id=self.id).latest("revision")

    def said(self, entry=None):
        """All that an entry says, by default the newest, as the GM reads it."""
        told = tell(host(self.id), entry or self.last_entry)
        return " ".join(word(line) for line in (told.headline, *told.details))

    def party(self):
        return load_party(self.campaign)

    def sheet(self, holder_id=None):
        return self.party()[holder_id or self.hero]

    def vitals(self, holder_id=None):
        return self.sheet(holder_id).character.vitals

    def things(self, key, holder_id=None):
        return [each for each in walk(self.sheet(holder_id).things) if each.key == key]

    def item(self, key, holder_id=None):
        """The id of a thing with that catalogue key: a loose one, if there is one."""
        loose = [each for each in self.sheet(holder_id).things if each.key == key]
        return (loose or self.things(key, holder_id))[0].id

    def give(self, holder_id, *things):
        def act(scene):
            party = load_party(scene.campaign)
            trees = {holder_id: (*party[holder_id].things, *things)}
            save_things(scene, party, trees, overrule=True)

        self.write(act)

    def set(self, holder_id=None, **fields):
        """Set fields of a character's row."""
        rows = CharacterRow.objects.filter(pk=holder_id or self.hero)
        self.write(lambda scene: rows.update(**fields))

    def rows(self):
        """Every journaled row of the campaign."""
        tables = [table_of(model) for model in journaled_models()]
        return {
            (each.model._meta.label, raw[0]): each.fields(raw)
            for each in tables
            for raw in each.read(self.id)
        }


class StandingTable:
    """Plays `Table()` once and then copies its rows in, which is many times faster.

    So the `table` of every test has the same ids. `Table()` still makes a new one.
    """

    def __init__(self):
        self._table = None
        self._rows = {}

    def set_up(self):
        if Campaign.objects.exists():
            return Table()
        with connection.cursor() as cursor:
            if self._table:
                self._put_back(cursor)
            else:
                self._table = Table()
                self._keep(cursor)
        return deepcopy(self._table)

    def _keep(self, cursor):
        for model in apps.get_models():
            name = model._meta.db_table
            cursor.execute(f'SELECT * FROM "{name}"')
            if rows := cursor.fetchall():
                # A restore makes the tables anew, with their columns in another order.
                columns = ", ".join(f'"{column[0]}"' for column in cursor.description)
                self._rows[f'"{name}" ({columns})'] = rows

    def _put_back(self, cursor):
        with transaction.atomic():  # References are checked at its end.
            for target, rows in self._rows.items():
                places = ", ".join(["%s"] * len(rows[0]))
                cursor.executemany(f"INSERT INTO {target} VALUES ({places})", rows)
