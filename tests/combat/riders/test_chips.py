import re

import pytest

from rules import features, spells
from rules.effects.applying import Held
from rules.effects.catalogue import effects_of
from rules.effects.reading import as_data
from rules.forcing import forces_of
from rules.phrases import named
from rules.spells import KnownSpell
from sheets.combat.encounters.fights import health_of
from sheets.combat.running.actions import start
from sheets.combat.running.monsters import effects_on
from sheets.combat.spells.actions import learn
from sheets.combat.spells.book import spells_of
from sheets.table.demo.cast import thing
from tests.combat.encounters.fights import change, newest_call, row, under_way
from tests.combat.riders.prompts import Player
from tests.combat.spells.casters import concentrating
from tests.combat.targets.aiming import counts
from tests.table import squeezed

ALWAYS = {"dice": "app", "chips": "ask"}  # what "Always roll for me" adds to a tap
POWER = {
    "trigger": "roll",
    "changes": [
        {"targets": "attack", "mode": "add", "value": "-5"},
        {"targets": "damage", "mode": "add", "value": "10"},
    ],
}


@pytest.fixture
def rogue(table):
    """AC 14, and +7 for 1d8+4 with the rapier."""
    return Player(table, "Rogue", 7, thing("rapier", worn=True), dex=18)


@pytest.fixture
def paladin(table):
    """+6 for 1d8+3, slots 4 and 3, and an aura of +3."""
    return Player(table, "Paladin", 6, thing("longsword", worn=True), str=16, cha=16)


@pytest.fixture
def barbarian(table):
    return Player(table, "Barbarian", 5, thing("greataxe", worn=True), str=16)


@pytest.fixture
def wizard(table):
    """AC 10, spell attack +7 and DC 15."""
    player = Player(table, "Wizard", 5, int=18)
    known = [KnownSpell(spells.find(key)) for key in ("shield", "fire-bolt", "fireball")]
    table.write(lambda scene: learn(player.sheet.row, known))
    return player


def put(table, source, caster, on=None, monster=None):
    held = Held(effects_of(source)[0], named(source.partition(":")[2].title()))
    bearers = {"monsters": [row(table, monster)]} if monster else {"on": [(on or caster).sheet]}
    table.write(lambda scene: start(scene, caster.sheet, held, slot=1, **bearers))


def attacked(table, player, **fields):
    """The id of a call for their defense roll: +5, for 1d8+3 slashing."""
    blow = {"bonus": 5, "damage": "1d8+3", "type": "slashing", **fields}
    table.gm.do("call-defense", only=player.id, **blow)
    return newest_call(table, player.id).id


def spell_id(player, key):

    return next(each.id for each in spells_of(player.id) if each.spell.key == key)


def slots_used(player):
    return dict(player.sheet.character.slots_used)


def test_a_megacrit_with_sneak_attack_deals_68(table, rogue):
    assert rogue.attack("rapier").press("Sneak Attack").rolled(20).rolled(20).press("Deal").saved
    assert "68 damage" in table.said()


def test_sneak_attack_can_still_be_added_once_the_megacrit_is_known(table, rogue):
    question = rogue.attack("rapier").rolled(20).rolled(20)
    assert question.press("Sneak Attack").press("Deal").saved
    assert "68 damage" in table.said()


def test_the_damage_button_offers_chips_and_keeps_a_typed_face(table, rogue):
    question = rogue.attack("rapier", "attack-damage").press("Sneak Attack", die=["7"])
    assert question.values("die") == ["7", "", "", "", ""]
    assert question.rolled(7, 1, 2, 3, 4).saved
    assert "= 21" in table.said()


def test_a_sum_typed_for_other_dice_is_not_taken(table, rogue):
    question = rogue.attack("rapier", "attack-damage").press("Sneak Attack")
    question = question.press("I rolled this", sum="20", extra="1d4")
    assert "since you typed 20" in question.text
    assert question.rolled(22).saved
    assert "= 26" in table.said()


def test_a_sum_works_with_subtracted_dice(table, rogue):
    question = rogue.attack("rapier", "attack-damage").press("Add to the roll", extra="-1d4")
    assert "from -3 to 7" in question.rolled(8).text
    assert question.rolled("-2").saved
    assert "= 2" in table.said()


def test_extra_dice_that_are_nonsense_are_asked_again(rogue):
    question = rogue.tap("roll-check", what="skill.stealth").press("Roll for me", extra="lots")
    assert question.values("extra") == ["lots"]
    assert not question.saved


