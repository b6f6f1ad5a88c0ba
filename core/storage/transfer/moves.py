"""Backup, restore and copy. Each happens wholly or not at all, and a backup of either kind is a SQLite file."""

import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import cast

import sqlalchemy as sa
from sqlalchemy.util import greenlet_spawn

from core.storage.engine import StorageError, describe, parse_url, sqlite_file
from core.storage.server_lock import server_lock
from core.storage.transfer import ends
from core.storage.transfer.erasing import erase_from, erase_from_file
from core.storage.transfer.idle import require_idle_file, require_idle_server
from core.storage.transfer.rows import Moved, count_rows, counters, own_tables, pour, raise_counters
from core.storage.upgrade import migrate
from corpus import temporary


async def back_up(location: str, file: Path, *, replace: bool = False) -> Moved:
    """Write one moment of the database, in the schema that it has, while the bot carries on."""
    url = parse_url(location)
    with ends.explained(f"back up {describe(url)} to {file}"):
        return await greenlet_spawn(_back_up, url, file, replace)


async def restore(
    file: Path, location: str, now: datetime, *, replace: bool = False, erased: Collection[str] = ()
) -> Moved:
    """Make the database what the backup holds, at this version's schema, less the learners with the `erased` marks."""
    url = parse_url(location)

    def work() -> Moved:
        _require_two(file, sqlite_file(url))
        with ends.read_backup(file) as source:
            return _load(source, str(file), url, now, replace, erased)

    with server_lock(location), ends.explained(f"restore {file} to {describe(url)}"):
        return await greenlet_spawn(work)


async def copy(location: str, destination: str, now: datetime, *, replace: bool = False) -> Moved:
    """Copy a database that nobody is using to another, of either kind."""
    url, target = parse_url(location), parse_url(destination)
    name, file = describe(url), sqlite_file(url)
    _require_two(file or url, sqlite_file(target) or target)

    def work() -> Moved:
        if file:
            require_idle_file(file)
        with ends.read_database(url) as source:
            if not file:
                require_idle_server(source, name)
            return _load(source, name, target, now, replace, ())

    with server_lock(location), server_lock(destination), ends.explained(f"copy {name} to {describe(target)}"):
        return await greenlet_spawn(work)


def _require_two(source: Path | sa.URL | None, target: Path | sa.URL | None) -> None:
    if isinstance(source, Path) and isinstance(target, Path):
        same = target.resolve() in (ends.beside(source.resolve(), suffix) for suffix in (*ends.LOGS, ""))
    else:
        same = source == target
    if same:
        raise StorageError("That is the database itself. Name another.")


def _back_up(url: sa.URL, file: Path, replace: bool) -> Moved:
    _require_two(sqlite_file(url), file)
    file = file.resolve()
    _require_free(file, replace)
    with _draft_of(file) as draft:
        with ends.read_database(url) as source:
            moved = _write_file(source, describe(url), draft)
        with ends.connect_file(draft) as written:
            ends.check_whole(written, describe(url))
        _require_free(file, replace)
        ends.publish(draft, file)
    return moved


def _require_free(file: Path, replace: bool) -> None:
    if file.exists() and not file.is_file():
        raise StorageError(f"{file} is a folder or a device. Name a file.")
    if file.exists() and not replace:
        raise StorageError(f"{file} exists. Name another file, or add --replace.")
    if ends.beside(file, "-wal").exists():
        raise StorageError(f"{file} has a -wal file beside it, so it is a working database. Name another file.")


def _load(
    source: sa.Connection, name: str, url: sa.URL, now: datetime, replace: bool, erased: Collection[str]
) -> Moved:
    ends.revision_of(source, name)
    file = sqlite_file(url)
    if file:
        return _load_file(source, name, file.resolve(), now, replace, erased)
    return _load_server(source, name, url, replace, erased)


