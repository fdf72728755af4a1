import io
import os
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
import segno
import uvicorn
from django.core.management import CommandError, call_command

from campaigns.management.commands import serve
from campaigns.models.people import new_secret
from campaigns.site import addresses
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("first-start") / "data") as running:
        yield running


@pytest.fixture
def announce(db, settings, tmp_path, monkeypatch):
    """What `serve` prints on a machine in a wifi, with no socket opened."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setenv(addresses.LISTENER_VARIABLE, "")
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.20", "10.0.0.7"])
    monkeypatch.setattr(uvicorn, "run", lambda *args, **options: None)
    monkeypatch.setattr(serve, "_check_free", lambda listener: None)
    monkeypatch.setattr(serve.connections, "close_all", lambda: None)

    def run(*arguments):
        output = io.StringIO()
        call_command("serve", *arguments, stdout=output)
        return output.getvalue()

    return run


def test_on_loopback_serve_prints_its_address_and_how_to_let_phones_in(server):
    assert f"Haversack is at {server.url}/" in server.output
    assert "--host 0.0.0.0" in server.output


def test_on_every_interface_serve_prints_the_lan_address_and_its_qr_code(announce):
    code = io.StringIO()
    segno.make_qr("http://192.168.1.20:8123/").terminal(code, compact=True, border=2)
    output = announce("--host", "0.0.0.0", "--port", "8123")
    assert "Phones open http://192.168.1.20:8123/" in output
    assert code.getvalue() in output
    assert "try http://10.0.0.7:8123/" in output


@pytest.mark.parametrize("arguments", [["--port", "70000"], ["--port", "x"], ["--workers", "0"]])
def test_an_absurd_number_is_refused(announce, arguments):
    with pytest.raises(CommandError, match="give a whole number from 1 to"):
        announce(*arguments)


def test_a_port_in_use_gives_one_clear_line(server):
    result = server.manage("serve", "--port", server.port, check=False)
    assert result.returncode == 1
    [line] = (result.stdout + result.stderr).splitlines()
    assert f"Port {server.port} is in use" in line


def test_a_data_folder_that_cannot_be_made_gives_a_clear_error(announce, settings, tmp_path):
    (tmp_path / "file").touch()
    settings.DATA_DIR = tmp_path / "file" / "data"
    with pytest.raises(CommandError, match="Set HAVERSACK_DATA"):
        announce()


def test_static_files_are_compressed_and_cached_for_good(server, settings):
    url = f"{server.url}{settings.STATIC_URL}django_htmx/htmx-2.min.js"
    for encoding in ("gzip", "br"):
        response = httpx.get(url, headers={"accept-encoding": encoding})
        assert response.headers["content-encoding"] == encoding
        assert "immutable" in response.headers["cache-control"]
        assert "htmx" in response.text


def test_the_secret_is_long_and_private(server):
    secret = server.data / "secret"
    assert len(secret.read_text()) >= 50
    assert os.name == "nt" or stat.S_IMODE(secret.stat().st_mode) == 0o600


def test_a_second_start_keeps_the_campaigns_the_secret_and_the_static_files(server):
    server.manage("shell", "-c", "Campaign.objects.create(name='The Vale')")
    kept = [server.data / "secret", *(server.data / "static").iterdir()]
    written = [path.stat().st_mtime_ns for path in kept]
    server.stop()
    server.start()
    assert [path.stat().st_mtime_ns for path in kept] == written
    assert "The Vale" in server.manage("shell", "-c", "print(Campaign.objects.get().name)").stdout


def test_servers_that_start_together_on_a_new_folder_both_come_up(tmp_path):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        servers = list(pool.map(stack.enter_context, [Server(tmp_path), Server(tmp_path)]))
        assert [httpx.get(f"{each.url}/healthz").text for each in servers] == ["ok", "ok"]


def test_a_failing_request_is_logged_without_the_secret_of_its_link():
    with Server() as server:
        secret = new_secret()
        with closing(sqlite3.connect(server.data / "haversack.sqlite3")) as database:
            tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            for (table,) in tables.fetchall():
                if table.startswith("campaigns_"):
                    database.execute(f"ALTER TABLE {table} RENAME TO lost_{table}")
        assert httpx.get(f"{server.url}/l/{secret}").status_code == 503
        assert "Service Unavailable: /l/[hidden]" in server.output
        assert "no such table" in server.output
        assert secret not in server.output


def test_reload_serves_static_files_from_the_source_uncached():
    with Server(arguments=["--reload"]) as server:
        response = httpx.get(f"{server.url}/static/live/django_htmx/htmx-2.min.js")
        assert response.status_code == 200
        assert response.headers["cache-control"] == "max-age=0, public"
        assert not (server.data / "static").exists()
