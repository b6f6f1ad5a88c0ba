"""The validated bank, kept in the cache folder so that its YAML is read once for each content hash.

A snapshot is a checksum, a line of contents, and a line of JSON for each question. One that cannot be used or written
costs only time.
"""

import hashlib
import json
import os
import stat
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pydantic

from corpus.behavioural import BehaviouralQuestion
from corpus.cases import Case
from corpus.catalogue import Catalogue
from corpus.choices import ChoiceQuestion
from corpus.models import cache_dir
from corpus.problems.model import PythonProblem, SqlProblem
from corpus.questions import Question, Topic, Track
from corpus.shelf import Entry

SOURCES = Path(__file__).parent
KEPT = 4
"""How many snapshots stay, so that installations which share a cache folder do not undo each other's."""
_NOT_IN_THE_BANK = frozenset({"__pycache__", "importing", "notes"})
_MODELS: dict[str, type[Question]] = {
    model.__name__: model for model in (Question, PythonProblem, SqlProblem, ChoiceQuestion, Case, BehaviouralQuestion)
}


def cached(read: Callable[[], Catalogue]) -> Catalogue:
    """The snapshot of today's sources, or else what `read` gives, which is then kept."""
    key = _content_hash()
    path = cache_dir() / "bank" / f"{key}.jsonl"
    with suppress(OSError, ValueError):
        return _load(path)
    catalogue = read()
    if key == _content_hash():  # A file that was edited meanwhile would be kept under the wrong hash.
        with suppress(OSError):
            _save(catalogue, path)
    return catalogue


def _content_hash() -> str:
    """Of the questions' files, and of the code that models them."""
    digest = hashlib.sha256(pydantic.VERSION.encode())
    for folder, folders, files in os.walk(SOURCES, followlinks=True):
        folders[:] = sorted(set(folders) - _NOT_IN_THE_BANK)
        for name in sorted(name for name in files if name.endswith((".yaml", ".py"))):
            with suppress(FileNotFoundError):  # Such as an editor's lock, which is a link to nothing.
                content = Path(folder, name).read_bytes()
                digest.update(os.fsencode(f"{folder.removeprefix(str(SOURCES))}/{name} {len(content)}\n") + content)
    return digest.hexdigest()[:32]


def _load(path: Path) -> Catalogue:
    if not path.is_file():
        raise FileNotFoundError(path)
    with path.open("rb") as file:
        if not _is_ours(os.fstat(file.fileno())):
            raise PermissionError(path)
        checksum, body = file.readline(), file.read()
    if checksum != _checksum(path, body):
        raise ValueError("the snapshot is damaged")
    first, *lines = body.split(b"\n")
    tracks, topics, drawn, rows = json.loads(first)
    entries = [
        Entry(id_, topic, _MODELS[model], partial(_MODELS[model].model_validate_json, line))
        for (id_, topic, model), line in zip(rows, lines, strict=True)
    ]
    return Catalogue(
        map(Track.model_validate, tracks), map(Topic.model_validate, topics), entries[:drawn], entries[drawn:]
    )


def _is_ours(status: os.stat_result) -> bool:
    """Problems hold code that gets run, so a snapshot that another user could have written is never read."""
    return os.name != "posix" or (status.st_uid == os.geteuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH))


def _checksum(path: Path, body: bytes) -> bytes:
    return f"{path.stem} {zlib.crc32(body)}\n".encode()


def _save(catalogue: Catalogue, path: Path) -> None:
    questions = [*catalogue.questions.values(), *catalogue.on_request.values()]
    contents = (
        [track.model_dump() for track in catalogue.tracks.values()],
        [topic.model_dump() for topic in catalogue.topics.values()],
        len(catalogue.questions),
        [(question.id, question.topic, type(question).__name__) for question in questions],
    )
    body = "\n".join(map(json.dumps, [contents, *(each.model_dump(exclude_unset=True) for each in questions)])).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.touch(mode=0o600)
        draft.write_bytes(_checksum(path, body) + body)
        draft.replace(path)
    for old in sorted(path.parent.glob("*.jsonl"), key=lambda each: each.stat().st_mtime)[:-KEPT]:
        old.unlink()
