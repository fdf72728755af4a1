import io
import json
import threading
import time
import zipfile
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, migrations, models
from django.db.migrations.loader import MigrationLoader
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.backups import archive, copies
from campaigns.backups.archive import BackupError, back_up
from campaigns.backups.restoring import restore
from campaigns.hosting.chores import daily_chores
from campaigns.lobby.actions import found_campaign
from campaigns.models import Campaign, Link, Role
from campaigns.site.preparation import prepare
from campaigns.web.routes import to
from sheets.models.private import Portrait, PrivateNote
from sheets.models.rule_texts import RuleFile, RuleTexts
from tests.exchange.rule_texts.files import ENGLISH, load
from tests.table import Browser, Table

VERSION_1 = Path(__file__).parent / "version-1.zip"


@pytest.fixture
def table(transactional_db, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    table = Table()
    Portrait.objects.create(campaign_id=table.id, image=bytes(range(256)))
    PrivateNote.objects.create(
        campaign_id=table.id, player=table.owner_link.player, sheet_id=table.hero, text="«ﬁ» 🎲"
    )
    return table


@pytest.fixture
def backup(table, tmp_path):
    back_up(tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def everything():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


def rewritten(path, member, change):
    changed = path.with_name("changed.zip")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if member in name else old.read(name))
    return changed


def test_restore_refuses_to_overwrite_until_forced_and_then_brings_back_every_row(table, backup):
    before = everything()
    found_campaign("Later")
    with pytest.raises(CommandError, match="--force"):
        run("restore", backup)
    assert Campaign.objects.count() == 2
    run("restore", backup, "--force")
    assert everything() == before
    assert table.gm.open("party").status_code == 200


def test_no_migration_changes_tables_in_a_way_that_a_restore_would_miss():
    steps = [
        step for each in MigrationLoader(None).disk_migrations.values() for step in each.operations
    ]
    unseen = migrations.RunSQL | migrations.SeparateDatabaseAndState
    assert steps
    assert not [step for step in steps if isinstance(step, unseen)]
    assert not [model for model in apps.get_models() if model._meta.many_to_many]


@pytest.mark.sqlite_only
def test_a_forced_restore_keeps_what_it_replaces(table, backup):
    found_campaign("Later")
    run("restore", backup, "--force")
    (copy,) = copies.folder().glob("before-restore-*.zip")
    assert restore(copy).campaigns == 2


def test_backup_replaces_an_older_backup_but_no_other_file(table, backup, tmp_path):
    assert "campaigns: 1" in run("backup", backup)
    assert backup.stat().st_mode & 0o077 == 0
    (tmp_path / "thesis").write_text("mine")
    for path in (tmp_path / "thesis", tmp_path, tmp_path / "no" / "folder"):
        with pytest.raises(CommandError):
            run("backup", path)
    assert (tmp_path / "thesis").read_text() == "mine"


def test_a_write_during_a_backup_goes_ahead_and_is_wholly_left_out(table, tmp_path, monkeypatch):
    before, write_table = everything(), archive._write_table

    def found():
        found_campaign("Meanwhile")
        connection.close()

    def write_table_amid_writes(*arguments):
        writer = threading.Thread(target=found)
        writer.start()
        writer.join()
        return write_table(*arguments)

    monkeypatch.setattr(archive, "_write_table", write_table_amid_writes)
    manifest = back_up(tmp_path / "busy.zip")
    monkeypatch.undo()
    assert Campaign.objects.count() == 1 + len(manifest.tables)
    restore(tmp_path / "busy.zip")
    assert everything() == before


@pytest.mark.parametrize(
    ("member", "change", "reason"),
    [
        ("manifest", lambda raw: b"[]", "not a whole"),
        ("manifest", lambda raw: raw.replace(b'"version": 1', b'"version": 2'), "later"),
        ("manifest", lambda raw: raw.replace(b"0001_initial", b"9999_future"), "later"),
        ("sheets.item", lambda raw: raw.partition(b"\n")[2], "missing"),
        ("sheets.item", lambda raw: raw + b"[1, 2]\n", "not a whole"),
        ("campaigns.campaign", lambda raw: b'["a' + raw[3:].replace(b'"', b'x"', 1), "not a whole"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(table, backup, member, change, reason):
    found_campaign("Later")
    before = everything()
    with pytest.raises(CommandError, match=reason):
        run("restore", rewritten(backup, member, change), "--force")
    assert everything() == before


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(place=st.floats(0, 1, exclude_max=True), cut=st.booleans())
def test_a_cut_or_corrupted_backup_never_restores_anything_else(backup, place, cut):
    before, raw = everything(), bytearray(backup.read_bytes())
    at = int(place * len(raw))
    raw[at:] = b"" if cut else bytes([raw[at] ^ 0x55]) + raw[at + 1 :]
    backup.with_name("broken.zip").write_bytes(raw)
    try:
        restore(backup.with_name("broken.zip"))
    except BackupError as error:
        assert "\n" not in str(error)
    else:
        assert not cut
    assert everything() == before


@pytest.fixture
def next_release(backup, monkeypatch):
    """Adds a migration that changes rows, and a table there and back."""

    def rename(old_apps, _editor):
        old_apps.get_model("campaigns", "Campaign").objects.update(name="Migrated")

    build_graph = MigrationLoader.build_graph

    def with_one_more(loader):
        build_graph(loader)
        key, (last,) = ("campaigns", "9999_next"), loader.graph.leaf_nodes("campaigns")
        later = loader.disk_migrations[key] = migrations.Migration(key[1], key[0])
        later.operations = [
            migrations.AddField("campaign", "motto", models.TextField(default="")),
            migrations.RunPython(rename),
            migrations.RemoveField("campaign", "motto"),
        ]
        loader.graph.add_node(key, later)
        loader.graph.add_dependency(later, key, last)

    monkeypatch.setattr(MigrationLoader, "build_graph", with_one_more)
    yield
    monkeypatch.undo()
    restore(backup)


def test_a_later_release_migrates_the_rows_of_an_older_backup(table, backup, next_release):
    restore(backup)
    assert table.campaign.name == "Migrated"


@pytest.mark.sqlite_only
def test_a_copy_is_kept_from_before_each_migration(table, next_release):
    prepare()
    prepare()
    (copy,) = copies.folder().glob("before-migration-*.zip")
    with zipfile.ZipFile(copy) as kept:
        assert "Test table" in json.loads(kept.read("tables/campaigns.campaign.jsonl"))
    assert table.campaign.name == "Migrated"


@pytest.mark.sqlite_only
def test_a_running_server_makes_each_days_copy_and_keeps_the_last_seven(table):
    def wait_until(done):
        patience = time.monotonic() + 30
        while not done() and time.monotonic() < patience:
            time.sleep(0.01)

    def kept():
        return sorted(copies.folder().glob("daily-*"))

    for day in range(10, 20):
        (copies.folder() / f"daily-2001-01-{day}.zip").touch()
    with daily_chores(seconds=0.01):
        wait_until(lambda: len(kept()) == 7)
        today = kept()[-1]
        today.rename(today.with_name("daily-2001-01-20.zip"))
        wait_until(lambda: today.exists() and len(kept()) == 7)
    assert [path.stem[-2:] for path in kept()[:-1]] == ["15", "16", "17", "18", "19", "20"]
    assert archive.is_backup(today)


def test_a_backup_of_version_1_still_opens(table):
    restore(VERSION_1)
    link = Link.objects.get(role=Role.GM)
    table.id = link.campaign_id
    assert "Hilda" in Browser(table, link).open("party").text


def test_loaded_rule_texts_are_on_the_cards_again_after_a_restore(table, tmp_path):
    load(table, spells=ENGLISH)
    back_up(tmp_path / "texts.zip")
    RuleFile.objects.all().delete()
    RuleTexts.objects.all().delete()
    run("restore", tmp_path / "texts.zip", "--force")
    card = table.reader.get(to(table.id, "reference-card"), {"kind": "spell", "key": "bless"})
    assert "Three friends glow." in card.text