def test_typed_faces_stay_on_their_dice_when_a_chip_adds_one(table, rogue):
    table.set(rogue.id, exhaustion=1)
    put(table, "spell:bless", rogue)
    put(table, "feature:bardic-inspiration", Player(table, "Bard", 3, cha=16), on=rogue)
    question = rogue.tap("roll-check", what="save.wis").press("Bardic", die=["12", "3", "1"])
    assert sorted(question.values("die")[1:3]) == ["", "3"]
    question = question.press("Advantage")
    assert (question.values("die")[:2], question.values("die")[-1]) == (["12", ""], "1")
    assert len(rogue.running) == 2
    assert question.press("Roll for me").saved
    assert rogue.running == ["spell:bless"]


def test_a_smite_is_offered_after_the_hit_and_spends_its_slot(table, paladin):
    under_way(table)
    question = paladin.attack("longsword", "attack-target", target=row(table, "Wight").id)
    assert "Smite" not in question.text
    question = question.rolled(15).press("Level 2")
    # The wight resists the plain sword and not the smite, so they are asked for apart.
    assert "1d8+3" in question.text and "Divine Smite: +3d8" in question.text
    question = question.press("undead").rolled(5)
    assert "3d8+1d8" in question.text and question.rolled(15).saved
    assert (health_of(row(table, "Wight")).hp, slots_used(paladin)) == (45 - 4 - 15, {2: 1})
    paladin.browser.do("undo", revision=table.last_entry.revision)
    assert (health_of(row(table, "Wight")).hp, slots_used(paladin)) == (45, {})


def test_a_smite_counts_toward_overkill_and_a_miss_costs_nothing(table, paladin):
    under_way(table)
    aim = {"target": row(table, "Zombie").id, **counts(table, Zombie=6)}
    aim["chip.attack"] = "feature:divine-smite@1"
    assert paladin.attack("longsword", "attack-target", **aim).rolled(1).saved
    assert slots_used(paladin) == {}
    assert paladin.attack("longsword", "attack-target", **aim).rolled(15).rolled(15).saved
    assert (health_of(row(table, "Zombie")).standing, slots_used(paladin)) == (2, {1: 1})


def test_without_a_target_the_player_says_that_it_missed(table, paladin):
    question = paladin.attack("longsword").rolled(5).press("Level 1")
    assert question.press("It missed").saved
    assert slots_used(paladin) == {}


def test_a_pact_slot_pays_for_a_smite(table):
    warlock = Player(table, "Warlock", 5)
    warlock.gains("Smite", as_data(effects_of("feature:divine-smite")[0]))
    assert warlock.attack("unarmed", "attack-damage", chips="ask").press("pact").rolled(10).saved
    assert "4d8" in table.said()
    assert warlock.sheet.character.pact_slots_used == 1


def test_a_released_tap_is_saved_without_a_question(table, paladin, wizard):
    assert paladin.attack("longsword", dice="app").saved
    assert wizard.tap("defend", bonus=5, **{"die.defense": 5}).saved
    assert slots_used(paladin) == slots_used(wizard) == {}


def test_the_apps_die_stands_while_the_player_chooses(table, paladin, monkeypatch):
    faces = iter([13, 0, 0, 0])
    monkeypatch.setattr("campaigns.dice.secrets.randbelow", lambda _sides: next(faces))
    question = paladin.attack("longsword", **ALWAYS)
    assert "14 + 6 = 20" in question.text
    assert question.press("Level 1").press("Roll for me").saved
    assert table.last_entry.dice[0] == {"sides": 20, "face": 14, "real": False}
    assert slots_used(paladin) == {1: 1}


@pytest.mark.parametrize(
    "chip",
    ["feature:sneak-attack@on", "feature:divine-smite@3", "feature:divine-smite/undead@on", "x"],
)
def test_a_chip_that_does_not_fit_is_refused(table, paladin, chip):
    weapon = table.item("longsword", paladin.id)
    paladin.browser.refused(
        "attack", paladin.id, attack=weapon, dice="app", **{"chip.attack": chip}
    )


def test_sneak_attack_is_refused_on_a_punch(rogue):
    chip = {"chip.damage": "feature:sneak-attack@on"}
    assert "does not work" in rogue.browser.refused(
        "attack-damage", rogue.id, attack="unarmed", **chip
    )


def test_a_chip_of_the_attack_carries_to_its_damage_and_cannot_be_added_later(table, barbarian):
    barbarian.gains("Power", POWER)
    question = barbarian.attack("greataxe").press("Power")
    assert "d20+1" in question.text
    assert question.rolled(15).rolled(6).saved
    assert "= 19" in table.said()
    assert "Power" not in barbarian.attack("greataxe").rolled(15).text


