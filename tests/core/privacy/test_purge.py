"""After /forget, no byte under the data folder is the learner's, and everyone else's are still there."""

import json
import random
import shutil
import signal
import sqlite3
import subprocess
from contextlib import AsyncExitStack, closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from structlog.testing import capture_logs

from core.domain.accounts import Account
from core.privacy.caches import CachedVectors
from core.runner.worker import Worker
from core.selection.search import Search
from core.storage import transfer
from core.storage.database import open_database
from core.storage.engine import sqlite_url
from core.storage.purge.purger import Purger
from core.storage.upgrade import migrate, revisions
from corpus import vectors
from corpus.catalogue import Catalogue
from corpus.models import cache_dir
from tests.core.privacy.steps import link
from tests.harness import BANK, MONDAY_NOON, QUESTION, ROOT, Chat, Models, database_url, only, rows, run_coach

HERS, HIS = {"anastasia", "zebrafish"}, {"roberto", "pangolin"}
KILLED_AFTER_THE_COMMIT = """
import os, signal
from core.storage.database import Database
purge = Database.purge
async def purge_or_die(self):
    if os.path.exists("erasures"):
        os.kill(os.getpid(), signal.SIGKILL)
    await purge(self)
Database.purge = purge_or_die
"""


def found(folder, words=HERS | HIS):
    """Which of the words are in any file or its name. Another process reads them, so that SQLite keeps its locks."""
    copy = folder.with_name(f"{folder.name}-copy")
    shutil.rmtree(copy, ignore_errors=True)
    subprocess.run(["cp", "-R", folder, copy], check=True)
    stored = b"".join(bytes(path.relative_to(copy)) + path.read_bytes() for path in copy.rglob("*") if path.is_file())
    return {word for word in words if word.encode() in stored}


async def practise(chat):
    """Each answers, and saves an export and a report. Returns their files."""
    files = {}
    for who, word in (("anastasia", "zebrafish"), ("roberto", "pangolin")):
        await chat.answer(f"The {word} is pushed on a stack of plates.", who=who)
        replies = await chat.say("/export", who=who) + await chat.say("/report", who=who)
        files[who] = [Path(file) for reply in replies for file in reply.files]
    return files


async def forget(chat, who="anastasia"):
    await chat.say("/forget", who=who)
    assert "I've erased everything" in only(await chat.press("Confirm", who=who))


def answers_in(file):
    with closing(sqlite3.connect(file)) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute("PRAGMA foreign_key_check").fetchall() == []
        return [answer.split()[1] for (answer,) in copy.execute("SELECT answer FROM attempts")]


async def test_every_file_is_clean_by_the_time_of_the_goodbye(tmp_path, models):
    url, saved = database_url(tmp_path), tmp_path / "nightly" / "monday"
    async with Chat(tmp_path, models) as chat:
        files = await practise(chat)
    saved.parent.mkdir()
    await transfer.back_up(url, saved)
    kept = (await transfer.restore(saved, url, MONDAY_NOON, replace=True)).kept
    shutil.copytree(saved.parent, tmp_path / ".coach.db.partial-killed")
    async with Chat(tmp_path, models) as chat:
        await chat.answer("The zebrafish again.", who="anastasia")
        screens = set((tmp_path / "terminal/screens").iterdir())
        assert found(tmp_path) == HERS | HIS
        await forget(chat)
        assert found(tmp_path) == HIS
        assert len(screens - set((tmp_path / "terminal/screens").iterdir())) == 1
    assert [file.exists() for who in files for file in files[who]] == [False] * 4 + [True] * 4
    for copy in filter(None, (saved, kept)):
        assert answers_in(copy) == ["pangolin"]
    assert list((tmp_path / "erasures").glob("*.json")) == []


async def test_a_kill_just_after_the_commit_is_made_good_at_the_next_start(tmp_path, tmp_path_factory, models):
    async with Chat(tmp_path, models) as chat:
        await practise(chat)
    await transfer.back_up(database_url(tmp_path), tmp_path / "backup.db")
    (hooks := tmp_path_factory.mktemp("hooks")).joinpath("sitecustomize.py").write_text(KILLED_AFTER_THE_COMMIT)
    lines = "".join(json.dumps({"as": "anastasia"} | act) + "\n" for act in ({"say": "/forget"}, {"press": "Confirm"}))
    env = {"COACH_CACHE_DIR": str(hooks)}
    status, _, _ = await run_coach(tmp_path, "chat", "--json", stdin=lines, env=env | {"PYTHONPATH": f"{hooks}:{ROOT}"})
    assert (status, found(tmp_path)) == (-signal.SIGKILL, HERS | HIS)
    assert await run_coach(tmp_path, "chat", "--json", env=env) == (0, "", "")
    assert found(tmp_path) == HIS
    assert await rows(tmp_path, "SELECT user_id FROM accounts") == [("roberto",)]


