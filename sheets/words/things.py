"""Slots, containers, stacks, armor and the catalogue."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "slots.str": _("STR, higher than CON"),
    "slots.con": _("CON, higher than STR"),
    "slots.str_or_con": _("STR or CON, which are equal"),
    "slots.times": _("%(factor)s × %(ability)s"),
    "slots.powerful_build": _("Powerful Build: counts as %(size)s"),
    "slots.fixed": _("Fixed slots"),
    "carried.gear": _("Gear"),
    "carried.armor": _("Armor and shields"),
    "carried.rations": _("Rations"),
    "carried.coins": _("Coins"),
    "carried.rations_past_box": _("Rations that do not fit the box"),
    "carried.coins_past_purse": _("Coins that do not fit the purse"),
    "carried.creatures": _("Carried creatures"),
    "inventory.over_maximum": _(
        "%(name)s would carry %(load)s bulk, but the maximum is %(maximum)s. Drop something "
        "first, or put this on the party's pile."
    ),
    "inventory.carries_itself": _(
        "Nobody can carry themselves, or someone who is carrying them. Choose another bearer."
    ),
    "inventory.bad_bulk": _(
        "Enter the bulk as a number from 0 with at most two decimals, such as 2 or 0.2."
    ),
    "inventory.too_much_bulk": _("That is too much bulk. Enter at most %(most)s."),
    "container.into_itself": _(
        "%(name)s cannot go inside itself or anything it holds. Choose another container."
    ),
    "container.magical_in_magical": _(
        "%(name)s cannot go inside %(outer)s, as both are magical containers. Carry them apart."
    ),
    "container.too_deep": _("Containers nest at most %(most)s deep. Put %(name)s further out."),
    "container.not_a_container": _(
        "%(name)s cannot hold anything without a capacity. Give it one, or put the things "
        "elsewhere."
    ),
    "container.stacked": _(
        "%(name)s can hold things only as a single piece. Split one off, or empty it first."
    ),
    "container.full": _(
        "%(name)s holds %(capacity)s bulk, and this is %(over)s too much. Take something out or "
        "stow less."
    ),
    "stack.bad_quantity": _("Enter a quantity from 1 to %(most)s."),
    "stack.one_die_each": _(
        "%(name)s: a resource die stands for the whole stack. Add another stack instead."
    ),
    "stack.not_that_many": _(
        "%(name)s: the count is %(quantity)s. Choose at least 1 and no more than that."
    ),
    "stack.no_uses": _("%(name)s: no use is left. Refill it or take another."),
    "stack.gone": _("%(name)s: no longer here. The history shows where it went."),
    "wear.not_wearable": _(
        "%(name)s cannot be worn or wielded. Edit its kind if it is clothing, armor or a weapon."
    ),
    "wear.wrong_size": _(
        "%(name)s is size %(size)s and does not fit size %(wearer)s. An armorer can alter it by "
        "one size from how it was made."
    ),
    "wear.taken": _("Only one armor and one shield at a time. Take off %(other)s to use %(name)s."),
    "attune.not_needed": _("%(name)s needs no attunement. Edit the item if it should."),
    "attune.too_many": _(
        "You can be attuned to at most %(most)s items. End one of these first: %(names)s."
    ),
    "armor.not_armor": _("%(name)s cannot be altered. Choose armor or a shield."),
    "armor.same_size": _("%(name)s is already size %(size)s. Choose another size."),
    "armor.too_far": _(
        "%(name)s was made in size %(natural)s and stays within one size of that. It can become: "
        "%(sizes)s."
    ),
    "catalogue.unknown": _(
        "That is not in the catalogue. Search again, or make up an item of your own."
    ),
    "catalogue.is_pack": _("%(name)s is a set of things. Add it from the catalogue to unpack it."),
    "category.weapon": _("Weapons"),
    "category.ammunition": _("Ammunition"),
    "category.armor": _("Armor and shields"),
    "category.pack": _("Equipment packs"),
    "category.gear": _("Gear"),
    "category.container": _("Containers"),
    "category.supplies": _("Food and water"),
    "category.attire": _("Clothes and jewellery"),
    "category.tool": _("Tools and kits"),
    "category.instrument": _("Musical instruments"),
    "category.arcane_focus": _("Arcane focus"),
    "category.druidic_focus": _("Druidic focus"),
    "category.holy_symbol": _("Holy symbols"),
    "category.tack": _("For animals"),
    "category.magic": _("Magic items"),
    "category.coin": _("Coins"),
    "category.valuable": _("Valuables"),
    "catalogue.generic": _("%(name)s comes in several kinds. Search for it and choose one."),
    "enchant.long_name": _("%(item)s: the new name would be too long. Shorten this one first."),
    "cover.filled": _("%(item)s would no longer hold its contents. Empty it first."),
    "cover.supplies": _(
        "%(item)s: coins, food and water cannot keep that secret. Make up an item."
    ),
    "rarity.common": pgettext_lazy("rarity", "Common"),
    "rarity.uncommon": pgettext_lazy("rarity", "Uncommon"),
    "rarity.rare": pgettext_lazy("rarity", "Rare"),
    "rarity.very_rare": pgettext_lazy("rarity", "Very rare"),
    "rarity.legendary": pgettext_lazy("rarity", "Legendary"),
    "rarity.artifact": pgettext_lazy("rarity", "Artifact"),
    "rarity.varies": pgettext_lazy("rarity", "Rarity varies"),
    "attuner.spellcaster": pgettext_lazy("attuner", "Spellcaster"),
    "attuner.dwarf": pgettext_lazy("attuner", "Dwarf"),
    "attuner.good": pgettext_lazy("attuner", "Good alignment"),
    "attuner.evil": pgettext_lazy("attuner", "Evil alignment"),
    "charges.too_few": _("%(item)s has too few charges for that. Left: %(left)s."),
    "charges.way": _("Charges: %(count)s of %(left)s"),
    "charges.count": _("Charges: %(count)s"),
    "spell.from_item": _("%(spell)s, from: %(item)s"),
    "attack.loaded": _("%(weapon)s with %(ammunition)s"),
    "scroll.foreign": _(
        "This spell is on none of your classes' lists, so by the rules you cannot read the scroll."
    ),
    "scroll.check": _(
        "It is above your level: first make a DC %(dc)s check with your spellcasting ability. "
        "If that fails, the scroll is lost."
    ),
}
