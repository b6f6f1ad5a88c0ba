"""Finds the copies of the database that the product looks after."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from core.storage import marks
from core.storage.transfer import ends
from corpus import temporary

_DRAFT = re.compile(r"(\..+\.partial-)\w+")


def find(data_folder: Path, live: Path | None, theirs: Collection[str]) -> list[Path]:
    """The live file's own backups, and any database in the data folder that has one of the marks."""
    own = list(_backups_of(live)) if live else []
    others = [file for file in _files(data_folder) if file not in own and _is_apart(file, live)]
    return own + [file for file in others if _holds(file, theirs)]


def _backups_of(live: Path) -> Iterator[Path]:
    name = re.compile(re.escape(live.name) + r"\.\w+-\d{8}T\d+Z\.bak")
    for folder in {live.parent.resolve(), live.resolve().parent}:
        temporary.sweep(folder, ends.draft_prefix(live))
        yield from (file for file in folder.iterdir() if name.fullmatch(file.name) and _is_apart(file, live))


def _files(data_folder: Path) -> Iterator[Path]:
    """A draft is passed over, once those of killed commands have been deleted."""
    for path in list(data_folder.resolve().rglob("*")):
        if draft := _DRAFT.fullmatch(path.name):
            temporary.sweep(path.parent, draft[1])
        elif path.is_file() and not path.is_symlink() and not _DRAFT.fullmatch(path.parent.name):
            yield path


def _is_apart(file: Path, live: Path | None) -> bool:
    """To open and close the live file or its logs would drop the locks that SQLite holds on them."""
    with suppress(FileNotFoundError):
        return not file.name.endswith(ends.LOGS) and not (live and file.samefile(live))
    return False


def _holds(file: Path, theirs: Collection[str]) -> bool:
    with suppress(OSError, sa.exc.SQLAlchemyError):
        with file.open("rb") as stream:
            if stream.read(len(ends.MAGIC)) != ends.MAGIC:
                return False
        with ends.connect_file(file) as connection:
            return bool(marks.marked(connection, theirs))
    return False