async def test_an_erasure_that_is_rolled_back_removes_nothing(tmp_path, models):
    def erase_and_fail(store):
        store.personal.erase(1)
        raise ZeroDivisionError

    async with Chat(tmp_path, models) as chat:
        await practise(chat)
    await transfer.back_up(database_url(tmp_path), backup := tmp_path / "backup.db")
    async with open_database(database_url(tmp_path), Purger(tmp_path)) as database:
        with pytest.raises(ZeroDivisionError):
            await database.write(erase_and_fail)
    async with Chat(tmp_path, models):
        assert (answers_in(backup), list((tmp_path / "erasures").glob("*.json"))) == (["zebrafish", "pangolin"], [])


@pytest.mark.sqlite
@pytest.mark.parametrize("revision", revisions()[1:])
async def test_the_backup_before_an_upgrade_is_cleaned_in_its_own_schema(tmp_path, models, revision):
    engine = sa.create_engine(sqlite_url(tmp_path / "coach.db"))
    with engine.begin() as old:
        migrate(old, "0001")
        for id_, (who, word) in enumerate((("anastasia", "zebrafish"), ("roberto", "pangolin")), 1):
            old.exec_driver_sql(
                "INSERT INTO learners (id, created_at, preferences, platform_timezone, recent, reminders_offered,"
                " snoozed, ignored_reminders) VALUES (?, '2026-01-01 00:00:00.000000', '{}', '', '[]', 0, 0, 0)",
                (id_,),
            )
            old.exec_driver_sql(
                "INSERT INTO accounts VALUES (?, ?, 'terminal', 'local', ?, '', '{}', 0)", (id_, id_, who)
            )
            old.exec_driver_sql("INSERT INTO drafts VALUES (?, 'answer', ?)", (id_, json.dumps({"answer": word})))
        migrate(old, revision)
    engine.dispose()
    async with Chat(tmp_path, models) as chat:
        await forget(chat)
    [backup] = tmp_path.glob("*.bak")
    assert (found(tmp_path), b"pangolin" in backup.read_bytes()) == (HIS, True)


async def test_a_backup_loses_the_history_that_was_erased_however_accounts_were_linked(chat):
    await practise(chat)
    await chat.answer("The axolotl is pushed on a stack and popped first.", who="cy")
    await transfer.back_up(database_url(chat.folder), apart := chat.folder / "apart.db")
    await link(chat, "anastasia", "roberto")
    await transfer.back_up(database_url(chat.folder), linked := chat.folder / "linked.db")
    await chat.say("/link", who="anastasia")
    await chat.press("Unlink roberto", who="anastasia")
    await chat.press("Confirm", who="anastasia")
    await forget(chat, "roberto")
    assert answers_in(linked) == ["zebrafish", "pangolin", "axolotl"]
    await forget(chat)
    assert answers_in(linked) == answers_in(apart) == ["axolotl"]


async def test_another_installations_database_is_left_alone(chat, models):
    async with Chat(other := chat.folder / "other", models) as elsewhere:
        await elsewhere.wait(days=1)
        await practise(elsewhere)
    await transfer.back_up(database_url(other), backup := chat.folder / "other.db")
    await practise(chat)
    await forget(chat)
    assert answers_in(backup) == ["zebrafish", "pangolin"]


async def test_a_restore_does_not_bring_them_back(tmp_path, tmp_path_factory, models):
    backup = tmp_path_factory.mktemp("elsewhere") / "backup.db"
    async with Chat(tmp_path, models) as chat:
        await practise(chat)
        await transfer.back_up(database_url(tmp_path), backup)
        await forget(chat)
    status, out, _ = await run_coach(tmp_path, "db", "restore", str(backup), "--replace")
    assert (status, "Left out 1 learner " in out, found(tmp_path)) == (0, True, HIS)
    assert await rows(tmp_path, "SELECT user_id FROM accounts") == [("roberto",)]


