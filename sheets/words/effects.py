"""Effects and their formulas."""

from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "effect.noted": _("%(name)s: %(note)s."),
    "effect.unknown": _("An effect cannot hold “%(what)s”. Choose from its lists."),
    "effect.too_many": _("That is too much for one effect: %(most)s parts at most."),
    "effect.incomplete": _("Each change needs what it changes and how, and a note needs its text."),
    "effect.wrong_mode": _("That cannot be changed in this way. Choose another kind of change."),
    "effect.no_counter": _("The feature that pays for this is not on the sheet. Add it first."),
    "formula.too_long": _("A formula can be %(most)s characters long at most. Shorten it."),
    "formula.unreadable": _("“%(text)s” is no formula. Write it like 2 + prof or (level / 2)d6."),
    "formula.unknown_name": _("A formula knows no “%(name)s”. Try level, prof, slot or str."),
    "formula.dice_only_added": _("In “%(text)s”, dice can only be added or subtracted."),
    "formula.no_dice_here": _("Only a bonus to a roll can have dice. Make “%(text)s” a number."),
    "formula.circular": _(
        "This would go round in a circle: “%(name)s” is worked out after what it is to change."
    ),
    "rider.gone": _("That is no longer on offer. Begin the roll again."),
    "rider.misfit": _("That does not work with this roll: %(name)s."),
    "rider.no_slot": _("%(name)s: no such spell slot is left. Choose another."),
    "rider.cost": _("%(points)s × %(what)s (%(left)s left)"),
    "rider.paid": _("%(name)s, paid with: %(cost)s."),
    "rider.aura": "%(name)s (%(owner)s)",
    "rider.on_the_opponent": _("%(name)s on the opponent"),
    "rider.on_offer": _("On offer at the roll: %(names)s."),
    "rider.penalty": _("Penalty die"),
    "rider.extra": _("Extra dice"),
    "rider.extra_was": _("Extra dice: %(dice)s."),
    "rider.need_total": _("You need a total of %(dc)s."),
    "rider.react": _("Use your reaction?"),
    "rider.after_hit": _("That is a hit, unless a reaction turns it."),
    "rider.after_critical": _("That is a critical hit, and a higher AC will not change it."),
    "rider.after_unknown": _("Ask the GM whether that holds. If not, you can still react."),
    "rider.evaded": _("%(name)s: no damage."),
    "rider.forces": _("%(name)s uses: %(what)s."),
    "dice.other_dice": _(
        "The dice have changed since you typed %(sum)s. Type the sum of them all."
    ),
    "attack.on_a_critical": _("%(name)s adds %(dice)s to a critical hit."),
}
