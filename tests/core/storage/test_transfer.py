"""Backup, restore and copy, checked by comparing every row."""

import asyncio
import gzip
import resource
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from core.domain.accounts import Account
from core.storage.database import open_database
from core.storage.engine import StorageError, sqlite_url
from core.storage.server_lock import server_lock
from core.storage.tables import metadata
from core.storage.transfer import back_up, copy, restore
from tests.core.storage.contents import contents, fill, narrowed, run, spend_ids
from tests.harness import DATABASES, MONDAY_NOON, run_coach, start_coach

NOW = MONDAY_NOON
KINDS = ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)]


@pytest.fixture(scope="module")
async def sample(tmp_path_factory):
    """A backup with rows in every table, and those rows."""
    folder = tmp_path_factory.mktemp("sample")
    url = await fill(sqlite_url(folder / "coach.db"))
    await back_up(url, folder / "backup")
    rows = await contents(url)
    assert {name: len(found) for name, found in rows.items()} == dict.fromkeys(metadata.tables, 3)
    return folder / "backup", rows


@pytest.fixture
def backup(sample, tmp_path):
    return shutil.copy(sample[0], tmp_path / "backup")


@pytest.fixture(params=KINDS)
def source(request, tmp_path):
    return sqlite_url(tmp_path / "source.db") if request.param == "sqlite" else DATABASES.blank()


@pytest.fixture(params=KINDS)
def target(request, tmp_path):
    return sqlite_url(tmp_path / "new 100% #1" / "coach.db") if request.param == "sqlite" else DATABASES.blank()


