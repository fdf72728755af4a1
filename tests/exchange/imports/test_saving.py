import io
import json

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from rules.features import counters_of
from rules.inventory import Load
from sheets.core import listing
from sheets.core.loader import load_party
from sheets.exchange.exports.character import export_character
from sheets.exchange.imports.characters.figures import numbers_of
from sheets.models import FeatureRow, Holder, ListedItem
from sheets.models.private import PrivateNote
from sheets.models.spells import SpellRow
from tests.exchange.imports.files import (
    ITEMS,
    actor,
    beyond,
    entry,
    item,
    packed_actor,
    raw,
    review,
    sealed,
    workbook,
)


def imported(table, content, **answers):
    token = sealed(table.owner, "review-character", content)
    table.owner.do("save-imported-character", sealed=token, **answers)
    return table.sheet(Holder.objects.filter(campaign_id=table.id).latest("position").id)


def import_list(table, text):
    table.gm.do("save-imported-items", sealed=sealed(table.gm, "review-items", text))
    return listing.entries_of(table.id)


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.setattr("campaigns.management.base.prepare", lambda: None)

    def run(name, content, *options):
        (tmp_path / "file").write_bytes(content)
        call_command(name, tmp_path / "file", *options, stdout=(out := io.StringIO()))
        return out.getvalue()

    return run


def test_the_review_lists_guesses_and_saves_nothing(table):
    before = table.rows()
    reply = table.owner.tap(
        "review-character", file=SimpleUploadedFile("a.json", raw(packed_actor()))
    )
    assert "Idol: 2 bulk, estimated from its weight." in reply.text
    assert table.rows() == before


def test_a_confirmed_character_is_the_players_own_with_all_it_had(table):
    sheet = imported(table, packed_actor())
    assert sheet.row.owner_id == table.owner_link.player_id
    assert (sheet.derived.ac.value, sheet.derived.max_hp.value, sheet.record.xp) == (17, 26, 900)
    spells = SpellRow.objects.filter(holder_id=sheet.id).order_by("position")
    assert [(row.key, row.name) for row in spells] == [("fire-bolt", "Fire Bolt"), ("", "Moonfall")]
    assert [each.used for each in sheet.character.features if each.name == "Second Wind"] == [1]


def test_the_review_says_one_thing_of_many_names_once(table):
    things = (item(kind, name) for kind in ("loot", "spell") for name in ("Ab", "Cd"))
    words = table.owner.tap("review-character", pasted=json.dumps(actor(*things))).text
    assert "No weight, so 0.2 bulk each: Ab, Cd." in words and "Ab: 0.2 bulk" not in words
    assert "Add their dice in the spellbook: Ab, Cd." in words


def test_the_review_names_features_in_the_readers_language(table):
    table.owner.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    sent = actor(item("feat", "Action Surge"), item("feat", "Knack"))
    words = table.owner.tap("review-character", pasted=json.dumps(sent)).text
    listed = words.rpartition("<summary>Merkmale</summary>")[2].partition("</p>")[0]
    assert "Tatendrang" in listed and "Knack" in listed and "Action Surge" not in listed


def test_an_overloaded_character_is_imported_whole(table):
    sheet = imported(table, actor(item("consumable", "Torch", quantity=90)))
    assert (sheet.carrying.load, sheet.carrying.used.value) == (Load.OVERLOADED, 9000)


def test_a_size_that_the_file_leaves_open_must_be_chosen_and_the_armor_follows(table):
    data = beyond(entry(1, "Leather", equipped=True), race={"sizeId": 10})
    token = sealed(table.owner, "review-character", data)
    assert "Choose the character" in table.owner.refused("save-imported-character", sealed=token)
    sheet = imported(table, data, size="small")
    assert (sheet.carrying.limit.value, sheet.things[0].bulk, sheet.derived.ac.value) == (
        16,
        200,
        12,
    )


def test_a_refusal_keeps_the_pasted_text(table):
    reply = table.gm.tap("review-items", pasted="Name,Bulk\n<Torch>,much")
    assert reply.status_code == 422
    assert "Row 2" in reply.text and "Name,Bulk\n&lt;Torch&gt;,much</textarea>" in reply.text


def test_a_review_from_another_campaign_is_not_accepted(table):
    elsewhere = type(table)()
    token = sealed(elsewhere.gm, "review-items", ITEMS)
    assert "no longer valid" in table.gm.refused("save-imported-items", sealed=token)


