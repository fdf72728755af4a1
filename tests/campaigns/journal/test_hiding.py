"""What is hidden or withdrawn stays so."""

import pytest

from campaigns.access import Need
from campaigns.models import Link
from campaigns.web.routes import to
from rules.monsters import catalogue
from rules.phrases import Phrase
from sheets.combat.encounters.actions import add_encounter, add_monsters
from sheets.core.loader import load_party
from sheets.core.monster_names import numbered_names
from sheets.models.encounters import Combatant
from sheets.table.demo.cast import thing
from tests.campaigns.journal.repeating import repeated
from tests.character.characters.routes import edit
from tests.table import Browser
from tests.things.stores.helpers import hoard


def test_trade_with_a_hidden_purse_tells_neither_its_name_nor_its_balance(table):
    purse = hoard(table, thing("gp", 777))
    table.gm.do("buy-item", table.hero, key="dagger", count=1, purse=purse)
    assert "775 gp" in table.said()
    table.gm.do("sell-item", table.hero, table.item("dagger"), purse=purse)
    table.gm.do("undo")
    history = table.owner.open("history").text
    assert "Hilda gets: Dagger." in history
    assert not any(secret in history for secret in ("Dragon", "775 gp", "776 gp"))


def test_the_journal_hides_a_line_about_a_hidden_holder_whatever_the_action_does(table):
    hidden = hoard(table)

    def act(scene):
        holding = load_party(scene.campaign).open(scene, hidden, Need.EDIT)
        scene.go_public()
        scene.say(Phrase("stores.fetched", name=holding.label), hidden)

    table.write(act)
    assert "Dragon" in table.gm.open("history").text
    assert "Dragon" not in table.owner.open("history").text


def test_the_gms_spreadsheet_marks_a_hidden_hoard(table):
    hoard(table, thing("dagger"))
    assert "Dragon's bed (hidden)" in table.gm.open("inventory-csv").text
    assert "Dragon" not in table.owner.open("inventory-csv").text


def ghouls(table, *unseen):
    def act(scene):
        encounter = add_encounter(scene, "Crypt")
        for each in unseen:
            add_monsters(encounter, catalogue()["ghoul"], unseen=each)
        return encounter.id

    table.gm.do("start-encounter", table.write(act))
    return list(Combatant.objects.filter(name="Ghoul").order_by("position"))


def seen():
    rows = Combatant.objects.filter(name="Ghoul", unseen=False)
    return sorted(numbered_names(row)[0] for row in rows)


def test_monsters_are_numbered_as_the_players_meet_them(table):
    first, _second, third, _seen = ghouls(table, True, True, True, False)
    assert seen() == ["Ghoul"]
    table.gm.do("edit-monster", third.id, **edit(unseen=("on", "")))
    assert seen() == ["Ghoul", "Ghoul 2"]
    table.gm.do("add-monsters", first.encounter_id, key="ghoul", count=1)
    assert seen() == ["Ghoul", "Ghoul 2", "Ghoul 3"]


def test_a_monster_keeps_its_number_when_another_vanishes(table):
    first, _second = ghouls(table, False, False)
    table.gm.do("edit-monster", first.id, **edit(unseen=("", "on")))
    assert seen() == ["Ghoul 2"]


def reads(browser, holder_id):
    return browser.open("sheet", holder_id).status_code == 200


def test_read_only_links_end_with_the_player_who_owns_or_made_them(table):
    table.other.do("make-sheet-link", table.friend)
    guest = Browser(table, Link.objects.get(sheet_id=table.friend))
    table.gm.do("hand-over-character", table.friend, player="")
    table.gm.do("remove-player", table.other_link.player_id)
    assert not reads(guest, table.friend)
    assert reads(table.sheet_reader, table.hero)
    table.gm.do("remove-player", table.owner_link.player_id)
    assert not reads(table.sheet_reader, table.hero)


def test_a_read_only_link_can_be_ended_and_another_made(table):
    assert reads(table.sheet_reader, table.hero)
    table.owner.do("end-sheet-link", table.hero)
    repeated(table.owner, "end-sheet-link", table.hero)
    table.owner.do("make-sheet-link", table.hero)
    assert not reads(table.sheet_reader, table.hero)
    assert table.stranger.get(table.sheet_link.path).status_code == 404


@pytest.mark.parametrize("name", ["GM", " g.m. ", "ＧＭ", "Die GM"])
def test_nobody_joins_as_the_gm_or_is_renamed_so(table, name):
    reply = table.invitee.post(to(table.id, "join"), {"name": name})
    assert (reply.status_code, table.campaign.players.count()) == (422, 2)
    player_id = table.owner_link.player_id
    assert "pass for the GM" in table.gm.refused("rename-player", player_id, name=name)


def test_a_player_replaces_their_own_link_and_stays_in(table):
    finder = Browser(table, table.owner_link)
    table.owner.do("replace-link", table.owner_link.id)
    assert reads(table.owner, table.hero) and not reads(finder, table.hero)
    assert table.owner_link.secret not in table.owner.open("links").text
    for link in (table.other_link, table.gm_link, table.sheet_link):
        table.owner.refused("replace-link", link.id)
