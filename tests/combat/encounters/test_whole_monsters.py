from dataclasses import replace
from html.parser import HTMLParser

import pytest

from rules.monsters import catalogue
from sheets.combat.encounters.fights import health_of, monster_from
from sheets.combat.running.monsters import details_of
from sheets.models import Holder
from sheets.models.encounters import Call, Combatant, SavedMonster
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import change, facing, move_id, prepared, row, under_way
from tests.combat.running.casting import at, on_monster, spell
from tests.table import squeezed


def the(monster_id):
    return Combatant.objects.get(pk=monster_id)


def open_calls(table):
    calls = Call.objects.filter(holder_id=table.hero).exclude(state="done")
    return list(calls.order_by("batch", "position", "kind"))


def use(table, monster_id, name, **data):
    key = the(monster_id).origin
    data = {"move": move_id(key, name), "only": table.hero, "damage_dice": "average", **data}
    return table.gm.tap("use-move", monster_id, **data)


def see_through(table, *faces):
    """Answers the hero's first call, and takes its damage."""
    call = open_calls(table)[0]
    table.owner.do("answer-call", call.id, **{"die.call": list(faces)})
    if Call.objects.get(pk=call.id).state == "offered":
        table.owner.do("accept-call", call.id)


def a_round(table):
    for _each in range(3):
        table.gm.do("next-turn")


def players_history(table):
    return squeezed(table.owner.open("history").text)


def test_a_breath_is_one_tap_and_then_waits_for_its_recharge(table):
    hound = facing(table, "hell-hound")
    use(table, hound, "Fire Breath", only="all")
    see_through(table, 11)  # DEX +1 against DC 12
    assert table.vitals().hp == 44 - 21 // 2
    assert Call.objects.get(holder_id=table.friend).dealt == [[21, "fire"]]
    assert "Use it anyway" in use(table, hound, "Fire Breath").text
    assert "Recharge: Fire Breath" not in table.gm.open("encounters").text

    a_round(table)
    assert "Recharge: Fire Breath" in table.gm.open("encounters").text
    table.gm.do("recharge-move", hound, **{"die.recharge.0": 5})
    assert use(table, hound, "Fire Breath")["Haversack-Outcome"] == "saved"
    assert "ready again" not in players_history(table)


def test_a_multiattack_is_one_call_whose_attacks_can_be_aimed_apart(table):
    use(table, facing(table, "troll"), "Multiattack", **{"aim.2": table.friend})
    calls = Call.objects.order_by("position")
    assert [(each.name, each.holder_id, each.batch) for each in calls] == [
        ("Troll: Bite", table.hero, 1),
        ("Troll: Claw", table.hero, 1),
        ("Troll: Claw", table.friend, 1),
    ]
    see_through(table, 5)
    see_through(table, 5)
    assert table.vitals().hp == 44 - 7 - 11


def test_a_hit_calls_for_its_poison_before_the_next_attack(table):
    use(table, facing(table, "assassin"), "Multiattack")
    see_through(table, 5)
    assert "CON" in table.owner.open("sheet", table.hero).text.partition('testid="call"')[2][:300]
    poison = Call.objects.get(kind="save")
    table.owner.do("answer-call", poison.id, **{"die.call": 10})  # CON +5 against DC 15
    table.owner.do("accept-call", poison.id)
    assert table.vitals().hp == 44 - 6 - 24 // 2


@pytest.mark.parametrize(
    ("key", "faces", "conditions"),
    [
        ("wolf", [5, 2], {"prone"}),
        ("wolf", [5, 19], set()),
        ("wolf", [19], set()),
        ("crocodile", [5], {"grappled", "restrained"}),
    ],
)
def test_a_riders_conditions_follow_a_hit_and_a_failed_save(table, key, faces, conditions):
    bite = {"monster": facing(table, key), "attack": 0, "bonus": 4, "damage": "3"}
    table.gm.do("call-defense", only=table.hero, **bite)
    for face in faces:
        see_through(table, face)
    assert (table.sheet().derived.conditions, open_calls(table)) == (conditions, [])
    assert "DC 1" not in players_history(table)


def test_a_hidden_monsters_move_has_no_name_and_shows_no_figure(table):
    hound = facing(table, "hell-hound")
    change(table, "Hell Hound", unseen=True)
    before = players_history(table).count("Hound")
    use(table, hound, "Fire Breath")
    sheet = table.owner.open("sheet", table.hero).text.partition('testid="call"')[2][:1500]
    assert "DEX" in sheet and "Breath" not in sheet and "DC" not in sheet
    history = players_history(table)
    assert history.count("Hound") == before and "Breath" not in history and "6d6" not in history


