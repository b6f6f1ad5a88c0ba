"""Remembers which content has passed a check. A fault is never remembered, so it is always found afresh."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Passes:
    """The content that has passed one version of a check, as empty files in a folder."""

    folder: Path
    version: str

    def __contains__(self, content: object) -> bool:
        return self._path(content).exists()

    def add(self, content: object) -> None:
        with suppress(OSError):  # A cache that cannot be written only costs time.
            self.folder.mkdir(parents=True, exist_ok=True)
            self._path(content).touch()

    def _path(self, content: object) -> Path:
        return self.folder / digest((self.version, content))[:32]


def digest(facts: object, *sources: Path) -> str:
    """A digest of the facts' `repr`, and of the code and weights in those files and folders."""
    found = hashlib.sha256(repr(facts).encode())
    for source in sources:
        for file in sorted(source.rglob("*")) if source.is_dir() else [source]:
            if file.suffix in (".py", ".json", ".npz", ".java", ".js", ".cpp", ".hpp"):
                found.update(file.read_bytes())
    return found.hexdigest()
