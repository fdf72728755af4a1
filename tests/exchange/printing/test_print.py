import re

from django.conf import settings
from django.utils.html import escape, strip_tags

from campaigns.wording import word
from rules.spells import find
from rules.summaries import of_feature, of_spell
from sheets.core.saving import add_holder
from sheets.models import ClassRow, HolderKind
from sheets.table.demo.cast import thing
from tests.combat.running.casting import become, cast
from tests.exchange.exports.files import SECRET_NOTE, furnish
from tests.table import squeezed


def test_the_printed_sheet_shows_worked_out_numbers_and_stowed_things_but_no_private_note(table):
    text = furnish(table).owner.open("print-sheet", table.hero).text
    assert "0 / 44" in text
    assert "/21 Slots" in text
    assert "Signet ring" in text
    assert SECRET_NOTE not in text


def test_the_printed_party_leaves_out_the_retired_and_hidden_loot(table):
    table.set(table.friend, attendance="retired")
    table.write(lambda scene: add_holder(scene, HolderKind.HOARD, name="Lair", hidden=True))
    text = table.gm.open("print-party").text
    assert [name for name in ("Hilda", "Frode", "Lair") if name in text] == ["Hilda"]


def test_paper_tells_what_effects_lights_features_magic_items_and_spells_do(table):
    become(table, cleric=5)
    cast(table, "bless", table.hero)
    table.give(table.hero, thing("cloak-of-protection", worn=True, attuned=True))
    table.set(tough=True)
    table.owner.do("light", table.hero, table.item("torch"))

    sheet = squeezed(strip_tags(table.owner.open("print-sheet", table.hero).text))
    effects = sheet.partition("Effects and light")[2].partition("Features")[0]
    assert "Bless 10 rounds" in effects and "+1d4" in effects
    assert "Torch 1 hour – 20 ft" in effects
    assert "Cloak of Protection attuned – +1 to AC and to saves." in sheet
    for summary in (of_feature("tough"), of_feature("channel-divinity"), of_spell(find("bless"))):
        assert escape(word(summary.text)) in sheet

    party = squeezed(strip_tags(table.gm.open("print-party").text))
    for told in ("Bless 10 rounds", "Attuned items: Cloak of Protection", "Light: Torch 1 hour"):
        assert told in party


def test_paper_names_a_subclass_in_the_readers_language(table):
    become(table, cleric=5)
    ClassRow.objects.filter(holder_id=table.hero).update(subclass="Life Domain")
    table.gm.cookies[settings.LANGUAGE_COOKIE_NAME] = "de"
    for page in (table.gm.open("print-sheet", table.hero), table.gm.open("print-party")):
        assert "Kleriker 5 (Domäne des Lebens)" in squeezed(page.text)


def test_the_printed_things_add_up_to_the_load(table):
    table.give(table.friend, thing("longsword"), thing("gp", 130), thing("rations", 8))
    page = squeezed(table.gm.open("print-sheet", table.friend).text)
    listed = page.partition('class="lines thirds"')[2].partition("</ul>")[0]
    bulks = [round(float(each) * 100) for each in re.findall(r"<b>([\d.]+)</b>", listed)]
    assert bulks[1:] == [60, 30] and sum(bulks) == table.sheet(table.friend).carrying.used.value


def test_printed_saves_have_the_dice_that_attacks_have(table):
    cast(table, "bless", table.hero)
    table.set(exhaustion=2)
    for page in (table.gm.open("print-sheet", table.hero), table.gm.open("print-party")):
        text = squeezed(strip_tags(page.text))
        assert len(re.findall(r"(?:Save|[A-Z]{3}) \+\d \+1d4 −d6", text)) == 6


def test_the_printed_party_has_the_time_hit_dice_and_spell_slots(table):
    become(table, cleric=3, warlock=2)
    cast(table, "bless", table.hero)
    page = re.sub(r'<span class="pips"[^>]*"(\d/\d)">', r"\1", table.gm.open("print-party").text)
    text = squeezed(strip_tags(page))
    assert "Day 1, 06:00" in text
    assert re.search(r"Hit dice: d8 5/5 · Spell slots: 1 ./4 2 2/2 · Pact slots: 1 ./2", text)


def test_dim_light_lies_beyond_nothing_on_paper_and_on_an_effects_card(table):
    cast(table, "moonbeam")
    for page in ("print-sheet", "running-effects"):
        text = table.owner.open(page, table.hero).text
        assert "Dim light: 5 ft." in text and "beyond it" not in text
