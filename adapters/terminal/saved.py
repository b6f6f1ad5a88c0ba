"""The files that the terminal saves, and how a learner's are erased."""

import csv
import io
import json
import shutil
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from adapters.terminal.screens import screen_name, write_whole
from core.chat.markup import fenced
from core.privacy.files import JSON_NAME
from core.storage.store import Store

PLATFORM = "terminal"
_CLASS_REPORT = "study-report.csv"
_CLASS_PICTURE = "study-report.png"


def folder_of(folder: Path, name: str) -> Path:
    """Where that person's files go."""
    return folder / "files" / screen_name(f"@{name}")


class SavedFiles:
    """The keeper of the terminal's folder. A trace is the name of a screen, and of a folder in `files`."""

    name = PLATFORM

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def traces(self, store: Store, learner_id: int) -> list[str]:
        logins = store.learners.logins(learner_id)
        names = {login.account.user for login in logins if login.account.platform == PLATFORM}
        screens = [screen_name(f"@{name}") for name in names]
        return screens + self._unsorted(store, learner_id, names) if names else []

    def remove(self, traces: Sequence[str]) -> None:
        for trace in traces:
            for screen in list(self._folder.glob(f"screens/*{trace}*")):  # With any copy that a kill left unfinished.
                screen.unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                shutil.rmtree(self._folder / "files" / trace)
        for report in list(self._folder.glob(f"files/**/{_CLASS_REPORT}")) if traces else ():
            _strike_out(report, traces)

    def _unsorted(self, store: Store, learner_id: int, names: Collection[str]) -> list[str]:
        """Earlier versions gave each message a folder with no owner, so only what it holds can tell whose it is."""
        files = [file for file in self._folder.glob("files/*/*") if file.is_file()]
        if files and store.personal.shares_platform(learner_id, PLATFORM):
            answers = store.personal.answers_only_of(learner_id)
            files = [file for file in files if _is_theirs(file, names, answers)]
        return sorted({file.parent.name for file in files})


def _is_theirs(file: Path, names: Collection[str], answers: Collection[str]) -> bool:
    text = file.read_text(encoding="utf-8", errors="replace")
    if file.name == JSON_NAME:
        with suppress(ValueError, LookupError):
            return any(row["platform"] == PLATFORM and row["user_id"] in names for row in json.loads(text)["accounts"])
    if file.suffix == ".md":
        return any(fenced(answer, "text") in text for answer in answers)
    # The rest cannot be told apart: a picture, a zip, text that was handed back.
    return file.name != _CLASS_REPORT and not file.with_name(JSON_NAME).exists()


def _strike_out(report: Path, screens: Collection[str]) -> None:
    """Drop those people's lines from a report that an admin saved, and its picture, which names them too."""
    heading, *lines = io.StringIO(report.read_bytes().decode(errors="replace"), newline="").readlines() or [""]
    kept = [line for line in lines if not _names_one_of(line, screens)]
    if kept != lines:
        report.with_name(_CLASS_PICTURE).unlink(missing_ok=True)
        write_whole(report, "".join([heading, *kept]).encode())


def _names_one_of(line: str, screens: Collection[str]) -> bool:
    cells = next(csv.reader([line]))[:1]
    return any(screen_name(f"@{name}") in screens for cell in cells for name in (cell, cell.removeprefix("'")))