def execute(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def after(ids):
    return {table: last + 1 for table, last in ids.items()}


async def test_a_backup_restores_every_row_and_no_id_is_reused(source, target, sample, backup, tmp_path):
    await restore(backup, source, NOW)
    spent = await spend_ids(source)
    file = tmp_path / "backups" / "monday"
    file.parent.mkdir()
    assert (await back_up(source, file)).rows == 3 * len(metadata.tables)
    written = file.read_bytes()
    await restore(file, target, NOW)
    assert await contents(target) == sample[1]
    assert await spend_ids(target) == after(spent)
    assert (list(file.parent.iterdir()), file.stat().st_mode & 0o777, file.read_bytes()) == ([file], 0o600, written)


async def test_a_copy_has_every_row_and_no_id_is_reused(source, target, sample, backup):
    await restore(backup, source, NOW)
    spent = await spend_ids(source)
    await copy(source, target, NOW)
    assert await contents(target) == await contents(source) == sample[1]
    assert await spend_ids(target) == after(spent)


async def test_an_older_schema_is_backed_up_as_it_is_and_restored_at_this_one(source, target, tmp_path):
    old = await contents(await fill(source, "0001"))
    await back_up(source, tmp_path / "old")
    assert await contents(source) == old
    assert execute(tmp_path / "old", "SELECT version_num FROM alembic_version") == [("0001",)]
    await restore(tmp_path / "old", target, NOW)
    restored = await contents(target)
    assert (set(restored), narrowed(restored, old)) == (set(metadata.tables), old)


async def test_a_backup_under_load_is_one_moment(source, tmp_path):
    """Each write adds a learner and an account, so a backup that mixed two moments would have more of one."""
    written, started, stop = [], threading.Event(), threading.Event()

    async def write():
        async with open_database(source) as database:
            while not stop.is_set():
                account = Account("terminal", "local", str(len(written)))
                await database.write(lambda store, account=account: store.learners.enrol(account, NOW))
                written.append(account)
                if len(written) == 50:
                    started.set()

    writer = asyncio.create_task(asyncio.to_thread(asyncio.run, write()))
    try:
        assert await asyncio.to_thread(started.wait, 60)
        before = during = 0
        while before == during and not writer.done():
            before = len(written)
            await back_up(source, tmp_path / "backup", replace=True)
            during = len(written)
    finally:
        stop.set()
        await writer
    kept, final = await contents(sqlite_url(tmp_path / "backup")), await contents(source)
    moment = len(kept["learners"])
    assert before <= moment <= during + 1
    assert kept == {table: rows[:moment] for table, rows in final.items()}


async def test_data_is_replaced_only_when_asked_and_its_ids_stay_spent(target, sample, backup):
    await restore(backup, target, NOW)
    spent = await spend_ids(target)
    await run(target, lambda connection: connection.execute(sa.text("DELETE FROM contacts")))
    changed = await contents(target)
    with pytest.raises(StorageError, match=r"already holds data.*--replace"):
        await restore(backup, target, NOW)
    assert await contents(target) == changed
    moved = await restore(backup, target, NOW, replace=True)
    assert await contents(target) == sample[1]
    assert await spend_ids(target) == after(spent)
    if target.startswith("sqlite"):
        assert await contents(sqlite_url(moved.kept)) == changed


@pytest.mark.parametrize("has_links", [True, False], ids=["with hard links", "without"])
async def test_a_restore_that_dies_at_its_last_step_leaves_the_old_database(backup, tmp_path, monkeypatch, has_links):
    target = sqlite_url(tmp_path / "coach.db")
    await restore(backup, target, NOW)
    execute(tmp_path / "coach.db", "DELETE FROM contacts")
    before = await contents(target)

    def fail(*_):
        raise OSError("The power is gone")

    monkeypatch.setattr(Path, "replace", fail)
    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", fail)
    with pytest.raises(StorageError):
        await restore(backup, target, NOW, replace=True)
    assert (tmp_path / "coach.db").exists()
    assert await contents(target) == before


async def test_a_database_in_use_is_neither_replaced_nor_left_behind(source, sample, backup, tmp_path):
    async with open_database(source) as database:
        await database.read(lambda store: store.question_reports.retired())
        with pytest.raises(StorageError, match="is in use"):
            await restore(backup, source, NOW, replace=True)
        with pytest.raises(StorageError, match="is in use"):
            await copy(source, sqlite_url(tmp_path / "other.db"), NOW)
    assert not (tmp_path / "other.db").exists()
    # The bot has made its tables, but they are empty.
    assert (await restore(backup, source, NOW)).kept is None
    assert await contents(source) == sample[1]


async def test_a_server_that_has_not_yet_connected_is_in_the_way_too(backup, tmp_path):
    url = sqlite_url(tmp_path / "coach.db")
    with server_lock(url), pytest.raises(StorageError, match="in use by a running"):
        await restore(backup, url, NOW)


def _scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:-8192] + b"\xff" * 8192)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_bytes(file.read_bytes()[:10]), "is truncated"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "is truncated"),
        (lambda file: file.write_bytes(gzip.compress(file.read_bytes())), "is not a backup.*unpack it"),
        (_scribble, "is damaged"),
        (lambda file: execute(file, "DELETE FROM decks"), "missing row"),
        (lambda file: (file.unlink(), execute(file, "CREATE TABLE recipes (name)")), "not an Interview Coach database"),
        (lambda file: execute(file, "UPDATE alembic_version SET version_num = '9999'"), "newer version .schema 9999"),
    ],
)
async def test_a_bad_backup_is_named_and_changes_nothing(backup, tmp_path, spoil, cause):
    live = shutil.copy(backup, tmp_path / "coach.db")
    before = live.read_bytes()
    spoil(backup)
    with pytest.raises(StorageError, match=cause):
        await restore(backup, sqlite_url(live), NOW, replace=True)
    assert live.read_bytes() == before


async def test_a_ruined_database_is_not_backed_up_over_a_good_backup_but_is_restored(sample, backup, tmp_path):
    live = shutil.copy(backup, tmp_path / "coach.db")
    _scribble(live)
    with pytest.raises(StorageError, match=r"damaged|malformed"):
        await back_up(sqlite_url(live), backup, replace=True)
    live.write_text("ruins, which are long enough to have a header")
    with pytest.raises(StorageError, match="--replace"):
        await restore(backup, sqlite_url(live), NOW)
    moved = await restore(backup, sqlite_url(live), NOW, replace=True)
    assert (await contents(sqlite_url(live)), moved.kept.read_text()[:5]) == (sample[1], "ruins")


