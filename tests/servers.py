"""The real server in a process of its own, for tests and benchmarks."""

import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from urllib.parse import quote, urlsplit

import httpx

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 60
DATABASE = "haversack.sqlite3"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def database_env(connection):
    """The `env` that puts a server on the test database, for tests that use `transactional_db`."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return {"DATABASE_URL": f"sqlite:///{quote(Path(name).as_posix())}"}
    url = urlsplit(os.environ["DATABASE_URL"])
    return {"DATABASE_URL": f"{url.scheme}://{url.netloc}/{name}?{url.query}"}


@cache
def _spare():
    """Holds the static files and empty database of this process's first server, for later ones."""
    return tempfile.TemporaryDirectory(prefix="haversack-spare-", ignore_cleanup_errors=True)


def _copy_first_start(source, target):
    target.mkdir(mode=0o700, exist_ok=True)
    if (source / "static").exists() and not (target / "static").exists():
        shutil.copytree(source / "static", target / "static")
    database, copy = source / DATABASE, target / DATABASE
    if database.exists() and not copy.exists():
        with closing(sqlite3.connect(database)) as old, closing(sqlite3.connect(copy)) as new:
            old.backup(new)


class Server:
    """`manage.py serve` on a free loopback port.

        with Server(workers=2) as server:
            httpx.get(server.url + server.demo()["gm"])

    It gets a temporary data folder unless `data` names one, and SQLite unless `env` has a
    DATABASE_URL. After `stop()` or `kill()`, `start()` brings it back with its port and data.
    A temporary folder may come with static files and tables; name one to see a very first start.
    """

    program = (sys.executable, "manage.py")
    cwd = ROOT

    def __init__(self, data=None, *, workers=1, env=None, arguments=()):
        self._scratch = tempfile.TemporaryDirectory(prefix="haversack-", ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name) / "log"
        self.data = Path(data or Path(self._scratch.name) / "data")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._shares = data is None and "--reload" not in arguments
        self._arguments = ["--port", str(self.port), *arguments]
        if workers != 1:
            self._arguments += ["--workers", str(workers)]
        # Without its bytecode, each process would compile the whole project again.
        ours = ("HAVERSACK_", "DATABASE_URL", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
        self.env = {
            **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
            "HAVERSACK_DATA": str(self.data),
            "PYTHONUTF8": "1",
            **(env or {}),
        }

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        self._scratch.cleanup()

    @property
    def output(self):
        """Everything that the server has printed or logged."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        spare = Path(_spare().name)
        shares = self._shares and self.program == Server.program
        # What a test has done with the folder by now is for no other server.
        is_first_start = shares and not self.data.exists()
        if is_first_start:
            _copy_first_start(spare, self.data)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", *self._arguments],
                cwd=self.cwd,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        deadline = time.monotonic() + PATIENCE
        with httpx.Client(trust_env=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.url}/healthz").status_code == 200:
                        if is_first_start:
                            _copy_first_start(self.data, spare)
                        return self
                    break
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self):
        """Asks the server to stop, as a service manager would."""
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
        """Ends the server and its workers with no chance to tidy up."""
        if hasattr(os, "killpg"):
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()

    def manage(self, *arguments, check=True):
        """Runs a management command on this server's data; returns the completed process."""
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            cwd=self.cwd,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        if check and result.returncode:
            raise RuntimeError(f"{arguments} failed:\n{result.stdout}{result.stderr}")
        return result

    def change(self, sql, value):
        """Writes to its SQLite database behind its back."""
        with closing(sqlite3.connect(self.data / DATABASE)) as database, database:
            database.execute(sql, [value])

    def demo(self):
        """The paths of a fresh demo campaign."""
        return json.loads(self.manage("demo", "--json").stdout)