def test_our_own_file_goes_through_the_same_page(table):
    file = table.write(lambda scene: export_character(scene, table.sheet().row))
    copy = imported(table, file.decode())
    assert copy.id != table.hero
    assert (copy.character.name, copy.carrying.used) == ("Hilda", table.sheet().carrying.used)


def test_importing_a_list_twice_updates_it_and_blanks_keep_their_values(table):
    import_list(table, ITEMS)
    entries = import_list(table, "Gegenstand;Bulk\nFackel;0,5\nMOON LANTERN;3\nRucksack;1")
    assert "0 new, 3 changed" in table.said()
    assert ListedItem.objects.count() == 3
    assert (entries["torch"].thing.bulk, entries["backpack"].thing.capacity) == (50, 1800)
    (own,) = (entry.thing for key, entry in entries.items() if key.startswith("own:"))
    assert (own.bulk, own.cost_cp) == (300, 1500)


def test_a_variant_in_the_list_leaves_the_plain_item_alone(table):
    entries = import_list(table, "Name,Bulk\nLongsword +1,1\nRope (100 feet),4")
    assert "1 new, 1 changed" in table.said()
    assert entries["weapon-1:longsword"].thing.bulk == 100
    assert (entries["longsword"].thing.bulk, entries["rope-hempen"].thing.bulk) == (300, 200)


def test_a_list_sets_an_armors_price_but_not_its_bulk(table):
    text = "Name,Bulk,Cost\nPlate,6,900"
    assert "from its parts: Plate." in table.gm.tap("review-items", pasted=text).text
    plate = import_list(table, text)["plate-armor"].thing
    assert (plate.bulk, plate.cost_cp) == (900, 90_000)


def test_the_campaigns_list_decides_an_imported_things_bulk(table):
    import_list(table, ITEMS)
    sheet = imported(table, actor(item("loot", "Torch"), item("loot", "moon lantern", weight=60)))
    assert [thing.bulk for thing in sheet.things] == [20, 200]


def test_dry_runs_print_json_without_a_database(command):
    hero = json.loads(command("import_character", raw(packed_actor()), "--dry-run"))
    assert (hero["size"], hero["classes"], hero["abilities"]["str"]) == (
        "medium",
        {"Fighter": 3},
        16,
    )
    assert (hero["hp"], hero["max_hp"], hero["exhaustion"], hero["slots_limit"]) == (20, 26, 0, 21)
    rations = hero["items"][1]
    assert (rations["quantity"], rations["bulk"], rations["container"]) == (2, "0.2", "Backpack")
    lines = json.loads(
        command("import_items", workbook([("Name", "Bulk"), ("Peg", 0.2)]), "--dry-run")
    )
    assert [(line["name"], line["bulk"], line["cost_cp"]) for line in lines] == [
        ("Peg", "0.2", None)
    ]


@pytest.mark.parametrize("name", ["import_character", "import_items"])
def test_a_bad_file_ends_a_command_with_one_line(command, name):
    with pytest.raises(CommandError) as caught:
        command(name, b"Name,Bulk\nA,x\nB,y", "--dry-run")
    assert caught.value.returncode == 1 and "\n" not in str(caught.value)


def test_the_commands_save_into_the_named_campaign(table, command):
    assert table.outsider
    with pytest.raises(CommandError, match="Choose one campaign"):
        command("import_items", ITEMS.encode())
    assert "1 new, 1 changed" in command("import_items", ITEMS.encode(), "--campaign", "test")
    command("import_character", raw(packed_actor()), "--campaign", table.id)
    assert table.said().startswith("Runa")
    assert ListedItem.objects.filter(campaign_id=table.id).count() == 2


def test_the_saved_sheet_has_the_numbers_of_the_review_and_of_the_dry_run(table, command):
    before = table.rows()
    found, sheet = review(packed_actor()), imported(table, packed_actor())
    assert numbers_of(sheet.derived) == numbers_of(found.derived)
    assert sheet.character.reviewed and sheet.character.running[0].effect.name == "Bless"
    hero = json.loads(command("import_character", raw(packed_actor()), "--dry-run"))
    assert (hero["initiative"], hero["saves"]["str"], hero["skills"]["stealth"]) == (1, 5, 5)
    assert (hero["spell_slots"], hero["spells"][0]) == (
        [1],
        {"name": "Fire Bolt", "key": "fire-bolt"},
    )
    assert hero["attacks"][0] == {"name": "Longsword +1", "bonus": 6, "damage": "1d8+1d4+4"}
    wind = {"name": "Second Wind", "left": 0, "maximum": 1, "restored_by": "short"}
    assert hero["counters"][0] == wind and len(hero["counters"]) == len(counters_of(sheet.derived))
    table.owner.do("undo")
    assert table.rows() == before


