import html
import re

from django.conf import settings

from campaigns.models import Evening
from sheets.models import ClassRow, Holder
from sheets.models.chronicle import RecapLink
from sheets.table.demo.cast import thing
from tests.character.characters.routes import edit
from tests.character.choices.test_choices import made, usual_equipment
from tests.combat.attacks.routes import in_hand
from tests.combat.encounters import fights
from tests.table import fighter
from tests.table_wing.chronicle.writing import close, link_of, note, plant_secrets
from tests.table_wing.debts.routes import debt


def area(reply, attribute):
    return html.unescape(re.search(rf"{attribute}[^>]*>(.*?)</textarea>", reply.text, re.S)[1])


def drafted(table, **query):
    return area(table.gm.open("closing-evening", **query), 'name="recap"').strip().split("\n")


def test_the_draft_sums_up_the_evening_and_leaves_out_the_hidden_and_the_undone(table):
    old = note(table.gm, "Find the ford", kind="quest")
    table.give(table.hero, thing("lute"))
    close(table, "Before")

    plant_secrets(table)
    table.write(lambda scene: scene.campaign.store({"day": 3, "since_dawn": 7200}))
    encounter = fights.started(table)
    fights.change(table, "Wight", wounds=999)
    fights.change(table, "Ghoul", wounds=999)
    fights.change(table, "Zombie", fallen=4)
    table.gm.do("damage", table.hero, amount=44)
    table.gm.do("undo")
    table.gm.do("damage", table.friend, amount=44)
    table.gm.do("end-encounter", encounter)
    table.gm.do("prepare-hoard", name="Tomb")
    hoard = Holder.objects.get(kind="hoard").id
    table.give(hoard, thing("gp", 500), thing("spyglass"), thing("dagger", 2))
    table.gm.do("move-item", hoard, table.item("dagger", hoard), to=table.hero)
    table.give(table.pile, thing("gp", 100))
    table.owner.do("settle-debt", debt(table, table.hero, "", "12", stranger="Mara"))
    table.owner.do("move-item", table.hero, table.item("lute"), to=table.pile)
    table.write(lambda scene: ClassRow.objects.filter(holder=table.hero).update(level=6))
    table.join("Nina", fighter("Newt", (thing("gp", 70), thing("maul"))))
    table.owner.do("move-quest", old, state="done")
    note(table.owner, "Slay the troll", kind="quest")
    table.owner.do("settle-debt", debt(table, table.hero, table.friend, "1"))
    table.owner.do("undo")
    table.gm.do("undo", revision=table.campaign.revision - 2)
    debt(table, table.friend, table.pile, "2")

    assert drafted(table) == [
        "• Time passed: 2 days, 2 hours",
        "• 1 fight won: 4 × Zombie, Wight",
        "• Went down: Frode",
        "• Loot and purchases: 2 × Dagger",
        "• Money in all: +88 gp",
        "• Levels gained: Hilda (now 6)",
        "• Quests done: Find the ford",
        "• Quests taken on: Slay the troll",
        "• Debts paid: Hilda → Mara 12 gp",
        "• Still owed: Frode → the party 2 gp",
        "• The party: Hilda 44/46 HP, Frode 0/44 HP (Dying, Exhaustion 1), Newt 44/44 HP",
    ]


def test_the_draft_tells_who_struck_a_mega_crit_and_who_suffered_one(table):
    dice = {"die.attack": 20, "die.attack.damage.mega": 20}
    table.owner.do("attack", table.hero, attack=in_hand(table, "mace"), **dice)
    table.other.do("defend", table.friend, bonus=5, **{"die.defense": 1, "die.mega": 1})
    assert drafted(table)[:2] == ["• MegaCrits by: Hilda", "• MegaCrits against: Frode"]


