"""A player of a demo campaign on a real server."""

import json
import secrets

import httpx

_TALLY = """
import json
from campaigns.models import Campaign, Entry
from sheets.models import Item
coins = Item.objects.filter(holder_id="{holder}", key__in=["pp", "ep"])
entries = Entry.objects.filter(campaign_id="{campaign}")
print(json.dumps({{
    "coins": dict(coins.values_list("key", "quantity")),
    "keys": list(entries.exclude(key="").values_list("key", flat=True)),
    "gapless": entries.count() == Campaign.objects.get(pk="{campaign}").revision,
}}))
"""


class Player:
    def __init__(self, origin, link, **options):
        self.http = httpx.Client(base_url=origin, trust_env=False, timeout=60, **options)
        self.page = self.http.get(link, follow_redirects=True).raise_for_status()
        _c, self.campaign, _sheet, self.holder = self.page.url.path.strip("/").split("/")

    def find_coins(self, key=None):
        """One tap that changes two rows: a platinum and an electrum coin more."""
        headers = {
            "HX-Request": "true",
            "Haversack-Key": key or secrets.token_hex(16),
            "X-CSRFToken": self.http.cookies["csrftoken"],
            "Origin": str(self.http.base_url).rstrip("/"),
        }
        path = f"/c/{self.campaign}/holder/{self.holder}/purse/receive/"
        return self.http.post(path, data={"pp": 1, "ep": 1}, headers=headers)

    def stored_taps(self, server):
        """The keys of the taps in the database, which must hold each whole or not at all."""
        script = _TALLY.format(campaign=self.campaign, holder=self.holder)
        tally = json.loads(server.manage("shell", "-v", "0", "-c", script).stdout)
        assert tally["coins"] == {"pp": len(tally["keys"]), "ep": len(tally["keys"])}
        assert tally["gapless"]
        return set(tally["keys"])
