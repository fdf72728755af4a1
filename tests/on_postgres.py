"""`make test-postgres`: every test that uses Django's database, on a throw-away PostgreSQL."""

import os
import subprocess
import sys

from tests.postgres import Postgres

if __name__ == "__main__":
    with Postgres() as postgres:
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-n",
            "2",
            "--dist=worksteal",
            "-m",
            "database and not sqlite_only",
        ]
        command += ["--ignore=tests/browser", "--ignore=tests/rules", *sys.argv[1:]]
        env = {**os.environ, "DATABASE_URL": postgres.new_database()}
        status = subprocess.run(command, env=env).returncode
    sys.exit(status)
