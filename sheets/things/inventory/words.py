from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "item.counted": _("%(count)s × %(item)s"),
    "item.added": _("%(name)s gets: %(item)s."),
    "item.moved": _("%(item)s: from %(source)s to %(target)s."),
    "item.stowed": _("%(name)s stows %(item)s in: %(container)s."),
    "item.taken_out": _("%(name)s takes out: %(item)s."),
    "item.worn": _("%(name)s equips: %(item)s."),
    "item.taken_off": _("%(name)s unequips: %(item)s."),
    "item.split": _("%(name)s splits off: %(item)s."),
    "item.used": _("%(name)s uses: %(item)s. Uses left: %(left)s."),
    "item.removed": _("%(name)s no longer has: %(item)s."),
    "item.with_contents": _("With it: %(contents)s."),
    "item.already_there": _("%(item)s is there already."),
    "item.not_worn": _("%(item)s is not equipped."),
    "item.split_some": _("%(item)s: to split a stack, enter fewer than all of it."),
    "item.single": _(
        "%(item)s: a container or an equipped thing is a single piece. Add another one instead."
    ),
    "item.out_of_reach": _(
        "%(name)s is out of reach, left at: %(place)s. Tap “We are back” once you are there."
    ),
    "item.offer_pile": _("Put it on the pile"),
    "item.offer_overrule": _("Allow it anyway"),
}
