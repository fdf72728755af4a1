import re

from tests.character.characters.routes import edit
from tests.combat.attacks.routes import in_hand
from tests.table import squeezed


def offered(reply):
    rows = re.findall(r'data-testid="turn-option">.*?class="grow">(.*?)<', squeezed(reply.text))
    return [each.strip() for each in rows]


def on_the_tab(table):
    return offered(table.owner.open("sheet", table.hero))


def test_what_is_pinned_comes_first_for_every_reader_until_it_is_undone(table):
    in_hand(table, "mace")
    usual = on_the_tab(table)
    assert usual[:2] == ["Mace", "Dodge"]

    table.owner.do("mark-option", table.hero, key="action:dodge", mark="pinned")
    assert table.said() == "Hilda pins: Dodge."
    assert on_the_tab(table)[:2] == ["Dodge", "Mace"]
    assert offered(table.reader.open("sheet", table.hero))[:2] == ["Dodge", "Mace"]

    table.owner.do("undo")
    assert on_the_tab(table) == usual


def test_what_is_hidden_is_under_more_and_can_be_brought_back(table):
    table.owner.do("mark-option", table.hero, key="feature:second-wind", mark="hidden")
    assert "Second Wind" not in on_the_tab(table)
    more = table.owner.open("more-options", table.hero)
    assert offered(more) == ["Second Wind"]
    assert 'data-testid="use-second-wind"' in more.text

    table.owner.do("mark-option", table.hero, key="feature:second-wind")
    assert "Second Wind" in on_the_tab(table)
    assert table.sheet().record.turn_marks == {}


def test_only_an_option_of_the_sheet_takes_a_mark(table):
    table.owner.refused("mark-option", table.hero, key="spell:wish", mark="pinned")
    table.owner.refused("mark-option", table.hero, key="action:dodge", mark="starred")


def test_a_flask_of_acid_joins_the_turn_though_it_changes_no_figure(table):
    assert "Acid (vial)" not in on_the_tab(table)
    table.owner.do("add-item", table.hero, key="acid")
    assert "Acid (vial)" in on_the_tab(table)


def test_whoever_is_down_is_offered_nothing(table):
    table.owner.do("damage", table.hero, amount=44)
    assert on_the_tab(table) == offered(table.owner.open("more-options", table.hero)) == []


def test_whoever_cannot_act_cannot_use_what_takes_an_action(table):
    def disabled():
        page = squeezed(table.owner.open("sheet", table.hero).text)
        return "disabled" in re.search(r'data-testid="use-second-wind"[^>]*', page)[0]

    assert not disabled()
    table.set(conditions=["paralyzed"])
    assert disabled()


def heading_of(table, name):
    page = squeezed(table.owner.open("sheet", table.hero).text)
    groups = re.findall(r'<h2 class="cost">(.*?)</h2>(.*?)</ul>', page)
    return [heading for heading, rows in groups if name in rows]


def test_an_attack_of_ones_own_stands_under_what_it_takes_and_is_then_one_attack(table):
    def row():
        page = squeezed(table.owner.open("sheet", table.hero).text)
        return next(each for each in page.split('data-testid="turn-option"') if ">Gore" in each)

    table.owner.do(
        "add-attack", table.hero, name="Bite", damage="1d6", ability="str", takes="bonus"
    )
    assert heading_of(table, "Bite") == ["Bonus action"]
    (bite,) = (each.id for each in table.sheet().character.attacks)
    assert '"bonus" selected' in table.owner.open("attack-form", table.hero, bite).text

    table.owner.do("edit-attack", table.hero, bite, **edit(name=("Bite", "Gore")))
    assert heading_of(table, "Gore") == ["Bonus action"]
    assert "2 attacks" not in row()
    table.owner.do("edit-attack", table.hero, bite, **edit(takes=("bonus", "")))
    assert heading_of(table, "Gore") == ["Action"]
    assert "2 attacks" in row()
    table.owner.do("undo")
    assert table.sheet().record.turn_marks == {"cost:attack:Gore": "bonus"}
    table.owner.do("remove-attack", table.hero, bite)
    assert table.sheet().record.turn_marks == {}


def test_a_feature_of_ones_own_stands_under_what_it_takes_also_by_another_name(table):
    table.owner.do("add-feature", table.hero, name="Shove", takes="bonus")
    assert heading_of(table, "Shove") == ["Bonus action"]
    (shove,) = (each.id for each in table.sheet().character.features if each.name == "Shove")
    assert '"bonus" selected' in table.owner.open("feature-form", table.hero, shove).text

    table.owner.do("edit-feature", table.hero, shove, **edit(name=("Shove", "Trip")))
    assert heading_of(table, "Trip") == ["Bonus action"]
    table.owner.do("edit-feature", table.hero, shove, **edit(takes=("bonus", "reaction")))
    assert heading_of(table, "Trip") == ["Reaction"]
    assert table.sheet().record.turn_marks == {"cost:Trip": "reaction"}
    table.owner.do("undo")
    assert heading_of(table, "Trip") == ["Bonus action"]
