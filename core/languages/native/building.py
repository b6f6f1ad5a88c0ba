"""Prepares a toolchain once for each machine, and proves that it runs code and confines it."""

import hashlib
import os
import platform
import shutil
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from core.domain.runs import Status
from core.languages.native import cases
from core.languages.native.toolchain import BuildError, Toolchain
from core.runner import confinement
from corpus.models import cache_dir
from corpus.problems.model import Call, Interface
from corpus.problems.signature import parse

_OUTDATED_SECONDS = 7 * 86_400
_PROBE = parse("can_read(path: string) -> bool")


def folder_for(name: str, programs: Iterable[str], source: Path, *, is_confined: bool) -> Path:
    """Where the build for these programs, this harness and this system is kept."""
    facts = [Path(each) for each in (*programs, "/etc/ld.so.cache")]
    stamps = [(path, path.stat().st_mtime_ns) for path in facts if path.exists()]
    digest = hashlib.sha256(repr((stamps, platform.release(), is_confined, _digest_of(source))).encode())
    return cache_dir() / "sandbox" / f"{name}-{digest.hexdigest()[:16]}"


@cache
def _digest_of(source: Path) -> str:
    folders = (source, source / "harness", Path(confinement.__file__).parent)
    files = (path for folder in folders for path in sorted(folder.iterdir()) if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files if path.name != "language.py")).hexdigest()


def remove_older(folders: Iterable[Path], seconds: float) -> None:
    """Remove those that have not changed for so long. Another process may be doing the same."""
    for folder in folders:
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > seconds:
                shutil.rmtree(folder)


def proof(toolchain: Toolchain, tag: str) -> Path:
    """The file that exists once the language has passed its self-test."""
    return toolchain.folder / f"{tag}.passed"


def build(toolchain: Toolchain, tag: str, probe: str, environment: Mapping[str, str]) -> None:
    """Build, unless another process does so first, and self-test. Raises `BuildError` or `OSError`."""
    from filelock import FileLock

    os.environ.update(environment)  # The child has none, and a build needs the operator's PATH and proxies.
    toolchain.folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(toolchain.folder.with_name(f".{toolchain.folder.name}.lock")):
        if not (toolchain.folder / "plan.json").exists():
            remove_older(
                toolchain.folder.parent.glob(f"{toolchain.folder.name.partition('-')[0]}-*"), _OUTDATED_SECONDS
            )
            shutil.rmtree(toolchain.folder, ignore_errors=True)
            toolchain.folder.mkdir()
            toolchain.build()
        _self_test(toolchain, probe)
        proof(toolchain, tag).touch()


def _self_test(toolchain: Toolchain, probe: str) -> None:
    """The probe must run, and must be able to read one of our files only if it is not confined."""
    calls = [Call(args=(__file__,), expected=not toolchain.is_confined)]
    run = cases.judge(toolchain, cases.Task(_PROBE, Interface.of(_PROBE), calls), probe)
    if run.status is not Status.PASSED:
        raise BuildError(f"its self-test failed: {run.message or 'a program read a file that it should not'}")
