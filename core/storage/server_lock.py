"""Keeps a SQLite file to one server."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from core.storage.engine import StorageError, parse_url, sqlite_file


@contextmanager
def server_lock(location: str) -> Iterator[None]:
    """Hold the SQLite database at that URL, or raise `StorageError` if it is held. PostgreSQL is for sharing.

    The lock is the operating system's, so it ends with the process, however that ends.
    """
    file = sqlite_file(parse_url(location))
    if file is None:
        yield
        return
    # Beside the real file, whatever it was called. Not on it: closing a second descriptor drops SQLite's own locks.
    file = Path(os.path.realpath(file))
    lock = FileLock(f"{file}.lock", blocking=False)
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise StorageError(
            f"{file} is in use by a running `coach serve` or `coach db` command. Stop that first. "
            "SQLite takes one server; to run several, move to PostgreSQL with `coach db copy`."
        ) from None
    except OSError as error:
        raise StorageError(
            f"Cannot open the database {file}: {error.strerror}. Check COACH_DATA_DIR or COACH_DATABASE_URL."
        ) from error
    try:
        yield
    finally:
        lock.release()
