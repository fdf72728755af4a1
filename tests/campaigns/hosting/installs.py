"""`make test-install`. It needs PyPI, and the install from git sees only what is committed."""

import re
import subprocess
import sys
import venv

import pytest

from tests.campaigns.hosting.players import Player
from tests.servers import ROOT, Server


def wheel(folder):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True)
    return next(folder.glob("*.whl"))


def from_git(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, from_git])
def test_the_installed_command_serves_the_whole_app_from_anywhere(tmp_path, source):
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--quiet"]
    pins = ["--no-compile", "--constraint", ROOT / "requirements.txt"]
    subprocess.run([*pip, *pins, source(tmp_path)], check=True)

    home = tmp_path / "home"
    server = Server(env={"HAVERSACK_DATA": "", "HOME": str(home), "XDG_DATA_HOME": str(home)})
    server.program, server.cwd = [scripts / "haversack"], tmp_path
    with server:
        link = server.demo()["characters"][0]["edit"]
        player = Player(server.url, link, headers={"Accept-Language": "de"})
        assert "Erschöpfung" in player.page.text
        assert "Rucksack" in player.page.text
        files = set(re.findall(r'"(/static/[^"#]+)', player.page.text))
        assert {player.http.get(path).status_code for path in files} == {200}
        assert player.find_coins().headers["Haversack-Outcome"] == "saved"
    assert list(home.rglob("haversack.sqlite3"))
