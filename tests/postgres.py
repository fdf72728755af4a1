"""A real PostgreSQL on loopback that is thrown away afterwards."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.servers import PATIENCE, free_port

ADVICE = "PostgreSQL is not installed. On Debian: apt-get install postgresql"


def _binaries():
    """Debian keeps the server's programs off the PATH, in a folder for each version."""
    found = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = found[-1] if found else shutil.which("initdb")
    return Path(initdb).parent if initdb else None


class Postgres:
    """Skips the test where PostgreSQL is not installed.

    with Postgres() as postgres, Server(env={"DATABASE_URL": postgres.new_database()}):
        ...
    """

    def __enter__(self):
        self._binaries = _binaries() or pytest.skip(ADVICE)
        self._folder = Path(tempfile.mkdtemp(prefix="haversack-postgres-"))
        self._password = secrets.token_hex(8)
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        try:
            self._create()
            self.start()
        except BaseException:
            shutil.rmtree(self._folder, ignore_errors=True)
            raise
        return self

    def __exit__(self, *error):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log")

    def stop(self):
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=fast")

    def new_database(self):
        """The DATABASE_URL of an empty database."""
        name = f"haversack_{secrets.token_hex(4)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, database):
        return f"postgres://haversack:{self._password}@127.0.0.1:{self.port}/{database}"

    def _create(self):
        (self._folder / "password").write_text(self._password)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        self._run(
            *("initdb", "--pgdata=data", "--username=haversack", "--pwfile=password"),
            *("--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync"),
        )
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                "unix_socket_directories = ''\nfsync = off\n"
            )

    def _run(self, program, *arguments):
        result = subprocess.run(
            [self._binaries / program, *arguments],
            cwd=self._folder,
            user=self._user,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        if result.returncode:
            log = self._folder / "log"
            said = result.stdout + result.stderr + (log.read_text() if log.exists() else "")
            raise RuntimeError(f"{program} failed:\n{said}")
