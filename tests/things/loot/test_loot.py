from campaigns import access
from campaigns.access import Actor
from campaigns.journal.telling import tell
from campaigns.models import Role
from campaigns.wording import word
from rules import coins
from sheets.table.demo.cast import bag, thing
from tests.campaigns.journal.repeating import repeated
from tests.character.characters.routes import edit
from tests.table import fighter
from tests.things.stores.helpers import hoard, preview

SECRETS = ("Crypt", "Barrow", "Idol")


def prepared(table):
    crypt = table.gm.do("prepare-hoard", name="Crypt").goes_to.split("/")[-2]
    table.gm.do("make-up-item", crypt, name="Idol", bulk="2", cost_cp="250")
    table.gm.do("receive-coins", crypt, gp=40)
    return crypt


def players_history(table):
    player = Actor(table.id, Role.PLAYER, player_id=table.owner_link.player_id)
    told = [tell(player, entry) for entry in access.entries_for(player)]
    return word([line for each in told for line in (each.headline, *each.details)])


def test_a_hidden_hoard_shows_in_no_page_search_or_history_of_a_player(table):
    crypt = prepared(table)
    table.gm.do("edit-store", crypt, **edit(name=("Crypt", "Barrow")))
    table.gm.do("undo", revision=table.last_entry.revision)
    table.gm.do("move-item", table.hero, table.item("longsword"), to=crypt)
    table.gm.do("split-coins", crypt, sharers=[table.hero, table.friend])
    table.gm.do("change-listed-item", "longsword", follow="on", **edit(cost_cp=("15", "20")))
    pages = [
        table.owner.open("party"),
        table.reader.open("party"),
        table.owner.open("sheet", table.hero),
        table.owner.open("who-has", q="idol"),
        table.owner.open("give-form", table.hero, table.item("torch")),
        table.owner.open("buy-form", table.hero, key="torch"),
        table.owner.open("new-store"),
        table.owner.open("history"),
    ]
    assert {page.status_code for page in pages} == {200}
    for name in ("store", "holder", "purse", "split-coins-form", "store-form"):
        assert table.owner.open(name, crypt).status_code == 404
    assert "Idol" in table.gm.open("who-has", q="idol").text
    table.gm.do("delete-store", crypt)
    seen = " ".join([*(page.text for page in pages), players_history(table)])
    assert [secret for secret in (*SECRETS, crypt) if secret in seen] == []
    assert table.sheet(table.pile).things == ()


def test_players_take_from_a_hoard_once_it_is_revealed(table):
    crypt = prepared(table)
    idol = table.item("", crypt)
    table.owner.refused("move-item", crypt, idol, to=table.hero)
    table.gm.do("reveal-hoard", crypt)
    assert "The party finds loot." in players_history(table)
    table.owner.do("move-item", crypt, idol, to=table.hero)
    assert table.item("") == idol


def test_undoing_a_reveal_leaves_the_players_nothing_to_read(table):
    crypt = prepared(table)
    table.gm.do("undo", revision=table.gm.do("reveal-hoard", crypt).revision)
    assert "Crypt" not in players_history(table) + table.owner.open("party").text


def test_loot_is_listed_by_value_per_bulk(table):
    found = hoard(table, thing("cp", 900), thing("longsword"), thing("gp", 5), hidden=False)
    shown = table.owner.open("holder", found).text
    assert shown.index("100 gp per bulk") < shown.index("Longsword") < shown.index(">1 gp per bulk")


def test_a_split_shows_the_remainder_and_each_load_and_leaves_the_remainder(table):
    found = hoard(table, bag("sack", thing("gp", 161)), thing("cp", 1), hidden=False)
    both = {"sharers": [table.hero, table.friend]}
    shown = preview(table.owner, "split-coins", found, **both)
    assert "80 gold coins each for Hilda, Frode" in shown
    assert "Left over" in shown and "Frode: 0/21 slots" in shown and "Hilda: " in shown
    table.owner.do("split-coins", found, **both)
    purses = [coins.all_coins(table.sheet(pk).things) for pk in (table.hero, table.friend, found)]
    assert purses == [{"gp": 110}, {"gp": 80}, {"gp": 1, "cp": 1}]
    repeated(table.owner, "split-coins", found, **both)
    swapped = both["sharers"][::-1]
    assert "too few" in table.owner.refused("split-coins", found, sharers=swapped)


def test_the_absent_and_the_retired_get_no_share(table):
    found = hoard(table, thing("gp", 12), hidden=False)
    _link, third = table.join("Uma", fighter("Ulf"))
    table.gm.do("set-attendance", table.friend, attendance="absent")
    table.gm.do("set-attendance", third, attendance="retired")
    shown = table.owner.open("split-coins-form", found).text
    assert [pk in shown for pk in (table.hero, table.friend, third)] == [True, False, False]
    table.owner.refused("split-coins", found, sharers=[table.hero, table.friend])
    assert "nobody to share" in table.owner.refused("split-coins", found)


def test_the_coins_of_the_dead_can_be_split_but_not_those_of_the_dying(table):
    table.give(table.friend, thing("gp", 7))
    table.set(table.friend, hp=0, life="dying")
    assert "Split the coins" not in table.owner.open("holder", table.friend).text
    table.owner.refused("split-coins", table.friend, sharers=[table.hero])
    assert coins.all_coins(table.sheet(table.friend).things) == {"gp": 7}

    table.set(table.friend, life="dead")
    assert "Split the coins" in table.owner.open("holder", table.friend).text
    assert "Split the coins" not in table.reader.open("holder", table.friend).text
    table.owner.do("split-coins", table.friend, sharers=[table.hero])
    assert coins.all_coins(table.sheet(table.friend).things) == {}
    assert coins.all_coins(table.sheet(table.hero).things) == {"gp": 37}