async def test_a_backup_takes_no_file_by_surprise(backup, tmp_path):
    url, notes = sqlite_url(backup), tmp_path / "notes"
    notes.write_text("mine")
    (tmp_path / "alias").symlink_to(backup)
    for file, replace, cause in [
        (notes, False, "exists.*--replace"),
        (tmp_path, True, "is a folder"),
        (tmp_path / "alias", True, "the database itself"),
        (tmp_path / "backup-wal", True, "the database itself"),
        (tmp_path / "nowhere" / "file", False, "No such file"),
    ]:
        with pytest.raises(StorageError, match=cause):
            await back_up(url, file, replace=replace)
    with pytest.raises(StorageError, match="There is no database"):
        await back_up(sqlite_url(tmp_path / "typo.db"), notes, replace=True)
    assert (notes.read_text(), len(list(tmp_path.iterdir()))) == ("mine", 3)


@pytest.mark.postgres
async def test_a_restore_that_fails_midway_leaves_the_server_as_it_was(sample, backup, postgres_url):
    await restore(backup, postgres_url, NOW)
    execute(backup, "UPDATE study_posts SET question = 'secret words'")
    with pytest.raises(StorageError, match="invalid input syntax for type json") as raised:
        await restore(backup, postgres_url, NOW, replace=True)
    assert "secret" not in str(raised.value)
    assert await contents(postgres_url) == sample[1]


@pytest.mark.postgres
async def test_other_tables_on_the_server_are_left_alone_and_a_nul_is_reported(backup, postgres_url, tmp_path):
    await run(postgres_url, lambda connection: connection.execute(sa.text("CREATE TABLE recipes AS SELECT 1 AS eggs")))
    execute(backup, "UPDATE attempts SET answer = 'a' || char(0) || 'b'")
    for _ in range(2):
        assert (await restore(backup, postgres_url, NOW, replace=True)).mended == {"attempts.answer": 3}
    found = await contents(postgres_url)
    assert (found["recipes"], found["attempts"][0]["answer"]) == ([{"eggs": 1}], "a\ufffdb")
    await back_up(postgres_url, tmp_path / "again")
    assert execute(tmp_path / "again", "SELECT 1 FROM sqlite_master WHERE name = 'recipes'") == []


@pytest.mark.postgres
async def test_a_missing_database_is_named_without_its_password(backup, postgres_url):
    url = sa.make_url(postgres_url)
    url = url.set(database="missing", password=url.password or "hunter2")
    with pytest.raises(StorageError, match='"missing" does not exist') as raised:
        await copy(sqlite_url(backup), url.render_as_string(hide_password=False), NOW)
    assert ":***@" in str(raised.value)


@pytest.mark.postgres
async def test_the_commands_move_a_community_to_postgresql_and_back(sample, backup, postgres_url, tmp_path):
    on_file, on_server = ({"COACH_DATABASE_URL": url} for url in (sqlite_url(tmp_path / "coach.db"), postgres_url))
    for env, *arguments, said in [
        (on_file, "restore", "backup", "Restored"),
        (on_file, "copy", postgres_url, "Set COACH_DATABASE_URL"),
        (on_server, "backup", "again", "Backed up"),
        (on_file, "restore", "again", "--replace", "The database that was there is now"),
    ]:
        status, out, err = await run_coach(tmp_path, "db", *arguments, env=env)
        assert (status, said in out, err) == (0, True, "")
    assert await contents(on_file["COACH_DATABASE_URL"]) == sample[1]


async def test_a_backup_that_runs_out_of_room_says_so_and_keeps_the_last_one(backup, tmp_path):
    last = tmp_path / "last"
    last.write_text("yesterday's")
    process = await start_coach(
        tmp_path,
        *("db", "backup", "last", "--replace"),
        env={"COACH_DATABASE_URL": sqlite_url(backup), "PYTHONDONTWRITEBYTECODE": "1"},
        stderr=asyncio.subprocess.PIPE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (65_536, 65_536)),
    )
    [line] = (await process.communicate())[1].decode().splitlines()
    assert (process.returncode, line.startswith("Cannot back up"), "disk" in line) == (1, True, True)
    assert (last.read_text(), sorted(tmp_path.iterdir())) == ("yesterday's", [backup, last])
