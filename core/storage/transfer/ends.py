"""Opens the two ends of a transfer, and says what is wrong with one that cannot be used."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from core.storage.engine import StorageError, create_engine, describe, sqlite_file
from core.storage.postgres import UnreachableError
from core.storage.upgrade import current_revision, revisions

MAGIC = b"SQLite format 3\0"
LOGS = ("-shm", "-wal", "-journal")
_HEADER_BYTES = 100


def _faults() -> tuple[type[Exception], ...]:
    from asyncpg import PostgresError  # type: ignore[import-untyped]  # Slow to import, so not before an error.

    return OSError, sqlite3.Error, sa.exc.SQLAlchemyError, PostgresError, UnreachableError


@contextmanager
def explained(doing: str) -> Iterator[None]:
    """Turn a driver's or a disk's error into one line. Further lines are dropped, since they may quote a row."""
    try:
        yield
    except _faults() as error:
        cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error)) or type(error).__name__
        raise StorageError(f"Cannot {doing}: {cause.splitlines()[0].rstrip('.')}.") from error


@contextmanager
def connect_file(file: Path, access: str = "mode=rw") -> Iterator[sa.Connection]:
    """Unlike the bot's own engine, this leaves the file's journal mode alone, and never creates it."""
    uri = f"{file.absolute().as_uri()}?{access}"
    engine = sa.create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(uri, uri=True, isolation_level=None),
        poolclass=sa.NullPool,
        hide_parameters=True,
    )
    with engine.connect() as connection:
        yield connection


@contextmanager
def connect_server(url: sa.URL) -> Iterator[sa.Connection]:
    """A connection to PostgreSQL. It must be used under `greenlet_spawn`."""
    engine = create_engine(url).sync_engine
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        with explained(f"open the database {describe(url)}"):
            connection = stack.enter_context(engine.connect())
        yield connection


@contextmanager
def read_database(url: sa.URL) -> Iterator[sa.Connection]:
    """The database as it is at this moment, whatever others write meanwhile. It is neither created nor upgraded."""
    if file := sqlite_file(url):
        if not file.exists():
            raise StorageError(f"There is no database at {file}. Check COACH_DATA_DIR or COACH_DATABASE_URL.")
        with connect_file(file) as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection
    else:
        with connect_server(url) as connection:
            yield connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)


@contextmanager
def read_backup(file: Path) -> Iterator[sa.Connection]:
    """A backup that has been checked from end to end. Neither it nor its folder is written to."""
    with explained(f"read {file}"), file.open("rb") as stream:
        header = stream.read(_HEADER_BYTES)
    if not header:
        raise StorageError(f"{file} is empty.")
    if not MAGIC.startswith(header[: len(MAGIC)]):
        raise StorageError(f"{file} is not a backup made by `coach db backup`. If it is compressed, unpack it first.")
    has_log = beside(file, "-wal").exists()  # As a plain copy of a data folder may, with its last commits there.
    if not has_log and file.stat().st_size < max(_promised_size(header), _HEADER_BYTES):
        raise StorageError(f"{file} is truncated after {file.stat().st_size:,} bytes. Fetch it again, or use another.")
    with connect_file(file, "mode=ro" if has_log else "immutable=1") as connection:
        check_whole(connection, str(file))
        yield connection


def _promised_size(header: bytes) -> int:
    page = int.from_bytes(header[16:18])
    return (65_536 if page == 1 else page) * int.from_bytes(header[28:32])


def beside(file: Path, suffix: str) -> Path:
    """The file whose name is this one's and the suffix, as SQLite names its logs."""
    return file.with_name(file.name + suffix)


def draft_prefix(file: Path) -> str:
    """How the name starts of a folder in which the file is being built."""
    return f".{file.name}.partial-"


def publish(draft: Path, file: Path) -> None:
    """Put a flushed draft in the file's place. The rename is flushed too, where the system can flush a folder."""
    draft.replace(file)
    with suppress(OSError):
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def check_whole(connection: sa.Connection, name: str) -> None:
    """Raise unless the SQLite file's pages, indexes and references are sound."""
    try:
        fault = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
        if fault == "ok" and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
            fault = f"a row of {orphan[0]} refers to a missing row of {orphan[2]}"
    except sa.exc.DatabaseError as error:
        fault = str(error.orig)
    if fault != "ok":
        raise StorageError(f"{name} is damaged: {fault.splitlines()[-1]}.")


def revision_of(connection: sa.Connection, name: str) -> str:
    """The version of the schema, which must be ours and one that we know."""
    revision = current_revision(connection)
    if not revision or not sa.inspect(connection).has_table("learners"):
        raise StorageError(f"{name} is not an Interview Coach database.")
    if revision not in revisions():
        raise StorageError(f"{name} was written by a newer version (schema {revision}). Upgrade Interview Coach.")
    return revision
