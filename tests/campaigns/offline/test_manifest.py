from django.conf import settings
from django.contrib.staticfiles import finders
from PIL import Image


def test_the_manifest_names_icons_of_the_sizes_that_a_home_screen_needs(client, db):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    sizes = {}
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix(settings.STATIC_URL))) as image:
            sizes[icon["sizes"]] = image.size
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