def test_a_mages_spells_are_on_its_card_and_take_its_slots(table):
    mage = facing(table, "mage")
    table.gm.do("use-move", mage, move="shield")
    table.gm.do("use-move", mage, move="magic-missile", only=table.hero, damage_dice="average")
    assert "Take 10 damage" in table.owner.open("sheet", table.hero).text
    assert "Magic Missile" in table.gm.open("party").text
    card = squeezed(table.gm.open("monster", mage).text)
    assert "2/4" in card and "Cone of Cold" in card and "CR 6 · 2300 XP" in card


def flaming_sword(table, **changes):
    sword = thing("longsword", worn=True, **changes)
    fire = replace(sword.weapon, extra_damage="2d6", extra_damage_type="fire")
    table.give(table.hero, replace(sword, weapon=fire))
    return next(each.id for each in table.things("longsword") if each.worn)


def test_damage_keeps_its_types_and_the_players_hear_only_what_they_would_see(table):
    sword, dragon = flaming_sword(table), facing(table, "young-red-dragon")
    blow = {"die.attack": 20, "die.attack.damage.mega": 3, "sum.attack.damage": 9}
    blow |= {"means": sword, "target": dragon}
    assert "Damage: fire" in table.owner.tap("attack-target", table.hero, **blow).text.replace(
        "F", "f"
    )
    table.owner.do("attack-target", table.hero, **blow, **{"sum.attack.damage.fire": 15})
    assert the(dragon).wounds == 12
    history = players_history(table)
    assert "is hit for 27" in history and "no harm" in history and "takes 12" not in history


@pytest.mark.parametrize(("name", "wounds"), [("Longsword", 4 + 7), ("Silvered sword", 9 + 7)])
def test_silver_gets_past_a_wights_resistance(table, name, wounds):
    sword, wight = flaming_sword(table, name=name), facing(table, "wight")
    dice = {"die.damage": 6, "sum.damage.fire": 7} if wounds == 11 else {"sum.damage": 13}
    table.owner.do("attack-target", table.hero, means=sword, target=wight, hit="on", **dice)
    assert the(wight).wounds == wounds


def test_a_troll_regenerates_unless_it_was_burnt(table):
    troll = facing(table, "troll")
    table.gm.do("hurt-monster", troll, amount=25, type="fire")
    a_round(table)
    assert the(troll).wounds == 25
    a_round(table)
    assert the(troll).wounds == 15


def test_magic_resistance_and_condition_immunity_meet_a_spell(table):
    facing(table, "clay-golem")
    held = spell(table, "hold-monster")
    fields = at(table, "hold-monster", [20, 19], **{"Clay Golem": 1})
    table.owner.do("cast-spell", table.hero, held, roll="on", **fields)
    assert "Disadvantage: Magic Resistance" in table.said() and "It lands" in table.said()
    assert "Paralyzed" not in table.gm.open("encounters").text


def test_legendary_resistance_turns_round_the_damage_and_the_effect(table):
    dragon, target = facing(table, "adult-red-dragon"), {"Adult Red Dragon": 1}
    for key, dice in (("lightning-bolt", {"sum.spell.damage": 29}), ("hold-monster", {})):
        fields = at(table, key, 20, **target) | dice
        table.owner.do("cast-spell", table.hero, fields["means"], roll="on", **fields)
        assert "Legendary Resistance (" in squeezed(table.gm.open("party").text)
        assert "Legendary" not in table.owner.open("party").text.partition("tracker")[2][:3000]
        table.gm.do("legendary-resistance", dragon)
    assert (the(dragon).wounds, the(dragon).spent) == (14, {"resistance": 2})
    assert not on_monster(table, "Adult Red Dragon")


def test_legendary_actions_are_offered_between_its_turns(table):
    dragon = facing(table, "adult-red-dragon")
    assert "Wing Attack" not in table.gm.open("party").text
    table.gm.do("next-turn")
    assert "Wing Attack" in table.gm.open("party").text
    use(table, dragon, "Wing Attack")
    page = table.gm.open("encounters").text
    assert "Legendary actions: 1" in page and "Tail Attack" in page and "Wing Attack <b" not in page


def test_acid_arrow_burns_again_as_its_targets_turn_ends(table):
    ogre = facing(table, "ogre")
    fields = at(table, "acid-arrow", 15, Ogre=1) | {"sum.spell.1.damage": 12, "slot": "3"}
    table.owner.do("cast-spell", table.hero, fields["means"], roll="on", **fields)
    assert "3d4" in table.gm.tap("next-turn").text
    table.gm.do("next-turn", **{f"sum.lingering.{ogre}.0": 7})
    assert the(ogre).wounds == 19 and not on_monster(table, "Ogre")


