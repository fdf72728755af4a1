"""Flames, and what can be seen by them."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "lighting.bright": pgettext_lazy("lighting", "Bright"),
    "lighting.dim": pgettext_lazy("lighting", "Dim"),
    "lighting.dark": pgettext_lazy("lighting", "Dark"),
    "sight.lit": _("lit to %(bright)s ft, dimly to %(dim)s"),
    "sight.clear_to": _("you see well to %(feet)s ft"),
    "sight.poor_to": _("you see dimly to %(feet)s ft"),
    "sight.poor": _("you see poorly"),
    "sight.none": _("you see nothing"),
    "light.reach": _("%(bright)s ft bright, %(dim)s more dim"),
    "light.cone": _("a cone, %(bright)s ft bright, %(dim)s more dim"),
    "light.dim_reach": _("%(dim)s ft dim"),
    "light.place": _("The light of this place: %(lighting)s."),
    "light.fades": _("The party's light is gone: %(lighting)s."),
    "light.lit": _("%(name)s lights: %(item)s (%(time)s)."),
    "light.filled": _("%(name)s pours in a flask of oil: %(item)s (%(time)s)."),
    "light.put_out": _("%(name)s puts out: %(item)s (%(time)s left)."),
    "light.hood_down": _("%(name)s lowers the hood: %(item)s."),
    "light.hood_up": _("%(name)s raises the hood: %(item)s."),
    "light.low": _("Burning low: %(item)s (%(name)s), %(time)s left."),
    "light.burnt_out": _("Burnt out: %(item)s (%(name)s)."),
    "light.smothered": _("%(item)s goes out in there."),
    "light.no_source": _("%(item)s cannot be lit. Take a torch, a candle, a lamp or a lantern."),
    "light.burns": _("%(item)s is burning. Put it out first."),
    "light.is_out": _("%(item)s is not burning. Light it first."),
    "light.no_hood": _("%(item)s has no hood. Put it out instead."),
    "light.no_oil": _("%(item)s needs a flask of oil. Buy one or ask the party."),
    "light.no_room": _("%(item)s takes no oil now. A lamp has room in its last hour."),
    "light.one_each": _("%(item)s burns one at a time. Put it out before changing the number."),
}
