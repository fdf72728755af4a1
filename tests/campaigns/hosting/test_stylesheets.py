from django.core.management import call_command

from campaigns.site import static_files
from campaigns.site.environment import ASSETS


def test_collected_stylesheets_are_one_compressed_file_in_the_order_of_the_source(
    settings, tmp_path
):
    sources = [(ASSETS / "static" / name).read_bytes() for name in static_files.stylesheets()]
    settings.STATIC_ROOT, settings.WHITENOISE_USE_FINDERS = tmp_path, False
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["*.js"])
    (joined,) = static_files.stylesheets()
    assert len(sources) > 1
    collected = (tmp_path / joined).read_text(encoding="utf-8")
    assert collected == static_files.minified(joined, b"\n".join(sources).decode())
    assert ("/*" in collected, "--night: ;" in collected) == (False, True)
    assert (tmp_path / f"{joined}.gz").exists()
