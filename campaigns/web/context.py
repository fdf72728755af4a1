"""What the frame around every page needs."""

from django.conf import settings
from django.http import HttpRequest

from campaigns.hosting.founding import needs_passphrase
from campaigns.site import static_files


def frame(request: HttpRequest) -> dict[str, object]:
    return {
        "needs_passphrase": needs_passphrase(),
        "release": settings.RELEASE,
        "stylesheets": static_files.stylesheets(),
        "modules": static_files.modules(),
    }
