import pytest

from campaigns import access
from campaigns.access import Need
from campaigns.models import Grant
from tests.campaigns.journal.repeating import repeated


@pytest.fixture
def lent(table):
    table.owner.do("lend-character", table.hero, player=table.other_link.player_id)
    return table


def test_a_borrower_plays_the_character_but_does_not_own_it_or_its_private_notes(lent):
    lent.other.do("damage", lent.hero, amount=3)
    lent.other.refused("delete-character", lent.hero)
    lent.other.refused("lend-character", lent.hero, player=lent.other_link.player_id)
    theo = access.actor_of(Grant.objects.get(link=lent.other_link))
    assert not access.may(theo, Need.PRIVATE, lent.sheet().row)


def test_after_a_loan_the_borrower_can_neither_change_the_character_nor_undo(lent):
    hit = lent.other.do("damage", lent.hero, amount=3)
    lent.owner.do("end-loan", lent.hero)
    lent.other.refused("exhaustion-up", lent.hero)
    lent.other.refused("undo", revision=hit.revision)
    repeated(lent.owner, "end-loan", lent.hero)
    assert "not lent" in lent.other.refused("end-loan", lent.friend)


def test_closing_the_evening_ends_every_loan_for_good(lent):
    entry = lent.gm.do("close-evening", title="The ford")
    assert lent.sheet().row.borrower_id is None
    assert not entry.undoable


def test_a_character_is_not_lent_to_its_own_player(table):
    text = table.gm.refused("lend-character", table.hero, player=table.owner_link.player_id)
    assert "belongs to Olga already" in text


def test_handing_over_moves_every_right_and_ends_a_loan(lent):
    lent.gm.do("hand-over-character", lent.hero, player="")
    for player in (lent.owner, lent.other):
        player.refused("exhaustion-up", lent.hero)
    lent.gm.do("hand-over-character", lent.hero, player=lent.other_link.player_id)
    lent.other.do("delete-character", lent.hero)
