"""Temporary folders that outlive a kill only until the next sweep."""

import re
import secrets
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = "coach-scratch-"
_UNLOCKED_FILE = re.compile(r"(upload|field)\d+")
_UNLOCKED_SECONDS = 600


@contextmanager
def folder(parent: Path | None = None, prefix: str = _PREFIX) -> Iterator[Path]:
    """A private folder, by default in the system's temporary one, that is deleted afterwards."""
    path = (parent or Path(tempfile.gettempdir())) / f"{prefix}{secrets.token_hex(8)}"
    with _held(path):  # First, so that no sweep ever finds a live folder unlocked.
        path.mkdir(mode=0o700)
        try:
            yield path
        finally:
            shutil.rmtree(path)


def sweep(parent: Path, prefix: str) -> None:
    """Delete those of the folders whose process has died."""
    ours = re.compile(re.escape(prefix) + r"\w+")
    with suppress(OSError):
        for path in [path for path in parent.iterdir() if ours.fullmatch(path.name)]:
            with suppress(OSError), _held(path):  # A lock that is taken raises a TimeoutError.
                shutil.rmtree(path)


def sweep_temporary() -> None:
    """Delete the uploads that dead processes left in the system's temporary folder."""
    parent = Path(tempfile.gettempdir())
    sweep(parent, _PREFIX)
    for path in parent.glob("coach-????????"):  # From versions that took no lock, so only its age can tell.
        with suppress(OSError):
            uploads = [_UNLOCKED_FILE.fullmatch(file.name) for file in path.iterdir()]
            if uploads and all(uploads) and time.time() - path.stat().st_mtime > _UNLOCKED_SECONDS:
                shutil.rmtree(path)


@contextmanager
def _held(path: Path) -> Iterator[None]:
    """The lock is the operating system's, so it ends with the process, however that ends."""
    file = path.with_name(f"{path.name}.lock")
    path.parent.stat()  # The lock would create a missing folder.
    with FileLock(file, blocking=False, mode=0o600):
        try:
            yield
        finally:
            with suppress(OSError):
                file.unlink()