def test_reckless_attack_begins_to_run_and_is_no_chip_of_the_defense(barbarian):
    assert "Reckless" not in barbarian.tap("defend").text
    assert barbarian.attack("greataxe", **ALWAYS).press("Reckless").press("Roll for me").saved
    assert barbarian.running == ["feature:reckless-attack"]
    assert barbarian.tap("defend").values("die") == ["", ""]


def test_a_mark_is_on_until_it_is_taken_off(table, rogue):
    put(table, "spell:hunters-mark", rogue)
    question = rogue.attack("rapier", "attack-damage")
    assert "1d8+1d6+4" in question.text
    assert "1d8+4" in question.press("Hunters-Mark").text


@pytest.mark.parametrize(("face", "defended"), [(12, True), (11, False)])
def test_shield_changes_the_roll_of_a_call(table, wizard, face, defended):
    question = wizard.tap("answer-call", attacked(table, wizard), chips="ask")
    assert question.rolled(face).press("Level 1").saved
    call = newest_call(table, wizard.id)
    assert (call.made, call.total) == (defended, face + 15)
    assert (wizard.running, slots_used(wizard)) == (["spell:shield"], {1: 1})
    assert wizard.sheet.derived.ac.value == 15


def test_shield_is_not_offered_after_a_success_and_a_1_still_hits(table, wizard):
    assert wizard.tap("defend", bonus=5).rolled(17).saved
    assert wizard.tap("defend", bonus=5).rolled(16).press("No reaction").saved
    assert slots_used(wizard) == {}
    assert wizard.tap("defend", bonus=-10).rolled(1).press("Level 1").rolled(10).saved
    assert "ritical" in table.said()


def test_shield_is_offered_when_the_player_only_says_that_they_failed(table, wizard):
    question = wizard.tap("answer-call", attacked(table, wizard, dc_shown="on")).press("Failed")
    question = question.press("Level 1")
    assert "d20+15" in question.text
    assert question.press("Made it").saved
    assert (newest_call(table, wizard.id).made, slots_used(wizard)) == (True, {1: 1})


def test_roll_for_me_stops_once_for_all_the_targets_of_a_spell(table, wizard):
    under_way(table)
    heighten = {"targets": "saving_attack", "mode": "advantage"}
    wizard.gains("Heighten", {"trigger": "roll", "changes": [heighten]})
    fireball = {"means": spell_id(wizard, "fireball"), **counts(table, Zombie=3), **ALWAYS}
    assert wizard.tap("cast-at-targets", **fireball).press("Heighten").press("Roll for me").saved
    assert [each["sides"] for each in table.last_entry.dice].count(20) == 4


def test_shield_needs_a_slot(table, wizard):
    table.set(wizard.id, slots_used={"1": 4, "2": 3, "3": 2})
    assert wizard.tap("defend", bonus=5).rolled(5).saved


def test_uncanny_dodge_after_a_failed_defense_halves_the_next_damage_only(table, rogue):
    assert rogue.tap("defend", bonus=5).rolled(5).press("Uncanny").saved
    for _blow in range(2):
        rogue.browser.do("damage", rogue.id, amount=9, type="weapon")
    assert (rogue.sheet.derived.max_hp.value - rogue.sheet.character.vitals.hp) == 4 + 9


def test_uncanny_dodge_is_offered_with_the_damage(table, rogue):
    call = attacked(table, rogue, damage="9")
    assert rogue.tap("answer-call", call).rolled(5).saved
    page = squeezed(rogue.browser.open("sheet", rogue.id).text)
    assert "Uncanny Dodge: 4" in page
    assert 'type="checkbox" name="chip.taken" value="feature:uncanny-dodge@on"' in page
    before, chip = rogue.sheet.character.vitals.hp, {"chip.taken": "feature:uncanny-dodge@on"}
    rogue.browser.do("accept-call", call, **chip)
    rogue.browser.do("damage", rogue.id, amount=11, **chip)
    assert before - rogue.sheet.character.vitals.hp == 4 + 5


@pytest.mark.parametrize(
    ("save", "face", "lost"), [("dex", 20, 0), ("dex", 1, 10), ("con", 20, 10), ("con", 1, 21)]
)
def test_evasion_applies_itself(table, rogue, save, face, lost):
    table.gm.do("call-save", only=rogue.id, test=save, dc=15, half="on", damage="21", type="fire")
    call, before = newest_call(table, rogue.id).id, rogue.sheet.character.vitals.hp
    assert rogue.tap("answer-call", call).rolled(face).saved
    assert rogue.tap("accept-call", call).saved == bool(lost)
    assert before - rogue.sheet.character.vitals.hp == lost