def _load_server(source: sa.Connection, name: str, url: sa.URL, replace: bool, erased: Collection[str]) -> Moved:
    """In one transaction, since PostgreSQL can roll back changes to the schema too."""
    with ends.connect_server(url) as target, target.begin():
        require_idle_server(target, describe(url))
        floors: dict[str, int] = {}
        if sa.inspect(target).has_table("alembic_version"):
            ends.revision_of(target, describe(url))
            if not replace and count_rows(target):
                raise _not_empty(describe(url))
            floors = counters(target)
            for table in reversed(own_tables(target)):
                table.drop(target)
            target.exec_driver_sql("DROP TABLE alembic_version")
        moved = pour(source, target, ends.revision_of(source, name))
        migrate(target)
        raise_counters(target, floors)
        left_out = erase_from(target, erased)
        for table in own_tables(target):  # Or the first queries would be planned for empty tables.
            target.execute(sa.DDL("ANALYZE %(table)s").against(table))  # type: ignore[no-untyped-call]
    return Moved(moved.rows, moved.mended, left_out=left_out)


def _load_file(
    source: sa.Connection, name: str, file: Path, now: datetime, replace: bool, erased: Collection[str]
) -> Moved:
    """Built apart and then renamed, which works however damaged the old file is."""
    require_idle_file(file)
    holds_data, floors = _survey(file)
    if holds_data and not replace:
        raise _not_empty(str(file))
    with _draft_of(file) as draft:
        moved = _write_file(source, name, draft)
        with ends.connect_file(draft) as target:
            target.exec_driver_sql("BEGIN")
            floors = {table: max(floors.get(table, 0), last) for table, last in (floors | counters(target)).items()}
            migrate(target)
            raise_counters(target, floors)
            target.commit()
            ends.check_whole(target, name)
        left_out = erase_from_file(draft, erased) if erased else 0
        require_idle_file(file)
        kept = ends.beside(file, f".replaced-{now:%Y%m%dT%H%M%S%fZ}.bak") if _survey(file)[0] else None
        _set_aside(file, kept)
        ends.publish(draft, file)
    return Moved(moved.rows, moved.mended, kept, left_out)


def _survey(file: Path) -> tuple[bool, dict[str, int]]:
    """Whether the file holds anything, and its id counters. What cannot be read may hold anything."""
    if not file.exists() or not file.stat().st_size:
        return False, {}
    with suppress(sa.exc.DatabaseError, StorageError), ends.connect_file(file) as connection:
        ends.revision_of(connection, str(file))
        return count_rows(connection) > 0, counters(connection)
    return True, {}


def _not_empty(name: str) -> StorageError:
    return StorageError(f"{name} already holds data. Back it up, then add --replace.")


def _set_aside(file: Path, kept: Path | None) -> None:
    """The file itself stays until the draft takes its place, so that a crash never leaves the bot with none."""
    if kept:
        try:
            kept.hardlink_to(file)
        except OSError:
            shutil.copy2(file, kept)
    for suffix in ends.LOGS:  # One that stayed behind would be played into the new file.
        if (part := ends.beside(file, suffix)).exists():
            if kept:
                part.rename(ends.beside(kept, suffix))
            else:
                part.unlink()


def _write_file(source: sa.Connection, name: str, draft: Path) -> Moved:
    revision = ends.revision_of(source, name)
    if source.dialect.name == "sqlite":
        with closing(sqlite3.connect(draft)) as pages:
            cast("sqlite3.Connection", source.connection.driver_connection).backup(pages)
            pages.execute("PRAGMA journal_mode=DELETE")  # So that it is one file, and can be read on any disk.
        return Moved(count_rows(source), {})
    with ends.connect_file(draft) as target:
        target.exec_driver_sql("BEGIN")
        moved = pour(source, target, revision)
        target.commit()
    return moved


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """An empty private file on the same disk, which is removed unless it is published."""
    temporary.sweep(file.parent, ends.draft_prefix(file))
    with temporary.folder(file.parent, ends.draft_prefix(file)) as folder:
        draft = folder / "draft"
        draft.touch(mode=0o600)
        yield draft
