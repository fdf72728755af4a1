import re

from sheets.models import CharacterRow, Item
from sheets.table.demo.cast import bag, thing
from sheets.things.inventory.contents import Contents
from tests.table import squeezed

TILE = re.compile(r'class="tile (\w+) wide-(\d)( past)?">.*?<span>(.*?)</span>')


def grid_of(table, *things):
    Item.objects.filter(holder=table.hero).delete()
    table.give(table.hero, *things)
    return Contents.of(table.sheet()).tiles()


def test_each_stack_is_named_once_and_a_bag_holds_its_contents(table):
    html = grid_of(table, bag("backpack", thing("torch", 8)), thing("shortbow"), thing("gp", 5))
    assert TILE.findall(html) == [
        ("bow", "2", "", "Shortbow"),
        ("bag", "6", "", "Backpack"),
        ("flame", "6", "", "Torch"),
    ]
    assert re.search(r'"tiles outline">.*Backpack.*×8.*Torch</span></div></div><i>', html)
    carrying = table.sheet().carrying
    assert html.count("<i></i>") == carrying.limit.value - 10
    assert html.count('<i class="past">') == carrying.maximum - carrying.limit.value


def test_a_name_with_broad_letters_gets_a_wider_tile(table):
    html = grid_of(table, thing("hammer"), thing("bell"))
    assert {name: width for _, width, _, name in TILE.findall(html)} == {"Hammer": "2", "Bell": "1"}


def test_only_what_lies_past_the_limit_is_marked(table):
    limit = table.sheet().carrying.limit.value
    html = grid_of(table, thing("torch", limit), bag("backpack", thing("tinderbox")))
    assert [name for *_, past, name in TILE.findall(html) if past] == ["Tinderbox"]


def test_split_off_takes_the_count_that_it_suggests(table):
    grid_of(table, thing("torch", 5))
    dialog = table.owner.open("item", table.hero, table.item("torch")).text
    count = re.search(r'value="(\d+)"', dialog.partition('data-testid="split"')[2])[1]
    table.owner.do("split-item", table.hero, table.item("torch"), count=count)
    assert sorted(each.quantity for each in table.things("torch")) == [2, 3]


def test_the_purse_counts_and_names_what_is_stowed(table):
    grid_of(table, thing("gp", 5), bag("backpack", thing("gp", 30)))
    purse = squeezed(table.owner.open("purse", table.hero).text)
    assert "<b>35 gp</b>" in purse and "30 gp is stowed" in purse


def test_armor_that_no_longer_fits_says_so_wherever_it_is_listed(table):
    grid_of(table, thing("leather-armor", worn=True))
    hero = [table.hero]
    places = {"sheet": hero, "print-sheet": hero, "inventories": []}
    places["item"] = [table.hero, table.item("leather-armor")]

    def marked():
        return ["does not fit" in table.gm.open(n, *args).text for n, args in places.items()]

    assert not any(marked())
    table.write(lambda scene: CharacterRow.objects.filter(pk=table.hero).update(size="large"))
    assert all(marked())


def test_paper_says_encumbered_only_of_whoever_is(table):
    grid_of(table, thing("torch"))
    assert "Encumbered" not in table.owner.open("print-sheet", table.hero).text
    grid_of(table, thing("torch", table.sheet().carrying.limit.value + 1))
    assert "Encumbered" in table.owner.open("print-sheet", table.hero).text
