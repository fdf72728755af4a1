import re
from datetime import timedelta

from django.db.models import F

from campaigns.models import Grant
from campaigns.people import presence
from campaigns.web.routes import to
from sheets.models import Item
from sheets.table.demo.cast import thing
from tests.table import Browser
from tests.table_wing.chronicle.writing import note
from tests.table_wing.debts.routes import debt


def report(table, browser):
    return browser.tap("seen", revision=table.campaign.revision)


def a_week_passes():
    Grant.objects.update(last_seen=F("last_seen") - timedelta(days=7))


def test_only_a_posted_report_counts_as_seen_and_it_changes_no_revision(table):
    revision = table.campaign.revision
    table.owner.open("sheet", table.hero)
    assert presence.last_seen(table.id) == {}
    report(table, table.owner)
    assert list(presence.last_seen(table.id)) == [table.owner_link.id]
    assert table.campaign.revision == revision


def lines(reply):
    return re.findall(r"<(?:p|h3)>([^<]+)", reply.text)


def test_someone_who_returns_gets_the_net_change_to_her_character_then_what_is_open(table):
    table.gm.do("damage", table.hero, amount=11)
    report(table, table.owner)
    table.owner.do("remove-item", table.hero, table.item("longsword"))
    table.gm.do("move-item", table.hero, table.item("backpack"), to=table.pile)
    table.gm.do("move-item", table.hero, table.item("gp"), to=table.friend)
    table.give(table.hero, thing("gp", 5), thing("dagger"), thing("lute"))
    table.gm.do("remove-item", table.hero, table.item("lute"))
    table.write(lambda scene: Item.objects.filter(key="torch").update(name="Brand"))
    table.gm.do("damage", table.hero, amount=3)
    table.gm.do("damage", table.friend, amount=4)
    table.set(xp=14_000, conditions=["poisoned"])
    note(table.gm, "Find the troll", kind="quest")
    debt(table, table.friend, table.hero, "30")
    table.gm.do("close-evening", title="The ford", recap="**Wet** boots for Frode.")
    a_week_passes()

    reply = report(table, table.owner)
    assert lines(reply) == [
        "Hilda",
        "Money: −25 gp",
        "Gone: Signet ring, Backpack, Rope, hempen (50 feet), Pouch, 2 × Rations (1 day)",
        "New: Dagger",
        "HP: 33 → 30",
        "XP: 0 → 14000",
        "Now: Poisoned",
        "Recap: The ford ",
        "Open quests",
        "Left unfinished",
        "Hilda has the XP for the next level.",
        "Frode owes Hilda 30 gp.",
    ]
    assert "<strong>Wet</strong> boots for <a" in reply.text and "Find the troll" in reply.text
    assert to(table.id, "sheet-history", table.hero) in reply.text


def test_the_greeting_stays_as_it_is_on_every_device_until_one_dismisses_it(table):
    report(table, table.owner)
    table.give(table.hero, thing("lute"))
    a_week_passes()
    phone = Browser(table, table.owner_link)
    assert lines(report(table, phone)) == ["Hilda", "New: Lute"]
    table.gm.do("remove-item", table.hero, table.item("lute"))
    assert report(table, phone).status_code == 204
    assert lines(report(table, Browser(table, table.owner_link))) == ["Hilda", "New: Lute"]
    assert "/welcome/" in table.owner.open("sheet", table.hero).text
    assert "/welcome/" not in table.owner.open("sheet-history", table.hero).text
    assert lines(table.owner.open("welcome")) == ["Hilda", "New: Lute"]

    table.gm.do("damage", table.hero, amount=4)
    a_week_passes()
    assert lines(report(table, phone)) == ["Hilda", "HP: 44 → 40"]
    phone.tap("dismiss-welcome")
    assert "/welcome/" not in table.owner.open("sheet", table.hero).text
    assert table.owner.open("welcome").status_code == 204


def test_after_weeks_the_recap_is_shown_again_but_not_after_a_night(table):
    table.gm.do("close-evening", title="The ford")
    report(table, table.owner)
    Grant.objects.update(last_seen=F("last_seen") - timedelta(hours=12))
    assert report(table, table.owner).status_code == 204
    a_week_passes()
    assert "Recap: The ford" in report(table, table.owner).text


def test_there_is_no_greeting_after_a_short_break_or_when_nothing_happened(table):
    report(table, table.owner)
    table.other.do("damage", table.friend, amount=4)
    assert report(table, table.owner).status_code == 204
    a_week_passes()
    assert report(table, table.owner).status_code == 204


def test_a_sheet_link_is_greeted_with_its_own_sheet_alone(table):
    report(table, table.sheet_reader)
    table.gm.do("damage", table.friend, amount=4)
    table.gm.do("damage", table.hero, amount=4)
    table.gm.do("close-evening", title="The ford")
    a_week_passes()
    text = report(table, table.sheet_reader).text
    assert "Hilda" in text
    assert "Frode" not in text and "The ford" not in text
