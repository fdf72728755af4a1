"""Small files in the two formats, with made-up texts."""

import json
import re
from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.web.routes import to


def listed(part, *rows):
    """As 5e-database has it. A row is a name, its lines and maybe more fields."""
    return [
        {"index": "x", "name": name, "desc": lines, "url": f"/api/2014/{part}/x", **dict(*more)}
        for name, lines, *more in rows
    ]


def babele(**entries):
    rows = {key: {"name": name, "description": html} for key, (name, html) in entries.items()}
    return {"label": "Zauber", "entries": rows}


ENGLISH = listed("spells", ("Bless", ["Three friends glow."]), ("Sleep", ["They snore."]))
GERMAN = babele(Bless=("Segnen", "<p>Drei Freunde leuchten.</p>"))


def raw(data):
    return data if isinstance(data, bytes) else json.dumps(data).encode()


def upload(name, data):
    return SimpleUploadedFile(name, raw(data))


def review(table, **files):
    uploads = [upload(f"{name}.json", data) for name, data in files.items()]
    return table.gm.post(to(table.id, "review-rule-texts"), {"files": uploads})


def sealed(table, **files):
    return unescape(re.search(r'name="sealed" value="(.*?)"', review(table, **files).text)[1])


def load(table, **files):
    table.gm.do("load-rule-texts", sealed=sealed(table, **files))