def test_the_gm_is_warned_that_a_players_private_notes_would_be_dropped(table):
    player_id = table.owner_link.player_id
    PrivateNote.objects.create(
        campaign_id=table.id, player_id=player_id, sheet_id=table.hero, text="x"
    )
    file = table.owner.open("export-character", table.hero).text
    assert "private notes are dropped" in table.gm.tap("review-character", pasted=file).text
    assert "private notes are dropped" not in table.owner.tap("review-character", pasted=file).text


def test_packing_in_the_review_leaves_nobody_encumbered_and_is_one_undo(table):
    data = actor(item("consumable", "Torch", quantity=90))
    reply = table.owner.tap("review-character", pasted=json.dumps(data))
    assert "69 × Torch" in reply.text and 'name="pack"' in reply.text
    before = table.rows()
    sheet = imported(table, data, pack="on")
    assert "overloaded" not in table.said() and "Runa: 21/21 slots" in table.said()
    pile = load_party(table.campaign).pile
    torches = [sum(t.quantity for t in h.things if t.key == "torch") for h in (sheet, pile)]
    assert (sheet.carrying.load, torches) == (Load.FINE, [21, 69])
    table.owner.do("undo")
    assert table.rows() == before


@pytest.mark.slow
def test_a_characters_own_file_imports_past_ten_megabytes(table, monkeypatch):
    notes = "😀" * 10_000
    long = [FeatureRow(holder_id=table.hero, name=str(n), notes=notes) for n in range(330)]
    for row in long:
        row.campaign_id = table.id
    FeatureRow.objects.bulk_create(long)
    file = table.owner.open("export-character", table.hero).content
    assert len(file) > 12 * 2**20
    # As if it did not compress well enough to travel in the form.
    monkeypatch.setattr("sheets.exchange.imports.views.MOST_BYTES", 1000)
    reply = table.owner.tap("review-character", file=SimpleUploadedFile("a.json", file))
    assert (
        "Choose it once more" in reply.text
        and "hx-post" not in reply.text.partition("<main")[2][:999]
    )
    table.owner.do("save-imported-character", file=SimpleUploadedFile("a.json", file))
    assert FeatureRow.objects.filter(notes=notes).count() == 660


def test_owned_things_follow_a_whole_list_whose_review_shows_the_new_loads(table):
    text = "Name,Bulk\nTorch,30\nRations,0.2"
    words = table.gm.tap("review-items", pasted=text).text
    assert "overloaded. Before:" in words and 'name="follow"' in words
    import_list(table, text)
    assert [each.bulk for each in table.things("torch")] == [100]
    table.gm.do("save-imported-items", sealed=sealed(table.gm, "review-items", text), follow="on")
    assert [each.bulk for each in table.things("torch")] == [3000]


def test_the_review_says_why_owned_things_cannot_follow(table):
    words = table.gm.tap("review-items", pasted="Name,Bulk\nSignet ring,3").text
    assert "cannot follow" in words and "Pouch" in words and 'name="follow"' not in words


def test_kinds_in_front_of_names_dashes_and_single_darts_are_understood(table):
    rows = (
        *('"Heavy, Chain Mail",60 gp,9', '"Ammo, Arrows (20)",2 gp,1', "Lute (Instrument),30 gp,2"),
        *("Dart,5 cp,0.2", "Bolts (40),6 gp,2", "—,—,—"),
    )
    entries = import_list(table, "\n".join(("Name,Cost,Bulk", *rows)))
    assert not [key for key in entries if key.startswith("own:")]
    things = (
        entries[key].thing for key in ("chain-mail", "arrow", "lute", "dart", "crossbow-bolt")
    )
    wanted = [(900, 6000), (100, 200), (200, 3000), (100, 100), (100, 300)]
    assert [(each.bulk, each.cost_cp) for each in things] == wanted


def test_money_animals_and_vehicles_in_a_list_are_skipped_and_named(table):
    names = (
        "Gold",
        "Coins (100)",
        "Goldmünzen",
        "Mule",
        "Horse, riding",
        "Donkey or mule",
        "Karren",
    )
    text = "\n".join(("Pack;Total Bulk", *(f"{name};1" for name in names), "Gold ring;1"))
    assert table.gm.tap("review-items", pasted=text).text.count("is skipped") == len(names)
    import_list(table, text)
    assert [row.name for row in ListedItem.objects.all()] == ["Gold ring"]
