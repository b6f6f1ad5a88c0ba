"""Brings a database up to this version's schema, after a backup. Alembic is imported only if there is work for it."""

import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa
import structlog

from core.storage.engine import StorageError, create_engine, sqlite_file

if TYPE_CHECKING:
    from alembic.config import Config

_SCRIPTS = "migrations:."
_LOCK = int.from_bytes(b"coach")
_log = structlog.get_logger()


async def upgrade(url: sa.URL, scripts: str = _SCRIPTS) -> None:
    """Apply every migration that the database lacks, all or none."""
    # With foreign keys on, rebuilding a SQLite table would silently delete the rows that refer to it.
    engine = create_engine(url, foreign_keys=False)
    try:
        async with engine.execution_options(writes=True).begin() as connection:
            await connection.run_sync(_upgrade, sqlite_file(url), scripts)
    finally:
        await engine.dispose()


def revisions(scripts: str = _SCRIPTS) -> list[str]:
    """The schemas that this version knows, newest first."""
    return list(_bundled() if scripts == _SCRIPTS else _read(scripts))


def current_revision(connection: sa.Connection) -> str | None:
    """The database's schema, or None if it has never been migrated."""
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return revision


@cache
def _bundled() -> tuple[str, ...]:
    """From the files' names, such as `v0001_practice.py`."""
    names = (re.fullmatch(r"v(\d+)_\w+\.py", file.name) for file in (files("migrations") / "versions").iterdir())
    return tuple(sorted((name[1] for name in names if name), reverse=True))


def _read(scripts: str) -> tuple[str, ...]:
    from alembic.script import ScriptDirectory

    return tuple(script.revision for script in ScriptDirectory.from_config(_config(scripts)).walk_revisions())


def migrate(connection: sa.Connection, to: str = "head", scripts: str = _SCRIPTS) -> None:
    """Run the migrations up to that schema in the caller's transaction, with no backup."""
    from alembic import command

    _lock(connection)
    command.upgrade(_config(scripts, connection), to)


def _upgrade(connection: sa.Connection, file: Path | None, scripts: str) -> None:
    known = revisions(scripts)
    _lock(connection)
    current = current_revision(connection)
    if current == known[0]:
        return
    if current and current not in known:
        raise StorageError(f"The database was written by a newer version (schema {current}). Upgrade Interview Coach.")
    if current and file:
        _log.info("Backed up the database before upgrading it", backup=str(_back_up(file, current)))
    migrate(connection, scripts=scripts)
    if file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError("The upgrade would have left broken references, so the database was not changed.")


def _lock(connection: sa.Connection) -> None:
    """Of several processes that start together, one migrates. On SQLite, the write lock already sees to that."""
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.literal(_LOCK, sa.BigInteger))))


def _config(scripts: str, connection: sa.Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    return config


def _back_up(file: Path, revision: str) -> Path:
    backup = file.with_name(f"{file.name}.{revision}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.bak")
    backup.touch(mode=0o600)
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(backup)) as target:
        source.backup(target)
    return backup
