"""A link as people pass it on: an address to copy and a code to scan."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest

from campaigns.models import Link
from campaigns.site.addresses import absolute


@dataclass(frozen=True)
class Share:
    link_id: str
    url: str

    @property
    def qr(self) -> str:
        code = segno.make(self.url, error="m", micro=False, mask=2)
        return code.svg_data_uri(scale=4, border=3, light="#fff")


def share(request: HttpRequest, link: Link) -> Share:
    return Share(link.id, absolute(request, link.path))
