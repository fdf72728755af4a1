"""Plays a fight whose secrets are easy to spot, and searches all that others can fetch."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import NoReverseMatch

from campaigns.models import Entry
from campaigns.web.routes import to
from sheets.models.encounters import Combatant
from tests.combat.encounters.fights import change, newest_call, prepared, row, under_way
from tests.combat.targets.aiming import counts, learned, punch
from tests.routes.test_every_route import ACTIONS, VIEWS
from tests.table import squeezed

AC, HP, MINION_HP, SAVE, BONUS, DC = 913, 7777, 6161, 811, 37, 39
WORDS = ("Ghoul", "Ghul", "Crypt", "Rend", "Life Drain", "Lich", "17d4")
FIGURES = (AC, HP, HP - 8, HP - 18, MINION_HP, SAVE, 22 + SAVE, 22 + BONUS)
SECRETS = re.compile(
    rf"\b({'|'.join(WORDS)}|DC {DC})\b|\+{BONUS}\b"
    + rf"|(?<![\w.:-])({'|'.join(map(str, FIGURES))})(?![\w:-])"
)


def play(table):
    """Returns the replies that the owner got on the way."""
    gm, hero, replies = table.gm, table.hero, []

    def tap(name, *args, ends="saved", **data):
        path = to(table.id, name, *args)
        here = {"HX-Current-URL": to(table.id, "sheet", hero)}
        replies.append(table.owner.send(path, data, **{"Haversack-Preview": "1"}))
        replies.append(table.owner.send(path, data, **here))
        assert replies[-1]["Haversack-Outcome"] == ends, replies[-1].text

    under_way(table)
    figures = {"ac": AC, "saves": {"dex": SAVE}}
    change(table, "Wight", max_hp=HP, **figures)
    change(table, "Zombie", max_hp=MINION_HP, **figures)
    change(table, "Ghoul", attacks=[{"name": "Rend", "bonus": BONUS, "damage": []}])
    wight, ghoul = row(table, "Wight").id, row(table, "Ghoul").id

    tap("attack-target", hero, ends="ask", **punch(table, "Wight", ""))
    tap("attack-target", hero, **punch(table, "Wight", 20))
    blow = table.last_entry
    tap("attack-target", hero, **punch(table, "Zombie", 20))
    tap("attack-target", hero, ends="refused", **punch(table, "Ghoul", 20))
    spell = {"means": learned(table, "fireball"), "slot": "free", **counts(table, Wight=1, Ghoul=1)}
    tap("cast-at-targets", hero, ends="ask", **spell)
    tap("cast-at-targets", hero, **spell, **{"die.spell.1": 5, "sum.spell.damage": 20})
    gm.do("heal-monster", wight, amount=100)
    tap("undo", ends="refused", revision=blow.revision)
    tap("attack-target", hero, **punch(table, "Wight", 20))
    tap("undo")

    for _ in range(4):
        gm.do("next-turn")
    gm.do("undo")
    gm.do("next-turn")
    gm.do("hurt-monster", ghoul, amount=3)
    gm.do("undo")
    gm.do("hurt-monster", wight, amount=8)
    gm.do("edit-monster", wight, max_hp=HP - 1, **{"was.max_hp": HP})
    gm.do("undo")

    attack = {"monster": ghoul, "bonus": BONUS, "damage": "17d4+200", "only": hero}
    gm.do("call-defense", **attack)
    tap("answer-call", newest_call(table).id, ends="ask")
    tap("answer-call", newest_call(table).id, **{"die.call": 5})
    gm.do("call-save", only="all", test="dex", dc=DC, damage="17d4+200")
    tap("answer-call", newest_call(table).id, ends="ask")
    gm.do("call-check", only="all", test="stealth", dc=DC)
    tap("answer-call", newest_call(table).id, dice="app")
    gm.do("add-monsters", prepared(table), key="lich")
    return replies


def fetch_everything(table, browser):
    wight = Combatant.objects.get(name="Wight", encounter__running=True)
    ids = [(), (table.hero,), (table.friend,), (wight.id,), (wight.encounter_id,)]
    for name in sorted(set(VIEWS) - set(ACTIONS)):
        for args in ids:
            try:
                yield browser.open(name, *args)
            except NoReverseMatch:
                continue


def text_of(reply):
    content = reply.getvalue()
    if content.startswith(b"PK"):
        archive = ZipFile(BytesIO(content))
        content = b"".join(map(archive.read, archive.namelist()))
    return content.decode(errors="replace")


def secrets_in(replies):
    return {
        (reply.request["PATH_INFO"], found[0])
        for reply in replies
        for found in SECRETS.finditer(text_of(reply))
    }


@pytest.mark.slow
def test_nothing_that_a_player_or_reader_can_fetch_holds_a_secret(table):
    assert not secrets_in(play(table))
    for browser in (table.owner, table.reader, table.sheet_reader):
        assert not secrets_in(fetch_everything(table, browser))
    # The search does find them where they are.
    seen_by_the_gm = {secret for _path, secret in secrets_in(fetch_everything(table, table.gm))}
    assert {*WORDS, str(AC), str(MINION_HP), f"DC {DC}", str(22 + BONUS)} <= seen_by_the_gm


def test_players_see_the_order_and_whose_turn_it_is(table):
    under_way(table)
    assert "your-turn" not in table.owner.open("sheet", table.hero).text
    table.gm.do("next-turn")
    page = table.owner.open("sheet", table.hero).text
    assert "Your turn</b>; next: Zombie minions" in squeezed(page)
    assert "Zombie minions ×6" in squeezed(page)


def test_a_hidden_monsters_turn_leaves_no_entry_for_players(table):
    under_way(table)
    for _ in range(4):
        table.gm.do("next-turn")
    assert "Ghoul" in table.said()
    assert not Entry.objects.filter(audience="", revision=table.campaign.revision).exists()
