from sheets.models import Holder
from sheets.table.demo.cast import thing
from tests.table_wing.chronicle.test_evenings import drafted
from tests.table_wing.chronicle.test_notes import links
from tests.table_wing.chronicle.test_welcome import a_week_passes, lines, report
from tests.table_wing.chronicle.writing import note


def test_only_its_cover_reaches_a_mention_a_recap_a_search_or_a_welcome(table):
    report(table, table.owner)
    table.gm.do("prepare-hoard", name="Tomb")
    hoard = Holder.objects.get(kind="hoard").id
    table.give(hoard, thing("wand-of-web"))
    wand = table.item("wand-of-web", hoard)
    table.gm.do("cover-item", hoard, wand, cover="Sticky twig")
    table.gm.do("move-item", hoard, wand, to=table.hero)
    a_week_passes()

    assert lines(report(table, table.owner)) == ["Hilda", "New: Sticky twig"]
    assert drafted(table)[0] == "• Loot and purchases: Sticky twig"
    assert "Nothing holds all" in table.owner.open("search", q="wand web").text
    guess = links(table.owner, note(table.owner, "Guess", "[[Wand of Web]] or [[Sticky twig]]"))
    assert "/note/new/" in guess["Wand of Web"] and table.hero in guess["Sticky twig"]

    table.gm.do("identify-item", table.hero, wand)
    assert drafted(table)[0] == "• Loot and purchases: Wand of Web"
