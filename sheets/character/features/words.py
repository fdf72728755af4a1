from django.utils.translation import gettext_lazy as _

from campaigns.wording import Words

WORDS: Words = {
    "counter.added": _("%(name)s gains a feature: %(what)s."),
    "counter.removed": _("%(name)s loses a feature: %(what)s."),
    "counter.from_class": _(
        "%(what)s comes with the class. Edit it in the list, or put it back if it was removed."
    ),
    "counter.used": _("%(name)s uses %(what)s: %(left)s of %(most)s left."),
    "counter.regained": _("%(name)s regains %(what)s: %(left)s of %(most)s left."),
    "counter.amount": _("%(what)s +%(count)s"),
    "counter.by_hand": _("No rest restores these, so count them back by hand: %(counters)s."),
    "counter.slots": _("%(count)s × %(slot)s"),
    "counter.rested": _("Uses back: %(counters)s."),
}
