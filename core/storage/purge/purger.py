"""Does what the notes say, and keeps trying whatever fails."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import Protocol

import structlog

from core.storage.engine import StorageError
from core.storage.purge import copies
from core.storage.purge.notes import Note, Notes
from core.storage.store import Store
from core.storage.transfer import erasing
from core.storage.transfer.ends import explained
from corpus import temporary

Write = Callable[[Callable[[Store], bool]], Awaitable[bool]]

RETRY_SECONDS = 30
# A rewrite holds up every other write. A rest follows a slow one, so that erasures cannot stall a large database.
_SLOW_SECONDS = 5
_REST_TIMES = 50
_log = structlog.get_logger()


class Keeper(Protocol):
    """Keeps files that hold learners' data."""

    name: str

    def traces(self, store: Store, learner_id: int) -> list[str]:
        """What `remove` will need once the learner's rows have gone. It is stored, so it holds no name or text."""

    def remove(self, traces: Sequence[str]) -> None:
        """Remove them, and nothing of anyone else's. It runs in a thread, and again after a kill."""


class Purger:
    """The purges of one data folder."""

    def __init__(self, data_folder: Path, keepers: Sequence[Keeper] = ()) -> None:
        self._folder = data_folder
        self._notes = Notes(data_folder)
        self._keepers = {keeper.name: keeper for keeper in keepers}
        self._one_at_a_time = asyncio.Lock()
        self._rested_at = 0.0
        self._reported: set[str] = set()

    def note(self, store: Store, learner_id: int) -> None:
        """Record what the learner's erasure will leave to do, in the transaction that is about to erase them."""
        if own_mark := store.personal.own_mark(learner_id):
            marks, accounts = store.personal.marks(learner_id)
            traces = {name: keeper.traces(store, learner_id) for name, keeper in self._keepers.items()}
            self._notes.save(
                Note(learner_id=learner_id, own_mark=own_mark, marks=marks, accounts=accounts, traces=traces)
            )

    async def catch_up(self, write: Write, live: Path | None, no_writes: AbstractAsyncContextManager[None]) -> None:
        """Finish every committed erasure as far as is possible now. Never raises."""
        try:
            if not self._notes.pending():
                return
            from filelock import AsyncFileLock  # It is slow to import, and most starts have nothing to finish.

            async with self._one_at_a_time, AsyncFileLock(self._notes.folder / "lock"):
                notes = [note for note in self._notes.pending() if await write(partial(self._committed, note))]
                for note in notes:
                    await asyncio.to_thread(self._remove_traces, note, live)
                if live and not all(note.rewritten for note in notes):
                    async with no_writes:
                        await asyncio.to_thread(self._rewrite, notes, live)
                for note in notes:
                    await asyncio.to_thread(self._clean_copies, note)
        except Exception as error:
            self._report(f"{type(error).__name__}: {str(error).partition(chr(10))[0]}")

    def _committed(self, note: Note, store: Store) -> bool:
        """This waits for the transaction that wrote the note. If that was rolled back, the note goes."""
        if stands := store.personal.own_mark(note.learner_id, lock=True) == note.own_mark:
            self._notes.drop(note)
        return not stands

    def _remove_traces(self, note: Note, live: Path | None) -> None:
        for name in note.traces.keys() & self._keepers.keys():
            if self._tried(f"clear the {name} files", partial(self._keepers[name].remove, note.traces[name])):
                del note.traces[name]
        if note.copies is None:
            temporary.sweep_temporary()
            note.copies = copies.find(self._folder, live, note.marks)
        note.rewritten |= live is None
        self._notes.save(note)

    def _rewrite(self, notes: Sequence[Note], live: Path) -> None:
        began = time.monotonic()
        # The log goes first: that needs no rest and no room, and a rewrite is wasted while a reader holds on to it.
        if not self._tried(f"empty the log of {live}", partial(erasing.empty_log, live)) or began < self._rested_at:
            return
        began = time.monotonic()
        if self._tried(f"rewrite {live}", partial(erasing.rewrite, live)):
            for note in notes:
                note.rewritten = True
        if (took := time.monotonic() - began) > _SLOW_SECONDS:
            self._rested_at = time.monotonic() + _REST_TIMES * took

    def _clean_copies(self, note: Note) -> None:
        def cleaned(file: Path) -> bool:
            erase = partial(erasing.erase_from_file, file, note.marks, note.accounts)
            return not file.exists() or self._tried(f"erase a learner from {file} (delete it if it is damaged)", erase)

        note.copies = [file for file in note.copies or () if not cleaned(file)]
        if note.traces or note.copies or not note.rewritten:
            self._notes.save(note)
        else:
            self._notes.finish(note)

    def _tried(self, doing: str, step: Callable[[], object]) -> bool:
        try:
            with explained(doing):
                step()
        except StorageError as error:
            self._report(str(error))
            return False
        return True

    def _report(self, cause: str) -> None:
        if cause not in self._reported:
            self._reported.add(cause)
            _log.error("An erasure has not reached every file yet, and will be tried again", cause=cause)
