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
    "attacks.not_a_stack": _("%(item)s is carried as it is, and cannot become a weapon or armor."),
}
