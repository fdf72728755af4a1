"""The configurations in the hosting guide, under a real nginx, Caddy and systemd."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
import uvicorn

from tests.campaigns.hosting.players import Player
from tests.servers import PATIENCE, ROOT, Server, free_port

PATH = os.environ["PATH"] + os.pathsep + "/usr/sbin"
FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def program(name, package):
    return shutil.which(name, path=PATH) or pytest.skip(f"On Debian: apt install {package}")


def documented(language, changes):
    guide = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    text = re.search(rf"```{language}\n(.*?)```", guide, re.S)[1]
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def nginx(folder, port, upstream):
    changes = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/letsencrypt/live/table.example.org": str(folder),
    }
    temporary = "".join(f"{name}_temp_path {folder}/{name};" for name in FOLDERS)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {temporary}\n{documented('nginx', changes)} }}"
    )
    return [program("nginx", "nginx-light"), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]


def caddy(folder, port, upstream):
    """With a certificate from a file, so that it asks nobody for one."""
    changes = {
        "    log {": "admin off\nauto_https off\nlog {",
        "table.example.org {": f"https://:{port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
    }
    (folder / "Caddyfile").write_text(documented("caddyfile", changes))
    return [program("caddy", "caddy"), "run", "--config", "Caddyfile"]


@contextmanager
def running(command, folder, port):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    with (
        (folder / "output.log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, env={"HOME": folder}, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def test_systemd_accepts_the_documented_unit(tmp_path):
    unit = tmp_path / "haversack.service"
    command = "/opt/haversack/bin/haversack serve"
    unit.write_text(documented("ini", {command: f"{sys.executable} manage.py serve"}))
    verify = [program("systemd-analyze", "systemd"), "verify", "--recursive-errors=no", unit]
    result = subprocess.run(verify, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    # An unknown key or a bad value is only a warning.
    assert unit.name not in result.stderr


def test_the_guide_states_the_proxies_that_are_believed_by_default(monkeypatch):
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    believed = uvicorn.Config("unused:app", log_config=None).forwarded_allow_ips
    guide = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert f"| `FORWARDED_ALLOW_IPS` | `{believed}` |" in guide


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_pages_taps_and_live_updates_pass_through_the_documented_proxy(tmp_path, proxy):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    with (
        Server(env={"HAVERSACK_URL": origin}) as server,
        running(proxy(tmp_path, port, server.port), tmp_path, port) as trust,
    ):
        link = server.demo()["characters"][0]["edit"]
        player = Player(origin, link, verify=trust)
        assert "max-age=31536000" in player.page.headers["Strict-Transport-Security"]
        assert all(cookie.secure for cookie in player.http.cookies.jar)
        assert origin + link in player.http.get(f"/c/{player.campaign}/links/").text

        with player.http.stream("GET", f"/c/{player.campaign}/stream/") as stream:
            revisions = (int(line[6:]) for line in stream.iter_lines() if line[:6] == "data: ")
            before = next(revisions)
            assert player.find_coins().headers["Haversack-Outcome"] == "saved"
            assert next(revisions) == before + 1
        assert link not in server.output
        server.stop()
        assert player.http.get(link).status_code == 502
        assert player.http.get("/healthz").status_code == 502

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "refused" in logs
    assert link not in logs
