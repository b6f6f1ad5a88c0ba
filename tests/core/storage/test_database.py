import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from structlog.testing import capture_logs

from core.chat.actions import Action, Verb
from core.domain.accounts import Account
from core.storage.database import open_database
from core.storage.engine import StorageError, is_outage, parse_url, sqlite_url
from core.storage.tables import metadata
from core.storage.upgrade import upgrade
from tests.harness import BANK, MONDAY_NOON, ROOT, database_url, rows

ANA = Account("terminal", "local", "ana")
REBUILDS_LEARNERS = """
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", {head!r}
def upgrade():
    with op.batch_alter_table("learners", recreate={recreate!r}) as batch:
        batch.add_column(sa.Column("extra", sa.Text()))
    {then}
"""


@pytest.fixture
async def url(tmp_path):
    url = database_url(tmp_path)
    async with open_database(url) as database:
        await database.write(lambda store: store.learners.enrol(ANA, MONDAY_NOON))
    return url


async def upgrade_with(folder, url, then="", recreate="always"):
    scripts = shutil.copytree(ROOT / "migrations", folder / "100% scripts", dirs_exist_ok=True)
    [(head,)] = await rows(folder, "SELECT version_num FROM alembic_version")
    (scripts / "versions" / "next.py").write_text(REBUILDS_LEARNERS.format(head=head, then=then, recreate=recreate))
    await upgrade(parse_url(url), str(scripts))


@pytest.mark.sqlite
async def test_the_migrations_build_the_declared_schema_in_a_private_file(url, tmp_path):
    engine = sa.create_engine(url)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()
    assert (tmp_path / "coach.db").stat().st_mode & 0o077 == 0
    assert list(tmp_path.glob("*.bak")) == []


@pytest.mark.sqlite
async def test_an_upgrade_is_backed_up_first_and_keeps_child_rows(url, tmp_path):
    await upgrade_with(tmp_path, url)
    assert await rows(tmp_path, "SELECT user_id, extra FROM accounts, learners") == [("ana", None)]
    [backup] = tmp_path.glob("*.bak")
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT user_id FROM accounts").fetchall() == [("ana",)]
        assert "extra" not in str(old.execute("PRAGMA table_info(learners)").fetchall())
    with pytest.raises(StorageError, match="newer version"):
        await upgrade(parse_url(url))


@pytest.mark.sqlite
async def test_an_upgrade_that_would_break_references_changes_nothing(url, tmp_path):
    with pytest.raises(StorageError, match="not changed"):
        await upgrade_with(tmp_path, url, then='op.execute("DELETE FROM learners")')
    async with open_database(url) as database:
        assert (await database.read(lambda store: store.learners.get(1))).id == 1


async def test_a_moment_keeps_its_meaning(url):
    def round_trip(store):
        learner = store.learners.lock(1)
        learner.remind_at = datetime(2027, 1, 4, 9, tzinfo=ZoneInfo("Asia/Karachi"))
        store.learners.save(learner)
        return store.learners.get(1).remind_at

    async with open_database(url) as database:
        assert await database.write(round_trip) == datetime(2027, 1, 4, 4, tzinfo=UTC)


async def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    file = tmp_path / "coach.db"
    file.write_text("my shopping list, which is long enough to have a header")
    with pytest.raises(StorageError, match="coach.db: file is not a database"):  # noqa: RUF043
        async with open_database(sqlite_url(file)):
            pass
    assert file.read_text().startswith("my shopping list")


async def test_an_upgrade_that_fails_changes_nothing_and_a_newer_schema_is_refused(url, tmp_path):
    with pytest.raises(ZeroDivisionError):
        await upgrade_with(tmp_path, url, then="1 / 0", recreate="auto")
    await upgrade_with(tmp_path, url, recreate="auto")
    assert await rows(tmp_path, "SELECT user_id, extra FROM accounts, learners") == [("ana", None)]
    with pytest.raises(StorageError, match="newer version"):
        await upgrade(parse_url(url))


async def test_text_that_a_database_cannot_hold_is_replaced_and_json_is_kept_whole(url):
    odd = Account("terminal", "local", "a\0b\ud83dé\U0001f600")

    def round_trip(store):
        login = store.learners.enrol(odd, MONDAY_NOON)
        store.drafts.put(login.learner_id, odd.user, {"answer": odd.user})
        return store.learners.login(odd).account.user, store.drafts.get(login.learner_id, odd.user)

    async with open_database(url) as database:
        assert await database.write(round_trip) == ("a\ufffdb\ufffdé\U0001f600", {"answer": odd.user})


async def test_a_generated_problem_may_have_a_nul_in_it(url):
    problem = next(problem for problem in BANK.problems.values() if problem.language == "python")
    problem = problem.model_copy(update={"hint": "Split at \0."})

    def round_trip(store):
        store.generated.add(1, problem, "Acme", "screen", MONDAY_NOON)
        return store.generated.topics(1, {problem.id, "another"}), store.generated.latest_titles(1, 5)

    async with open_database(url) as database:
        assert await database.write(round_trip) == ({problem.id: problem.topic}, [problem.title])


async def test_no_button_is_tripped_by_an_id_too_large_for_the_database(chat):
    await chat.miss()
    with capture_logs() as logs:
        for verb in Verb:
            await chat.terminal.press(chat.terminal.origin("ana"), Action(verb, ("9" * 20,) * 3))
    assert [log for log in logs if log["log_level"] == "error"] == []


@pytest.mark.sqlite
async def test_a_full_file_is_an_outage_and_a_fault_of_ours_is_not(url):
    def overfill(store):
        store.learners._db.exec_driver_sql("PRAGMA max_page_count=1")
        store.drafts.put(1, "answer", {"answer": "x" * 100_000})

    async with open_database(url) as database:
        with pytest.raises(sa.exc.OperationalError, match="full", check=is_outage):
            await database.write(overfill)
        with pytest.raises(sa.exc.IntegrityError, check=lambda error: not is_outage(error)):
            await database.write(lambda store: store.drafts.put(2, "answer", {}))
    assert not any(map(is_outage, (TimeoutError(), ConnectionRefusedError())))


@pytest.mark.sqlite
async def test_a_commit_is_flushed_to_the_disk(url):
    def settings(store):
        return [store.learners._db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")]

    async with open_database(url) as database:
        assert await database.write(settings) == [2, 1]