def test_a_raging_barbarian_bitten_for_14_piercing_and_2_fire_is_offered_9(table, barbarian):
    put(table, "feature:rage", barbarian)
    bite = {"damage": "14", "type": "piercing", "extra": "2", "extra_type": "fire"}
    assert barbarian.tap("answer-call", attacked(table, barbarian, **bite)).rolled(5).saved
    assert "Take 9 damage" in barbarian.browser.open("sheet", barbarian.id).text


def test_an_aura_is_a_chip_that_is_remembered_while_its_owner_is_conscious(table, paladin, rogue):
    def save():
        return rogue.tap("roll-check", what="save.wis")

    assert "d20+3" not in save().text
    assert save().press("Aura of Protection (Paladin)").rolled(10).saved
    assert "= 13" in table.said()
    assert "d20+3" in save().text
    assert save().press("Aura").rolled(10).saved
    assert "d20+3" not in save().text
    table.set(paladin.id, hp=0, life="stable")
    assert "Aura" not in save().text


def test_a_save_from_the_list_brings_its_auras_and_does_not_stop_for_them(table, paladin, rogue):
    def save(*ticked):
        """As the list's form sends them, with these ticked."""
        listed = rogue.browser.open("checks", rogue.id).text
        values = re.findall(r'name="chip.test" value="([^"]+)"', listed)
        sent = [v for v in values if v.endswith("@off") or any(p.id in v for p in ticked)]
        fields = {"chip.test": sent, "die.test": 10, **ALWAYS}
        assert rogue.tap("roll-check", what="save.wis", **fields).saved
        return table.said()

    def ticks():
        return rogue.browser.open("checks", rogue.id).text.count('@on" checked')

    stronger = Player(table, "Paladin", 7, cha=20)
    assert not rogue.tap("roll-check", what="save.wis", **ALWAYS).saved
    assert ticks() == 0
    assert "= 13" in save(paladin)
    assert ticks() == 1
    assert "= 15" in save(paladin, stronger)
    assert "= 10" in save()
    assert ticks() == 0


def test_a_ticked_aura_that_does_not_fit_the_roll_is_passed_over(table, paladin, rogue):
    chip = {"chip.test": f"feature:aura-of-protection~{paladin.id}@on", "die.test": 10}
    assert rogue.tap("roll-check", what="check.wis", **chip).saved
    assert "= 10" in table.said()


def test_an_aura_never_counts_twice(table, paladin):
    stronger = Player(table, "Paladin", 7, cha=20)
    assert "Aura" not in stronger.tap("roll-check", what="save.dex").text
    assert "d20+5" in paladin.tap("roll-check", what="save.dex").press("Aura").text


def test_a_chip_rides_on_a_concentration_save(table, paladin):

    concentrating(table)
    table.owner.do("damage", table.hero, amount=5)
    chip = {"chip.concentration": f"feature:aura-of-protection~{paladin.id}@on"}
    table.owner.do("concentration-save", table.hero, **chip, **{"die.concentration": 5})
    assert "5 + 8 = 13" in table.said()


def test_bane_on_a_monster_turns_round(table, wizard):
    under_way(table)
    put(table, "spell:bane", wizard, monster="Wight")
    wight = row(table, "Wight").id
    question = wizard.tap("answer-call", attacked(table, wizard, monster=wight))
    assert "d20+10 +1d4" in question.text
    assert "d20+10 +1d4" in wizard.browser.open("sheet", wizard.id).text
    assert question.rolled(14, 3).saved
    assert newest_call(table, wizard.id).made
    assert "Wight: Bane" in wizard.browser.open("defense-form", wizard.id).text
    assert "+1d4" in wizard.tap("defend", monster=wight).text
    fireball = {"means": spell_id(wizard, "fireball"), **counts(table, Wight=1)}
    assert wizard.tap("cast-at-targets", **fireball).rolled(5, 4).rolled(20).saved
    assert health_of(row(table, "Wight")).hp == 25


def test_a_call_outlasts_its_attacker(table, wizard):
    under_way(table)
    put(table, "spell:bane", wizard, monster="Wight")
    call = attacked(table, wizard, monster=row(table, "Wight").id)
    left = table.gm.do("leave-encounter", row(table, "Wight").id)
    assert wizard.tap("answer-call", call).values("die") == [""]
    table.gm.do("undo", revision=left.revision)
    assert wizard.tap("answer-call", call).values("die") == ["", ""]


