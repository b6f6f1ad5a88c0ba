"""The sandbox as a file: CPython and the guest package, compiled for this machine and kept in the cache."""

import hashlib
import os
import platform
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from corpus.models import cache_dir

if TYPE_CHECKING:
    from wasmtime import Engine

_GUEST = Path(__file__).with_name("guest")
_WASM_STACK = 2 * 2**20


def component_path() -> Path:
    """Where the component for this source, these packages and this kind of machine is kept."""
    return cache_dir() / "sandbox" / f"python-{_fingerprint()}.cwasm"


@cache
def _fingerprint() -> str:
    versions = [version(package) for package in ("wasmtime", "componentize-py", "sortedcontainers")]
    digest = hashlib.sha256(repr((versions, sys.platform, platform.machine())).encode())
    for path in [Path(__file__), _GUEST / "world.wit", *sorted(_GUEST.glob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def make_engine() -> "Engine":
    """The engine that compiles the component, and the only kind that can load it."""
    from wasmtime import Config, Engine

    config = Config()
    config.consume_fuel = True
    config.epoch_interruption = True
    config.max_wasm_stack = _WASM_STACK
    return Engine(config)


def build(path: Path) -> None:
    """Build the component, unless another process does so first. It takes over the process, so give it its own."""
    from filelock import FileLock
    from wasmtime.component import Component

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.parent / ".lock"):
        if path.exists():
            return
        for abandoned in path.parent.glob("building-*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix="building-", dir=path.parent) as name:
            compiled = Path(name) / "compiled"
            with compiled.open("wb") as stream:
                stream.write(Component.from_file(make_engine(), str(_componentize(Path(name)))).serialize())
                os.fsync(stream.fileno())
            compiled.replace(path)


def _componentize(folder: Path) -> Path:
    import componentize_py

    source, output = folder / "lib" / "site-packages", folder / "python.wasm"
    for package in (_GUEST, Path(str(files("sortedcontainers")))):
        shutil.copytree(package, source / package.name, ignore=shutil.ignore_patterns("__pycache__"))
    (source / "app.py").write_text("from guest.exports import WitWorld\n")
    # Otherwise the tool looks for a Python on the PATH, and offers the guest all of its packages.
    os.environ["VIRTUAL_ENV"] = str(folder)
    world = ["--quiet", "--wit-path", str(_GUEST / "world.wit"), "--world", "sandbox"]
    sys.argv = ["componentize-py", *world, "componentize", "app", "--python-path", str(source), "--output", str(output)]
    componentize_py.script()
    return output
