from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words, word

WORDS: Words = {
    "attacks.made": _("%(name)s attacks: %(weapon)s"),
    "attacks.at": _("%(name)s attacks %(target)s: %(weapon)s"),
    "attacks.on": _("%(outcome)s on %(target)s."),
    "attacks.outcome": lambda outcome: f"{word(outcome)}.",
    "attacks.damage": _("Damage"),
    "attacks.dealt": _("%(amount)s damage."),
    "attacks.damage_of": _("%(name)s rolls damage: %(weapon)s"),
    "attacks.added": _("%(name)s has a new attack: %(attack)s"),
    "attacks.removed": _("%(name)s no longer has the attack %(attack)s"),
    "attacks.no_damage": _("%(weapon)s deals no damage."),
    "attacks.now_weapon": _("%(name)s: %(item)s is a weapon now"),
    "attacks.now_armor": _("%(name)s: %(item)s is armor now"),
    "attacks.not_made_up": _("%(item)s cannot take these figures. Make up an item instead."),
}
