from sheets.models.rule_texts import RuleFile
from tests.exchange.rule_texts.files import ENGLISH, load, sealed, upload
from tests.routes.expectations import GM, get, post, route

route("rule-texts", GM, lambda t: get())
route("review-rule-texts", GM, lambda t: post(files=upload("spells.json", ENGLISH)))
route("load-rule-texts", GM, lambda t: post(sealed=sealed(t, spells=ENGLISH)))


@route("remove-rule-texts", GM)
def loaded(t):
    load(t, spells=ENGLISH)
    return post(RuleFile.objects.get(campaign_id=t.id).id)