def test_the_message_stays_under_2000_characters_and_keeps_every_topic_and_its_link(table):
    table.give(table.pile, *(thing("club", name=f"{n} {'x' * 115}") for n in range(40)))
    for number in range(8):
        note(table.gm, f"{number} {'q' * 115}", kind="quest")
    table.gm.do("plan-evening", date="2999-01-01", time="19:30")
    evening = close(table, "t" * 120)
    message = area(table.owner.open("chronicle"), 'id="message"')
    assert len(message) < 2000
    assert "and 35 more" in message and "The party: Hilda" in message
    assert message.endswith(f"2999, 19:30\n\nhttp://testserver{link_of(evening).path}")


def test_a_shortened_list_has_no_comma_before_its_german_end(table):
    close(table)
    table.give(table.pile, *(thing("club", name=f"Ast {n:02}", name_de="") for n in range(15)))
    assert drafted(table)[0].endswith("Ast 11, and 3 more")
    table.gm.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    assert drafted(table)[0].endswith("Ast 11 und 3 weitere")


def test_a_recaps_link_shows_that_text_alone_until_it_is_ended(table):
    evening = close(table, recap="We met [[Mara]].", notes="For the table.")
    path = link_of(evening).path
    reply = table.stranger.get(path)
    assert "We met Mara." in reply.text and not reply.cookies.get("haversack")
    assert "For the table" not in reply.text and table.id not in reply.text
    assert path not in table.reader.open("chronicle").text + table.gm.open("export-campaign").text
    table.gm.do("end-recap-link", evening.id)
    table.gm.do("share-recap", evening.id)
    assert table.stranger.get(path).status_code == 404
    path = link_of(evening).path
    table.gm.do("reopen-evening", evening.id)
    assert table.stranger.get(path).status_code == 404


def test_an_evening_that_ended_a_loan_is_corrected_reopened_and_closed_again(table):
    first = close(table, "First")
    table.owner.do("lend-character", table.hero, player=table.other_link.player_id)
    table.other.do("lend-character", table.friend, player=table.owner_link.player_id)
    table.give(table.pile, thing("gp", 5))
    evening = close(table, recap="Wet.")
    table.gm.do("edit-evening", evening.id, **edit(recap=("Wet.", "Very wet.\n• Stale")))
    table.gm.do("hand-over-character", table.friend, player="")
    assert "Only the last" in table.gm.refused("reopen-evening", first.id)

    table.gm.do("reopen-evening", evening.id)
    borrowers = [table.sheet(pk).row.borrower_id for pk in (table.hero, table.friend)]
    assert borrowers == [table.other_link.player_id, None]
    table.give(table.pile, thing("gp", 7))
    assert drafted(table) == ["Very wet.", "• Stale"]
    assert "Sum up anew" in table.gm.open("closing-evening").text
    assert drafted(table, recap="• Stale\r\nDry.")[:3] == ["Dry.", "", "• Money in all: +12 gp"]
    assert close(table, "The far ford").id == evening.id
    assert (Evening.objects.count(), RecapLink.objects.count()) == (2, 2)
    assert table.sheet().row.borrower_id is None


def test_an_evening_without_a_written_recap_is_drafted_as_it_was_then(table):
    table.give(table.hero, thing("lute"))
    evening = close(table)
    Evening.objects.update(recap=None)
    table.owner.do("remove-item", table.hero, table.item("lute"))
    shown = area(table.gm.open("evening-form", evening.id), 'name="recap"').strip()
    assert shown == "• Loot and purchases: Lute"
    table.gm.do("edit-evening", evening.id, **edit(recap=(shown, "A lute!")))
    assert Evening.objects.get().recap == "A lute!"


def test_a_newcomers_starting_equipment_is_no_loot_and_giving_it_back_no_loss(table):
    close(table, "Before")
    pk = made(table)
    table.owner.do("choose", pk, "equipment", **usual_equipment(table, pk))
    taken = table.last_entry.revision
    table.give(table.hero, thing("lute"))
    told = " ".join(drafted(table))
    assert "Lute" in told and "Chain mail" not in told and "Javelin" not in told
    close(table, "Then")
    table.owner.do("undo", revision=taken)
    assert "Javelin" not in " ".join(drafted(table))
