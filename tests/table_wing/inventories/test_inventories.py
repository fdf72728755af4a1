import re

import pytest
from django.utils.html import strip_tags

from campaigns.models import Evening
from sheets.core.monograms import abbreviation
from sheets.models import Holder, Item
from sheets.table.demo.cast import bag, thing
from sheets.table.inventories import views
from tests.table import squeezed


def parts(browser, testid, **wish):
    page = browser.open("inventories", **wish).text
    found = re.findall(rf'data-testid="{testid}".*?>(.*?)</(?:section|tr)>', page, re.DOTALL)
    return [squeezed(strip_tags(each).replace("&nbsp;", " ")).strip() for each in found]


def columns(browser, **wish):
    return parts(browser, "holder-column", **wish)


def test_free_coins_and_rations_are_summed_and_no_rows(table):
    hilda, _frode, _pile = columns(table.gm)
    assert "Food 5" in hilda and "30 gp" in hilda
    assert "30 ×" not in hilda and "3 × Rations" not in hilda
    assert "2 × Rations" in hilda, "Those in the backpack weigh."


def test_by_thing_sums_over_the_party_and_names_the_holders(table):
    table.give(table.friend, thing("torch", 4))
    table.give(table.pile, thing("torch", 7))
    (torches,) = parts(table.reader, "lot", by="thing", sort="light")
    assert torches.startswith("Torch 14 14 Bulk")
    assert "Hilda 3 Frode 4" in torches


def test_what_is_hidden_is_marked_for_the_gm_not_counted_and_unseen_by_players(table):
    def cave(scene):
        return Holder.objects.create(
            campaign=scene.campaign, kind="stash", name="Cave", hidden=True
        )

    table.give(table.write(cave).id, thing("torch", 9))
    (torches,) = parts(table.gm, "lot", by="thing", q="fackel")
    assert torches.startswith("Torch 3 ") and torches.endswith("Cave 9 hidden")
    assert "hidden" in table.gm.open("who-has", q="torch").text
    for wish in ({}, {"by": "thing"}):
        assert "Cave" not in table.owner.open("inventories", **wish).text


def test_the_net_change_since_the_last_evening_is_marked(table):
    table.give(table.hero, thing("bedroll"))
    assert "since the last evening" not in " ".join(columns(table.gm))
    table.gm.do("close-evening", title="One")
    table.owner.do("move-item", table.hero, table.item("torch"), to=table.friend, count=2)
    table.owner.do("move-item", table.hero, table.item("longsword"), to=table.pile)
    table.owner.do("move-item", table.hero, table.item("bedroll"), to=table.item("backpack"))
    table.give(table.hero, thing("sp", 5))
    table.give(table.friend, thing("dagger"))
    table.gm.do("undo", revision=table.last_entry.revision)
    hilda, frode, pile = (
        each.replace(" since the last evening", "!") for each in columns(table.gm)
    )
    assert re.findall(r"\S+ \S+!", hilda) == ["+5 sp!", "Torch ↓2!", "Longsword gone!"]
    assert re.findall(r"\S+ \S+!", frode) == ["Torch ↑2!"]
    assert "Longsword ↑1!" in pile
    table.gm.do("close-evening", title="Two")
    assert "since the last evening" not in " ".join(columns(table.gm))
    table.gm.do("reopen-evening", Evening.objects.get(title="Two").id)
    assert "Torch ↑2 since the last evening" in columns(table.gm)[1]


def test_a_change_is_marked_on_the_largest_stack_by_the_food_in_all_and_on_an_animal(table):
    def mule(scene):
        return Holder.objects.create(campaign=scene.campaign, kind="animal", name="Mule").id

    mule_id = table.write(mule)
    table.give(mule_id, thing("lute"))
    table.give(table.friend, thing("torch"), bag("sack", thing("torch", 5)))
    table.gm.do("close-evening", title="One")
    stowed = table.things("torch", table.friend)[1].id
    table.gm.do("move-item", table.friend, stowed, to=table.pile, count=3)
    table.gm.do("move-item", table.hero, table.item("rations"), to=table.pile, count=3)
    table.gm.do("move-item", mule_id, table.item("lute", mule_id), to=table.pile)
    shown = " ".join(columns(table.gm)).replace(" since the last evening", "!")
    assert "2 × Torch ↓3!" in shown and "Food 2 ↓3!" in shown and "Lute gone!" in shown


def test_a_search_that_finds_nothing_says_so_in_either_view(table):
    for by in ("", "thing"):
        assert "Nobody has that" in table.gm.open("inventories", by=by, q="fackl").text
        assert "Nobody has that" not in table.gm.open("inventories", by=by, q="fackel").text


def test_a_new_name_is_no_change_and_one_in_hiding_is_marked_for_the_gm_alone(table):
    table.gm.do("prepare-hoard", name="Tomb")
    hoard = Holder.objects.get(kind="hoard").id
    table.give(hoard, thing("dagger", 3))
    table.gm.do("close-evening", title="One")
    table.write(lambda scene: Item.objects.filter(key="longsword").update(name="Biter"))
    table.give(hoard, thing("dagger", 2))
    table.gm.do("reveal-hoard", hoard)
    assert "since the last evening" not in " ".join(columns(table.owner))
    assert "Dagger ↑2 since the last evening" in " ".join(columns(table.gm))


def test_a_player_can_pick_only_what_they_may_take(table):
    table.give(table.friend, thing("dagger"))
    table.give(table.pile, thing("lute"))

    def holders(browser):
        return set(re.findall(r'name="stack" value="(\w+)', browser.open("inventories").text))

    assert holders(table.owner) == {table.hero, table.pile}
    assert holders(table.gm) == {table.hero, table.friend, table.pile}
    assert not holders(table.reader)


