from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.wording import Words

WORDS: Words = {
    "encounter.made": _("The encounter “%(name)s” is ready to be filled."),
    "encounter.deleted": _("The encounter “%(name)s” is deleted."),
    "encounter.started": _("A fight begins. Roll initiative!"),
    "encounter.ended": _("The fight is over."),
    "encounter.joined": _("%(name)s joins the encounter."),
    "encounter.left": _("Taken out of the encounter: %(name)s."),
    "encounter.too_many": _("A campaign holds %(most)s encounters at most. Delete an old one."),
    "encounter.full": _(
        "An encounter holds %(most)s combatants at most. A group of minions counts as one."
    ),
    "encounter.none_running": _("No encounter is running. The GM starts one under Encounters."),
    "encounter.other_running": _("An encounter is running already. End that one first."),
    "encounter.twice": _("That character has joined the encounter again in the meantime."),
    "turn.begins": _("Round %(round)s: %(name)s."),
    "turn.round_begins": _("A whole round passes. This is round %(round)s."),
    "turn.round_passes": _("A round passes."),
    "turn.nothing_to_count": _("Nobody is dying and no turn has begun, so no round is counted."),
    "turn.nobody": _("Nobody here can take a turn. Add someone, or end the encounter."),
    "turn.counted": _(
        "This round is counted for %(name)s already. The turn order counts the next one."
    ),
    "turn.down": _("down, round %(round)s of %(last)s"),
    "turn.initiative": _("%(name)s: initiative %(total)s."),
    "turn.initiative_of": _("Initiative: %(name)s"),
    "turn.no_initiative_due": _("%(name)s has no initiative to roll. The GM can change the order."),
    "monster.minions": _("%(name)s minions"),
    "monster.attack": _("Attack"),
    "monster.untyped": _("Other"),
    "monster.defeated": _("defeated"),
    "monster.condition": _("target: %(condition)s"),
    "monster.added": _("Added: %(amount)s × %(name)s."),
    "monster.saved": _("It is saved for later encounters."),
    "monster.forgotten": _("%(name)s is no longer among your saved monsters."),
    "monster.too_many": _("You can save %(most)s monsters at most. Delete one first."),
    "monster.hurt": _("%(name)s takes %(amount)s damage."),
    "monster.falls": _("%(name)s takes %(amount)s damage and falls."),
    "monster.minions_hurt": ngettext_lazy(
        "%(name)s: %(amount)s damage, one falls.",
        "%(name)s: %(amount)s damage, %(count)s fall.",
        "count",
    ),
    "monster.healed": _("%(name)s is healed by %(amount)s."),
    "monster.raised": _("%(name)s: %(amount)s back on their feet."),
    "monster.hp_left": _("%(left)s of %(of)s HP left."),
    "monster.standing": _("%(left)s of %(of)s left standing."),
}
