"""`backup` and `restore` as a host runs them."""

import json
import zipfile

import httpx

from tests.postgres import Postgres
from tests.servers import Server


def tables_in(path):
    with zipfile.ZipFile(path) as archive:
        return {
            name: sorted(json.dumps(json.loads(row), sort_keys=True) for row in archive.open(name))
            for name in archive.namelist()
            if name.startswith("tables/")
        }


def test_restoring_over_a_ruined_database_names_the_way_out(tmp_path):
    (tmp_path / "haversack.sqlite3").write_text("ruined " * 1000)
    result = Server(tmp_path).manage("restore", "any.zip", check=False)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert (tmp_path / "haversack.sqlite3").read_text().startswith("ruined")


def test_a_backup_goes_from_sqlite_to_postgresql_and_back_with_links_and_grants(tmp_path):
    first, second, third = (tmp_path / f"{name}.zip" for name in ("first", "second", "third"))
    with (
        Server() as home,
        Postgres() as postgres,
        httpx.Client(trust_env=False, follow_redirects=True) as phone,
    ):
        hero = home.demo()["characters"][0]
        sheet = phone.get(home.url + hero["edit"]).url.path
        home.manage("backup", first)

        hosted = Server(env={"DATABASE_URL": postgres.new_database()})
        hosted.manage("restore", first)
        with hosted:
            hosted.manage("backup", second)
            assert hero["name"] in phone.get(hosted.url + sheet).text
            assert phone.get(hosted.url + hero["view"]).status_code == 200

        home.manage("restore", second, "--force")
        home.manage("backup", third)
        assert hero["name"] in phone.get(home.url + sheet).text
    assert tables_in(first)["tables/campaigns.grant.jsonl"]
    assert tables_in(first) == tables_in(second) == tables_in(third)