def test_what_protects_a_monster_hinders_attacks_on_it(table, rogue):
    under_way(table)
    put(table, "spell:blur", rogue, monster="Wight")
    put(table, "spell:shield-of-faith", rogue, monster="Wight")
    question = rogue.attack("rapier", "attack-target", target=row(table, "Wight").id)
    assert question.rolled(19, 8).saved  # 15 would hit its own AC of 14
    assert health_of(row(table, "Wight")).hp == 45


def test_effects_reach_a_spells_attack_and_damage_by_its_facts(table, wizard):
    keen = {"targets": "spell_attack", "mode": "add", "value": "2", "when": "cantrip"}
    hot = {"targets": "spell_damage", "mode": "add", "value": "int + slot", "when": "type:fire"}
    wizard.gains("Ember", {"changes": [keen, hot]})
    path = (wizard.id, spell_id(wizard, "fire-bolt"))
    wizard.browser.do(
        "cast-spell", *path, roll="on", **{"die.spell.1": 10, "sum.spell.1.damage": 9}
    )
    assert "10 + 9 = 19" in table.said() and "9 + 4 = 13" in table.said()
    assert "Ember: +4" in table.said()
    assert "8d6+7" in wizard.browser.open("sheet", wizard.id).text


def test_stunning_strike_is_a_saving_attack_on_a_hit(table):
    under_way(table)
    monk = Player(table, "Monk", 5, dex=16, wis=16)

    def strike(face):
        question = monk.attack("unarmed", "attack-target", target=row(table, "Wight").id)
        question = question.rolled(15).press("Stunning Strike").rolled(1)
        assert "d20+14" in question.text
        assert question.rolled(face).saved

    strike(10)  # The wight's CON save is +3.
    assert "stunned" not in effects_on(row(table, "Wight")).facts
    strike(11)
    assert "stunned" in effects_on(row(table, "Wight")).facts
    assert features.counter_of(monk.sheet.derived, "ki").left == 3
    assert not monk.running and not monk.sheet.derived.conditions


def test_a_feature_that_forces_a_save_starts_on_those_who_fail(table):
    roar = {"trigger": "started", "reach": "monsters", "most": "3", "cost": "own", "seconds": 60}
    roar |= {"save": "wis", "dc": "12", "damage": "2d6", "half": True}
    roar["changes"] = [{"targets": "condition.frightened", "mode": "grant"}]
    bard = Player(table, "Bard", 1)
    bard.gains("Roar", roar, maximum=2)
    (force,) = forces_of(bard.sheet.derived)
    assert "Roar" in bard.browser.open("force-form", bard.id, **{"with": force.id}).text
    assert bard.tap("force-save", means=force.id).rolled(10).rolled(7).saved
    under_way(table)
    change(table, "Ghoul", unseen=False)
    assert bard.tap("force-save", means=force.id, **counts(table, Zombie=4)).outcome == "refused"
    question = bard.tap("force-save", means=force.id, **counts(table, Wight=1, Ghoul=1))
    assert question.rolled(20).rolled(2).rolled(9).saved
    hurt = [
        (row(table, n).wounds, "frightened" in effects_on(row(table, n)).facts)
        for n in ("Wight", "Ghoul")
    ]
    assert hurt == [(9, True), (4, False)]
    assert bard.tap("force-save", means=force.id, **counts(table, Wight=1)).outcome == "refused"


def test_the_sheet_shows_extra_attack_and_added_dice_and_names_them(table, paladin):
    put(table, "spell:bless", paladin)
    page = squeezed(paladin.browser.open("sheet", paladin.id).text)
    assert "2 attacks" in page and "d20+6 +1d4" in page
    about = paladin.browser.open("attack-details", paladin.id, table.item("longsword", paladin.id))
    assert "Bless: +1d4" in about.text and "On offer at the roll: Divine Smite" in about.text


def test_the_dark_is_named_once_and_the_switch_shows_what_the_roll_comes_to(table, rogue):
    def pressed(prompt):
        edges = (each for each in prompt.buttons if each.get("name", "").startswith("edge."))
        return [each["value"] for each in edges if each["aria-pressed"] == "true"]

    table.gm.do("set-lighting", lighting="dark")
    prompt = rogue.tap("roll-check", what="skill.perception")
    assert "Disadvantage: By sight, in the dark." in prompt.text
    assert prompt.text.count("a check that needs sight fails") == 1
    assert (pressed(prompt), len(prompt.values("die"))) == (["disadvantage"], 2)
    cancelled = prompt.press("Advantage")
    assert (pressed(cancelled), len(cancelled.values("die"))) == (["normal"], 1)