async def test_an_admins_saved_report_loses_only_their_line(chat):
    await chat.say("/study setup", who="roberto", channel="study")
    await chat.say("/study now", who="roberto", channel="study")
    for who in ("anastasia", "roberto"):
        await chat.say("@coach It is a stack of plates.", who=who, channel="study")
    report, picture = map(Path, only(await chat.say("/study report", who="roberto", channel="study")).files)
    before = report.read_bytes().splitlines()
    await forget(chat)
    assert (len(before), found(chat.folder), picture.exists()) == (3, {"roberto"}, False)
    assert report.read_bytes().splitlines() == [line for line in before if b"anastasia" not in line]


async def test_files_that_an_earlier_version_saved_go_by_what_they_hold(chat):
    files, top = await practise(chat), chat.folder / "terminal/files"
    for folder in {file.parent for saved in files.values() for file in saved}:
        folder.rename(top / folder.name)
    await forget(chat)
    assert found(chat.folder) == HIS
    assert sorted(file.name for file in top.glob("*/*")) == sorted(file.name for file in files["roberto"])


@pytest.mark.sqlite
async def test_a_damaged_backup_is_named_and_holds_up_nothing_else(chat):
    await practise(chat)
    (damaged := chat.folder / "coach.db.replaced-20270101T000000Z.bak").write_text("torn " * 100)
    with capture_logs() as logs:
        await forget(chat)
    assert [str(damaged) in log["cause"] for log in logs if log["log_level"] == "error"] == [True]
    assert found(chat.folder) == HIS
    files = await practise(chat)
    damaged.unlink()
    await chat.restart()
    assert all(file.exists() for file in files["anastasia"])
    assert list((chat.folder / "erasures").glob("*.json")) == []


@pytest.mark.sqlite
async def test_rows_that_moved_between_pages_leave_no_copy(tmp_path):
    def fill(store):
        rng = random.Random(1)
        ids = [store.learners.enrol(Account("slack", "T", str(n)), MONDAY_NOON).learner_id for n in range(30)]
        for id_ in rng.choices(ids, k=5000):
            store.guards.first_delivery(f"<{id_}>{'z' * rng.randrange(300)}{rng.random()}", id_, MONDAY_NOON)

    async with open_database(database_url(tmp_path), Purger(tmp_path)) as database:
        await database.write(fill)
        for id_ in range(1, 13):
            await database.write(lambda store, id_=id_: store.personal.erase(id_))
            assert found(tmp_path, [f"<{id_}>zz", "<30>zz"]) == {"<30>zz"}


async def test_a_personal_decks_vectors_go_and_the_rest_stay(tmp_path, monkeypatch):
    def cached():
        counts = {}
        for file in cache.glob("vectors-*"):
            with closing(sqlite3.connect(file)) as database:
                counts[file] = database.execute("SELECT count(*) FROM vectors").fetchone()[0]
        return counts

    (cache := tmp_path / "cache").mkdir()
    (cache / "models").symlink_to(cache_dir() / "models")
    monkeypatch.setenv("COACH_CACHE_DIR", str(cache))
    catalogue = Catalogue([BANK.tracks[QUESTION.track]], [BANK.topics[QUESTION.topic]], [QUESTION])
    models = Models(Worker())
    models.search = Search(models.worker, catalogue)
    async with AsyncExitStack() as stack:
        for part in (models.worker, models.runner, models.search):
            stack.push_async_callback(part.close)
        async with Chat(tmp_path, models, catalogue=catalogue) as chat:
            await models.search.warm()
            await models.search.find("stack")
            shared = cached()
            for who, word in (("anastasia", "zebrafish"), ("roberto", "pangolin")):
                (deck := tmp_path / "pets.csv").write_text(f"Question,Answer\nWhat does a {word} eat?,Small insects.\n")
                await chat.say("/deck import", who=who, attach=str(deck))
                await chat.press("Confirm", who=who)
                await chat.say(f"/practice what a {word} eats", who=who)
                await chat.say("It eats insects.", who=who)
    assert set(cached()) == {vectors.file_of(), vectors.file_of(1), vectors.file_of(2)}
    (mixed := cache / "vectors-0ld0ld00.sqlite").touch()
    async with open_database(database_url(tmp_path), Purger(tmp_path, [CachedVectors()])) as database:
        await database.write(lambda store: store.personal.erase(1))
    assert not mixed.exists()
    assert cached() == shared | {vectors.file_of(2): cached()[vectors.file_of(2)]}
