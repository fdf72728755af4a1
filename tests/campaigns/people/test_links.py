from campaigns import links
from campaigns.models import Link, Role
from tests.campaigns.journal.repeating import repeated
from tests.table import Browser


def status(browser):
    return browser.open("device").status_code


def joined(table, name):
    """A browser that came in through the invite, and its player's link."""
    browser = Browser(table, links.standing_link(table.id, Role.INVITE))
    browser.post(f"/c/{table.id}/join/as-player/", {"name": name})
    return browser, Link.objects.get(player__name=name)


def test_a_lost_phone_is_shut_out_and_cannot_join_again_through_its_invite(table):
    phone, link = joined(table, "Nia")
    entry = table.gm.do("replace-link", link.id)
    assert phone.open("invitation").status_code == status(phone) == 404
    assert phone.get(link.path).status_code == 404
    old = link.secret
    link.refresh_from_db()
    assert status(Browser(table, link)) == 200
    assert link.secret in table.gm.open("show-link", link.id).text
    assert old not in str(vars(entry)) and link.secret not in str(vars(entry))


def test_replacing_the_invite_leaves_players_in_and_turns_the_merely_invited_away(table):
    player, _link = joined(table, "Nia")
    invited = table.invitee
    table.gm.do("replace-link", links.standing_link(table.id, Role.INVITE).id)
    assert (status(player), invited.open("invitation").status_code) == (200, 404)


def test_the_partys_read_only_link_can_be_ended(table):
    link, reader = links.standing_link(table.id, Role.PARTY_READER), table.reader
    assert "End the link" in table.gm.open("show-link", link.id).text
    table.gm.do("replace-link", link.id, end="on")
    assert table.said() == "The party, read-only: the link has ended."
    assert status(reader) == reader.get(link.path).status_code == 404


def test_the_gm_keeps_only_the_browser_that_replaced_the_gm_link(table):
    laptop = Browser(table, table.gm_link)
    table.gm.do("replace-link", table.gm_link.id)
    assert (status(table.gm), status(laptop)) == (200, 404)


def test_a_sheet_link_is_listed_and_can_be_replaced(table):
    reader = table.sheet_reader
    assert "Hilda, read-only" in table.gm.open("access").text
    table.gm.do("replace-link", table.sheet_link.id)
    assert (status(reader), status(table.owner)) == (404, 200)


def test_a_removed_player_is_out_and_their_characters_stay_with_the_gm(table):
    olga, player_id = table.owner, table.owner_link.player_id
    table.gm.do("lend-character", table.friend, player=player_id)
    table.gm.do("remove-player", player_id)
    assert status(olga) == olga.get(table.owner_link.path).status_code == 404
    assert table.sheet().row.owner_id is None
    assert table.sheet(table.friend).row.borrower_id is None
    assert "Olga" not in table.gm.open("access").text
    table.gm.refused("lend-character", table.friend, player=player_id)
    repeated(table.gm, "remove-player", player_id)


def test_a_player_is_renamed_but_not_to_anothers_name(table):
    player_id = table.owner_link.player_id
    assert "Another player" in table.gm.refused("rename-player", player_id, name="theo")
    table.gm.do("rename-player", player_id, name="Olivia")
    assert table.owner.do("damage", table.hero, amount=1).actor_name == "Olivia"


def test_signing_out_ends_one_identity_on_one_device_and_tells_only_the_gm(table):
    own_phone, borrowed = table.owner, table.other
    borrowed.get(table.owner_link.path)
    assert "You are here as Olga" in borrowed.open("device").text
    borrowed.do("sign-out")
    text = borrowed.open("device").text
    assert "You are here as Theo" in text and "Olga" not in text
    assert status(own_phone) == 200
    assert "signed out" in table.gm.open("history").text
    assert "signed out" not in borrowed.open("history").text
