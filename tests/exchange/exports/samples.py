"""Writes the sample files of the current format version. Those of a release never change.

    HAVERSACK_DATA=$(mktemp -d) python manage.py shell -c \
        "from tests.exchange.exports.samples import write; write()"
"""

from pathlib import Path

from campaigns.backups import archive
from campaigns.site.preparation import prepare
from sheets.exchange.exports.layout import VERSION
from tests.exchange.exports.files import furnish
from tests.table import Table

HERE = Path(__file__).parent


def write():
    prepare()
    table = furnish(Table())
    files = {
        "campaign": table.gm.open("export-campaign"),
        "character": table.owner.open("export-character", table.hero),
    }
    for name, reply in files.items():
        (HERE / f"{name}-version-{VERSION}.json").write_bytes(reply.content)
    archive.back_up(HERE.parent / "backups" / f"version-{archive.VERSION}.zip")
