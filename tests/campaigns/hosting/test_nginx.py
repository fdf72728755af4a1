"""The configuration in the hosting guide, under a real nginx."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from tests.campaigns.hosting.players import Player
from tests.servers import PATIENCE, ROOT, Server, free_port

NGINX = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def documented_site(folder, port, upstream):
    guide = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    site = re.search(r"```nginx\n(.*?)```", guide, re.S)[1]
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/letsencrypt/live/table.example.org": str(folder),
    }.items():
        assert old in site
        site = site.replace(old, new)
    return site


@contextmanager
def nginx(folder, port, upstream):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1"
    request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    temporary = "".join(f"{name}_temp_path {folder}/{name};" for name in FOLDERS)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {temporary}\n"
        f"{documented_site(folder, port, upstream)} }}"
    )
    command = [NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", folder / "error.log"]
    with subprocess.Popen(command) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


@pytest.mark.skipif(not NGINX, reason="nginx is not installed. On Debian: apt install nginx-light")
def test_pages_taps_and_live_updates_pass_through_the_documented_proxy(tmp_path):
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    with (
        Server(env={"HAVERSACK_URL": origin}) as server,
        nginx(tmp_path, port, server.port) as trust,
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

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert player.campaign in logs
    assert link not in logs
