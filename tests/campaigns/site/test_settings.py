import pytest
from django.core.exceptions import ImproperlyConfigured

from campaigns.site import environment
from tests.servers import Server


def test_loading_the_settings_leaves_no_data_folder(tmp_path):
    Server(tmp_path / "data").manage("check")
    assert list(tmp_path.iterdir()) == []


def test_an_https_address_passes_the_deployment_check():
    env = {"HAVERSACK_URL": "https://table.example", "HAVERSACK_SECRET": "0123456789" * 6}
    result = Server(env=env).manage("check", "--deploy", "--fail-level", "WARNING")
    assert "no issues" in result.stdout


@pytest.mark.parametrize("url", ["table.example", "ftp://table.example", "https://x.example/app"])
def test_a_public_url_that_is_no_plain_origin_is_refused(monkeypatch, url):
    monkeypatch.setenv("HAVERSACK_URL", url)
    with pytest.raises(ImproperlyConfigured, match="HAVERSACK_URL must look like"):
        environment.public_url()


def test_the_fingerprint_follows_the_content_and_the_names_of_static_files(tmp_path):
    script = tmp_path / "queue.js"
    script.write_text("one")
    first = environment.fingerprint(tmp_path)
    script.write_text("one")
    assert environment.fingerprint(tmp_path) == first
    script.write_text("two")
    edited = environment.fingerprint(tmp_path)
    script.rename(tmp_path / "taps.js")
    assert len({first, edited, environment.fingerprint(tmp_path)}) == 3


def test_sqlite_takes_the_write_lock_at_once_and_syncs_every_commit():
    script = (
        "from django.db import connection as c;"
        "print(c.cursor().execute('PRAGMA synchronous').fetchone()[0], c.transaction_mode)"
    )
    server = Server(env={"DATABASE_URL": "sqlite://:memory:"})
    assert server.manage("shell", "-v0", "-c", script).stdout.split() == ["2", "IMMEDIATE"]
