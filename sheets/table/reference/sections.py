from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from sheets.table.reference import tables


@dataclass(frozen=True)
class Section:
    anchor: str
    title: Any
    paragraphs: tuple[Any, ...]  # their gaps are filled from `writing.figures`
    table: Callable[[], tables.Table] | None = None
    settings: tuple[str, ...] = ()


SECTIONS = (
    Section(
        "inventory",
        _("Slots and bulk"),
        (
            _(
                "Every item has a bulk, and one bulk fills one slot. Your slots follow from your "
                "size and from m, the higher of your STR and CON modifiers. With Powerful Build "
                "you use the next row."
            ),
            _(
                "Carry more than your slots and you are Encumbered: half speed, and disadvantage "
                "on whatever you check, attack or save with STR, DEX or CON. Half as much again, "
                "rounded down, is your maximum. Past that you cannot move."
            ),
            _(
                "Clothes and jewellery are free while you wear them; armor and shields are not. A"
                " creature that you carry counts as its body bulk or its load, whichever is more."
                " Dragging it counts half."
            ),
            _(
                "A container counts as its own bulk or its contents, whichever is more; a magical"
                " one only as its own. Containers nest up to %(levels)s deep, but never one "
                "magical inside another."
            ),
        ),
        tables.slots,
    ),
    Section(
        "supplies",
        _("Supply storage"),
        (
            _(
                "A box of %(box)s rations, a waterskin of %(skin)s drinks and a purse of "
                "%(purse)s coins cost you no slot. Each further ration is %(ration)s bulk and "
                "each further coin %(coin)s; more water needs another skin."
            ),
            _(
                "In this campaign a day takes, for each character: rations %(rations)s, drinks "
                "%(drinks)s. Whoever goes short risks exhaustion, which the GM confirms."
            ),
        ),
    ),
    Section(
        "armor",
        _("Armor"),
        (
            _(
                "Armor fits one size only, and its bulk depends on that size. For %(fee)s%% of "
                "its price an armorer moves it one size, but never further than one from how it "
                "was made."
            ),
            _(
                "Armor Expertise: if you are proficient, heavy armor takes your proficiency bonus"
                " off the bludgeoning, piercing and slashing damage of non-magical weapons, and "
                "medium armor half of it. At least 1 damage gets through. It does not add to "
                "Heavy Armor Master: the better one counts."
            ),
            _(
                "Damage meets armor first, then resistance, then vulnerability, then temporary "
                "HP, and last your HP."
            ),
        ),
        tables.armor,
    ),
    Section(
        "exhaustion",
        _("Exhaustion"),
        (
            _(
                "Each level keeps the effects of those before it. Subtract your current penalty "
                "die from each d20 test, except death saves and saves to recover."
            ),
            _(
                "Going down adds a level. With Tough, a DC %(tough)s CON save wards off any new "
                "level. Lesser Restoration allows a DC %(lesser)s CON save to lose one; Greater "
                "Restoration removes one outright."
            ),
        ),
        tables.exhaustion,
        settings=("penalty_on_player_rolls", "fall_ruling"),
    ),
    Section(
        "rests",
        _("Rests"),
        (
            _(
                "Only a full rest heals for free. In the others you spend hit dice one by one: "
                "each heals its face plus CON, or buys one CON save against a level of "
                "exhaustion, and is gone even if that fails."
            ),
            _(
                "With Durable a rest can remove one level more, and a hit die heals at least "
                "twice your CON modifier. Hit dice return at the end, too late for the same rest."
                " No rest refills supplies or resource dice."
            ),
        ),
        tables.rests,
    ),
    Section(
        "dying",
        _("Dying"),
        (
            _(
                "At 0 HP you roll nothing and count rounds. You owe one death save for each, and "
                "roll them all at once when someone heals or examines you, or in round %(last)s."
            ),
            _(
                "%(death_dc)s or more is a success, less a failure; a 20 and a 1 count twice. "
                "With %(tally)s failures you were dead already, and whatever was spent on you "
                "stays spent. With as many successes you are stable, and wake after 1d4 hours."
            ),
            _(
                "One use of a healer's kit allows a DC %(medicine)s Medicine check with DEX or "
                "INT, which counts like one more death save. Damage while you are down is a "
                "failure, or two on a critical hit. Leftover damage that reaches your maximum HP "
                "kills outright."
            ),
        ),
        settings=("death_ruling", "medicine_ruling"),
    ),
    Section(
        "rolls",
        _("The players roll"),
        (
            _(
                "When you are attacked, roll d20 + AC against %(opposed)s + the attack bonus. A "
                "tie defends and so does any 20; a 1 is a critical hit. The odds are those of an "
                "ordinary attack roll."
            ),
            _(
                "Where a monster would save, roll d20 + your spell save DC against %(opposed)s + "
                "its save bonus, once for each target. A tie lands. In both rolls the opponent's "
                "advantage is your disadvantage, and the other way round."
            ),
            _(
                "MegaCrit: after a critical hit, roll one more plain d20. If that would be "
                "critical too, all the doubled damage dice show their highest face."
            ),
        ),
    ),
    Section(
        "actions",
        _("Actions in a fight"),
        (
            _(
                "Each turn gives you your speed, one action, and a bonus action if something "
                "offers one. You have one reaction until your next turn. Beside a spell cast as a "
                "bonus action, that turn allows only a cantrip of one action."
            ),
            _(
                "Dash: your speed once more. Disengage: no opportunity attacks on you this turn. "
                "Dodge: until your next turn, advantage on DEX saves and on defense rolls against "
                "those you see. Help: advantage for a friend's next check, or next attack on a foe "
                "beside you. Hide: roll Stealth. Ready: name a trigger, and act on it as your "
                "reaction."
            ),
            _(
                "Opportunity attack: when a foe that you see walks out of your reach, your "
                "reaction buys one melee attack."
            ),
            _(
                "Grapple or shove, in place of one attack: your Athletics against the Athletics or "
                "Acrobatics of someone at most one size larger. If you win, they are grappled; or "
                "they fall prone or move 5 ft. Breaking free takes an action and the same contest."
            ),
            _(
                "Cover adds to AC and DEX saves: +2 behind half, +5 behind three quarters. Nobody "
                "can aim at someone in total cover."
            ),
            _(
                "Concentration holds one spell at a time. Damage asks for a CON save against 10 or "
                "half the damage, whichever is more. Being incapacitated ends it."
            ),
        ),
    ),
    Section(
        "minions",
        _("Minions"),
        (
            _(
                "Any damage from an attack or a failed save kills a minion. Other damage must "
                "reach its HP, or it does nothing."
            ),
            _(
                "Overkill: what an attack deals beyond a minion's HP goes on to the next of its "
                "kind, for as long as damage is left and one can be reached. In melee that means "
                "within reach; at a distance, in a straight line and within short range."
            ),
        ),
    ),
    Section(
        "resource-dice",
        _("Resource dice"),
        (
            _(
                "Arrows and charges are not counted. Roll their die with each use: on %(shrinks)s"
                " or less it shrinks one step (%(ladder)s). That use still happens, and the last "
                "one needs no roll."
            ),
            _(
                "A full stack of ammunition is a %(stack)s. Stacks never merge, and the smallest "
                "is used first. A specialist raises a die for a share of the list price for each "
                "step."
            ),
        ),
        tables.ammunition,
    ),
    Section(
        "light",
        _("Light and darkness"),
        (
            _(
                "A cantrip that sheds light for as long as it lasts needs concentration. A "
                "species that would have darkvision has low-light vision instead: dim light does "
                "not hinder it, but darkness does. Darkvision from a spell, item or class stays."
            ),
        ),
    ),
)
