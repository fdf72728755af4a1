"""Attacks and the properties of weapons."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "attack.unarmed": _("Unarmed strike"),
    "attack.two_handed": _("%(weapon)s, two hands"),
    "attack.off_hand": _("%(weapon)s, as second weapon"),
    "attack.magic": pgettext_lazy("attack", "magic bonus"),
    "attack.own_bonus": pgettext_lazy("attack", "further bonus"),
    "attack.second_weapon": _("a second weapon adds no modifier"),
    "attack.too_heavy": _("a heavy weapon in small hands"),
    "attack.unproficient": _("No proficiency with this weapon."),
    "attack.martial_arts": _("Martial Arts gives the damage die."),
    "attack.brutal": _("Brutal Critical adds %(dice)s to a critical hit."),
    "attack.enlarged": _("Enlarge adds the d4."),
    "attack.reduced": _("Reduce: take 1d4 off the damage yourself, down to 1 at the lowest."),
    "attack.unattuned": _("Its magic waits for attunement."),
    "attack.shield_in_the_way": _("%(weapon)s needs both hands. Put the shield away first."),
    "attack.gone": _("That attack is no longer at hand. Draw the weapon again."),
    "attack.barred": _("%(name)s cannot attack while this lasts: %(cause)s."),
    "attack.no_ammunition": _("%(weapon)s: no ammunition left. Add some to the inventory."),
    "property.finesse": pgettext_lazy("weapon", "Finesse"),
    "property.light": pgettext_lazy("weapon", "Light"),
    "property.heavy": pgettext_lazy("weapon", "Heavy"),
    "property.reach": pgettext_lazy("weapon", "Reach"),
    "property.thrown": pgettext_lazy("weapon", "Thrown"),
    "property.two-handed": pgettext_lazy("weapon", "Two-handed"),
    "property.versatile": pgettext_lazy("weapon", "Versatile"),
    "property.ammunition": pgettext_lazy("weapon", "Ammunition"),
    "property.loading": pgettext_lazy("weapon", "Loading"),
    "property.special": pgettext_lazy("weapon", "Special"),
}
