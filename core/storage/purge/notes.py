"""The record of erasures, kept outside the database so that it outlives both a kill and a restore."""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

from core.storage.transfer.ends import publish


class Note(BaseModel):
    """What is left to do for one erasure. It is written before the erasure commits, and holds no name or text."""

    learner_id: int
    own_mark: str
    marks: set[str]
    accounts: set[str]
    traces: dict[str, list[str]]
    """By the name of their keeper."""
    copies: list[Path] | None = None
    """Listed once, so that a backup which is made after the learner comes back is left alone."""
    rewritten: bool = False
    """Whether the database's own file is clean."""


class Notes:
    """The notes in a data folder, and the marks of everyone who has been erased."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "erasures"
        self._done = self.folder / "done"

    def pending(self) -> list[Note]:
        notes = []
        for file in sorted(self.folder.glob("*.json")):
            with suppress(FileNotFoundError):
                notes.append(Note.model_validate_json(file.read_bytes()))
        return notes

    def marks(self) -> set[str]:
        """Of all who asked to be erased."""
        done = self._done.read_text().split() if self._done.exists() else []
        return set(done).union(*(note.marks for note in self.pending()))

    def save(self, note: Note) -> None:
        self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        draft = self._file(note).with_suffix(".draft")
        _write(draft, "w", note.model_dump_json())
        publish(draft, self._file(note))

    def finish(self, note: Note) -> None:
        _write(self._done, "a", f"\n{' '.join(sorted(note.marks))}")
        self.drop(note)

    def drop(self, note: Note) -> None:
        self._file(note).unlink(missing_ok=True)

    def _file(self, note: Note) -> Path:
        return self.folder / f"{note.own_mark}.json"


def _write(file: Path, mode: str, text: str) -> None:
    with file.open(mode, encoding="utf-8") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
