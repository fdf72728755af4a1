"""Nothing that a worker remembers is stale, or reaches a reader that it was not made for."""

from contextlib import suppress

import pytest
from django.db import transaction
from django.template import engines
from django.urls import reverse
from django.utils import translation

from campaigns import access, journal
from campaigns.db.memory import remembered
from campaigns.db.queries import prepared
from campaigns.db.rows import reading_once, table_of
from campaigns.history import reading
from campaigns.models import Entry, Grant
from campaigns.web import panels
from campaigns.web.routes import to
from rules.phrases import Phrase
from sheets.core import loader
from sheets.core.saving import add_rows
from sheets.models import CharacterRow, Holder, Item
from sheets.models.spells import SpellRow
from tests.table import Table


def panel(browser, name, page="sheet", *args, language="en"):
    """The HTML from that panel's start to the next one's."""
    args = args or ([browser.table.hero] if page == "sheet" else [])
    html = browser.get(to(browser.table.id, page, *args), headers={"Accept-Language": language})
    return html.text.split(f'id="panel-{name}"')[1].split('id="panel-')[0]


def names(table):
    holders = table_of(Holder)
    return {holders.fields(raw)["name"] for raw in holders.read(table.id)}


def test_an_equal_value_is_not_taken_for_the_same_one():
    first_of = remembered(4)(lambda values, *key: [values[0], *key])
    ones, truths = (1, []), (True, [])
    assert first_of(ones) is first_of(ones)
    assert first_of(truths)[0] is True
    assert first_of(ones, "de") == [1, "de"]


def test_a_prepared_query_gives_what_the_orm_gives(table):
    def build(campaign_id):
        return Grant.objects.filter(link__campaign_id=campaign_id).order_by("id")

    def values(grant):
        return {name: value for name, value in vars(grant).items() if name != "_state"}

    grants = prepared(build)
    assert grants(table.id) == []
    assert table.gm and table.owner and table.outsider
    assert len(grants(table.id)) == 2
    assert list(map(values, grants(table.id))) == list(map(values, build(table.id)))
    assert prepared(lambda: Entry.objects.filter(pk__in=[]))() == []


def test_remembered_sql_serves_other_ids_and_no_other_question(table):
    other, built = Table(), []

    @prepared
    def holders(campaign_id, wanted, unwanted, kind):
        built.append(kind)
        rows = Holder.objects.filter(campaign_id=campaign_id, kind=kind, id__contains=wanted)
        return rows.exclude(id=unwanted)

    for each in (table, other):
        assert [row.id for row in holders(each.id, each.hero, each.pile, "character")] == [
            each.hero
        ]
    assert built == ["character"]
    assert not holders(table.id, other.hero, table.pile, "character")
    assert not holders(table.id, table.hero, table.hero, "character")
    assert not holders(table.id, table.hero, table.friend, "pile")


def test_the_latest_entries_move_on_with_the_campaign_and_follow_the_reader(table):
    def say(audience):
        def act(scene):
            scene.audience = audience
            scene.say(Phrase("yes"))

        table.write(act)
        return table.campaign.revision

    def revisions(actor):
        return [told.revision for told in reading.latest(actor(table.id), 5, reach=2)]

    first, second = say(access.EVERYONE), say(access.EVERYONE)
    assert revisions(access.host) == revisions(access.onlooker) == [second, first]
    secret = say(access.GM_ID)
    assert (revisions(access.host), revisions(access.onlooker)) == ([secret, second], [second])


def test_a_tap_reads_a_table_once_for_each_campaign(table, django_assert_num_queries):
    other = Table()
    Holder.objects.filter(pk=other.hero).update(name="Ylva")
    with reading_once(), django_assert_num_queries(2):
        assert names(table) == names(table) != names(other)


def test_a_tap_reads_again_after_a_write_and_after_a_return_to_a_savepoint(table):
    with reading_once(), journal.locked(table.id):
        assert "Hilda" in names(table)
        with suppress(ZeroDivisionError), transaction.atomic():
            Holder.objects.filter(pk=table.hero).update(name="Ylva")
            assert "Ylva" in names(table)
            raise ZeroDivisionError
        assert "Ylva" not in names(table)


def test_the_reply_to_a_tap_shows_what_it_wrote(table):
    path = to(table.id, "edit-item", table.hero, table.item("torch"))
    page = {"HX-Current-URL": to(table.id, "sheet", table.hero)}
    reply = table.owner.send(path, {"was.quantity": 3, "quantity": 4}, **page)
    assert "4 × Torch" in reply.text.split('id="panel-inventory-list"')[1]


@pytest.mark.parametrize(
    ("name", "page", "model", "change", "shown"),
    [
        ("levelling-standing", "sheet", Holder, {"name": "Ylva"}, "Ylva"),
        ("levelling-standing", "sheet", CharacterRow, {"background": "Ferrier"}, "Ferrier"),
        ("inventory-list", "sheet", Item, {"name": "Oar"}, "Oar"),
        ("turn-turn", "sheet", Item, {"name": "Oar"}, "Oar"),
        ("spells-book", "sheet", SpellRow, {"name": "Fog"}, "Fog"),
        ("turn-turn", "sheet", SpellRow, {"name": "Fog"}, "Fog"),
        ("inventories-stock", "inventories", Item, {"name": "Oar"}, "Oar"),
        ("party-table", "party", Item, {"quantity": 431}, "431\xa0gp"),
    ],
)
def test_a_panel_follows_rows_that_change_behind_the_journals_back(
    table, name, page, model, change, shown
):
    add_rows(table.sheet().row, SpellRow, [{"name": "Spark"}])
    before = panel(table.owner, name, page)
    assert shown not in before
    with transaction.atomic():
        model.objects.update(**change)
        assert shown in panel(table.owner, name, page)
        transaction.set_rollback(True)
    assert shown not in panel(table.owner, name, page)


def test_a_reader_does_not_get_the_buttons_that_were_drawn_for_the_owner(table):
    assert "hx-post" in panel(table.owner, "abilities-skills")
    assert "hx-post" not in panel(table.reader, "abilities-skills")


@pytest.mark.parametrize("name", ["biography-story", "inventory-list", "abilities-skills"])
def test_a_panel_in_german_is_the_same_whether_or_not_it_was_drawn_in_english_before(table, name):
    def text(language):
        return panel(table.owner, name, language=language).split(">", 1)[1]

    english, german = text("en"), text("de")
    panels._PAGES.clear()
    loader._item.cache_clear()
    loader._things.cache_clear()
    loader._character.cache_clear()
    assert text("de") == german != english


def test_a_translated_literal_follows_the_language_and_a_variable_its_value():
    template = engines["django"].from_string('{% trans "Close" %} {% trans text %}')
    assert template.render({"text": "a"}) == "Close a"
    with translation.override("de"):
        assert template.render({"text": "<"}) == "Schliessen &lt;"


@pytest.mark.parametrize("last", ["b" * 16, "a2" * 8, "a2" * 9, "used,limit", "{0} ü", 7])
def test_a_path_with_its_ids_filled_in_is_the_one_that_django_gives(last):
    args = ["c" * 16, "d" * 16, last]
    assert to(args[0], "explain", *args[1:]) == reverse("explain", args=args)