class Sent(HTMLParser):
    """What a browser would send of a form that nobody has touched."""

    def __init__(self, html):
        super().__init__()
        self.data, self._open = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._open = (tag, attrs["name"]) if tag in ("select", "textarea") else self._open
        if tag == "input" and (attrs.get("type") != "checkbox" or "checked" in attrs):
            default = "on" if "checked" in attrs else ""
            self.data.setdefault(attrs["name"], []).append(attrs.get("value", default))
        elif tag == "option" and ("selected" in attrs or self._open[1] not in self.data):
            self.data[self._open[1]] = attrs["value"]

    def handle_data(self, text):
        if self._open and self._open[0] == "textarea":
            self.data[self._open[1]], self._open = text, None


@pytest.mark.parametrize("key", ["adult-brass-dragon", "lich", "tarrasque", "vampire-vampire-form"])
@pytest.mark.slow
def test_a_copy_holds_all_that_the_catalogue_says(table, key):
    encounter_id, original = prepared(table), catalogue()[key]
    sent = Sent(table.gm.open("new-monster", encounter_id, like=key).text).data
    table.gm.do("make-monster", encounter_id, **sent)
    copy = monster_from(SavedMonster.objects.get())
    english = [replace(each, name_de="", text_de="") for each in original.whole.moves]
    assert list(copy.whole.moves) == english
    assert replace(copy.whole, moves=()) == replace(original.whole, moves=())
    assert [each.damage for each in copy.attacks] == [each.damage for each in original.attacks]


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"d-spells": "Fireball, Fierbal"}, "No spell has this name: Fierbal"),
        ({"m0-name": "Twice", "m0-attacks": "Horn"}, "no such attack: Horn"),
        ({"m0-name": "Horn", "m0-kind": "hit"}, "no such attack: Horn"),
        ({"m0-name": "Roar", "m0-save": "wis"}, "Fill this in"),
    ],
)
def test_an_own_monster_that_could_not_be_played_is_refused(table, fields, told):
    plain = {"name": "Own", "ac": 10, "max_hp": 5}
    assert told in table.gm.refused("make-monster", prepared(table), **plain, **fields)


def test_a_monster_from_an_earlier_release_gets_its_details_and_keeps_them_when_renamed(table):
    prepared(table)
    change(table, "Wight", origin="")
    wight = row(table, "Wight").id
    table.gm.do("edit-monster", wight, name="Old Tom", **{"was.name": "Wight"})
    assert details_of(the(wight)).xp == 700


def test_ending_a_fight_shares_its_xp_and_reveals_a_hoard_in_one_step(table):
    encounter_id = under_way(table)
    assert "960 XP" in table.gm.open("encounters").text
    table.gm.do("prepare-hoard", name="Grave goods")
    hoard = Holder.objects.get(name="Grave goods")
    table.gm.do("hurt-monster", row(table, "Wight").id, amount=99)
    table.gm.do("hurt-monster", row(table, "Zombie").id, amount=10, in_reach=2)
    assert health_of(row(table, "Zombie")).standing == 4

    sent = Sent(table.gm.open("end-encounter-form", encounter_id).text).data
    assert (sent["xp"], sent["sharers"]) == (["720"], [table.hero, table.friend])
    table.gm.do("end-encounter", encounter_id, **sent | {"hoard": hoard.id})
    assert [table.sheet(pk).record.xp for pk in sent["sharers"]] == [360, 360]
    assert "360 XP each" in players_history(table) and not Holder.objects.get(pk=hoard.id).hidden
    table.gm.do("undo")
    assert table.sheet().record.xp == 0 and Holder.objects.get(pk=hoard.id).hidden


def test_milestones_hide_xp_everywhere(table):
    encounter_id = under_way(table)
    table.gm.do("give-xp", xp=14_001, sharers=table.hero)
    assert "Hilda has the XP for level 6" in table.said()
    pages = [("encounters",), ("end-encounter-form", encounter_id)]
    pages += [("sheet", table.hero), ("print-sheet", table.hero)]

    def shown():
        texts = (table.gm.open(*each).text.partition("</main>")[0] for each in pages)
        return [
            any(mark in t for mark in ("960 XP", "XP <b>", "14001 XP</", "· 14001")) for t in texts
        ]

    assert shown() == [True] * 4
    table.gm.do("change-house-rules", milestones="on", **{"was.milestones": ""})
    assert shown() == [False] * 4
    assert "milestones" in table.gm.refused("give-xp", xp=10, sharers=table.hero)