def test_an_inventory_that_no_longer_fits_is_folded_and_a_search_still_finds_in_it(
    table, monkeypatch
):
    table.give(table.friend, thing("torch"))
    monkeypatch.setattr(views, "MOST_LISTED", 5)
    hilda, frode, _pile = columns(table.gm)
    assert "Show all (7)" in hilda and "Signet ring" not in hilda
    assert "Torch" in frode
    assert "Signet ring" in columns(table.gm, q="signet")[0]
    assert "Signet ring" in table.gm.open("holder", table.hero).text


def test_the_gm_alone_sees_and_finds_what_an_unidentified_thing_is(table):
    table.gm.do("add-item", table.friend, key="flame-tongue:longsword", unidentified="on")
    for wish in ({}, {"q": "flammenzunge"}, {"sort": "magic"}):
        assert "Longsword Flame Tongue" in columns(table.gm, **wish)[1]
        assert "Flame" not in columns(table.other, **wish)[1]
        assert ("Longsword" in columns(table.other, **wish)[1]) == (not wish)
    assert "Frode 1 Flame Tongue" in parts(table.gm, "lot", by="thing", q="flame")[0]
    assert "Flame Tongue" in table.gm.open("who-has", q="flame").text
    assert "Nobody has that" in table.other.open("who-has", q="flame").text


def test_a_purse_is_summed_by_thing_until_a_filter_asks_for_its_coins(table):
    table.give(table.hero, thing("sp", 4))
    table.give(table.pile, thing("gp", 7))

    def coins(**wish):
        return next(each for each in parts(table.gm, "lot", by="thing", **wish) if "Coins" in each)

    assert "Hilda 30 gp 4 sp" in coins() and "7 gold coins" in coins()
    assert "Hilda 30 gold coins Hilda 4 silver coins" in coins(sort="valuables")


def test_water_is_summed_over_all_skins_found_and_not_to_be_picked(table):
    table.give(table.pile, thing("waterskin", 2))
    table.set(water=3)
    for wish in ({"q": "wasser"}, {"sort": "food"}, {}):
        lots = parts(table.gm, "lot", by="thing", **wish)
        assert "Water 18 Hilda 3 Frode 5 Party pile 10" in lots
    assert "3 × Water" in columns(table.gm, q="water")[0]
    assert "× Water" not in columns(table.gm)[0]
    assert "3 × Water" in table.gm.open("who-has", q="water").text
    assert ".water-" not in table.gm.open("inventories", q="water").text


def test_a_change_of_water_is_marked_down_to_the_last_drop(table):
    table.give(table.pile, thing("waterskin", 2))
    table.gm.do("close-evening", title="One")
    table.set(water=0)
    table.gm.do("move-item", table.pile, table.item("waterskin", table.pile), to=table.friend)
    hilda, frode, _pile = columns(table.gm)
    assert "Water 0 ↓5" in hilda and "Water 15 ↑10" in frode
    assert parts(table.gm, "lot", by="thing", q="water")[0].startswith("Water ↓5")


@pytest.mark.parametrize(
    ("name", "others", "short"),
    [
        ("Seraphine", ["Pip"], ""),
        ("Seraphine", ["solveig"], "Ser."),
        ("Bruder Brom", ["Bruder Tuck"], "Bruder B."),
        ("Tim", ["Timo"], "Tim"),
        ("Timo", ["Tim"], "Timo"),
    ],
)
def test_namesakes_are_told_apart_by_more_than_their_colour(name, others, short):
    assert abbreviation(name, others) == short


def test_a_total_is_marked_by_what_is_left_behind_fetched_or_sold_with_its_bearer(table):
    def mule(scene):
        return Holder.objects.create(campaign=scene.campaign, kind="animal", name="Mule").id

    def leave(place):
        table.write(lambda scene: Holder.objects.filter(pk=mule_id).update(left_at=place))

    def torches():
        return parts(table.gm, "lot", by="thing", q="torch")[0].partition(" since")[0]

    mule_id = table.write(mule)
    table.give(mule_id, thing("torch", 4))
    table.gm.do("close-evening", title="One")
    table.gm.do("move-item", mule_id, table.item("torch", mule_id), to=table.friend, count=1)
    leave("Ford")
    assert torches() == "Torch ↓3"
    table.gm.do("close-evening", title="Two")
    leave("")
    assert torches() == "Torch ↑3"
    table.gm.do("close-evening", title="Three")
    table.write(lambda scene: Holder.objects.get(pk=mule_id).delete())
    assert torches() == "Torch ↓3"


def test_what_nobody_has_any_more_is_named_in_both_views(table):
    table.give(table.pile, thing("potion-of-healing", 2), thing("lute"))
    table.gm.do("close-evening", title="One")
    table.gm.do("move-item", table.pile, table.item("lute", table.pile), to=table.hero)
    table.write(lambda scene: Item.objects.filter(key="potion-of-healing").delete())
    pile = columns(table.gm)[2]
    assert "2 × Potion of Healing gone" in pile and "Lute" not in pile
    by_thing = table.gm.open("inventories", by="thing").text
    assert "Gone since the last evening: 2 × Potion of Healing</p>" in by_thing


def test_waterskins_say_how_full_they_are(table):
    table.give(table.pile, thing("waterskin", uses=2))
    assert "Waterskin 2/5" in columns(table.gm)[2]
    assert parts(table.gm, "lot", by="thing", q="waterskin")[0].endswith("Party pile 1 2/5")
