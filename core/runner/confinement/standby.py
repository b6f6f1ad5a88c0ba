"""Processes that are started ahead of need, and let go when nobody has used them for a while."""

import threading
from collections.abc import Callable, Hashable

from core.runner.confinement.process import Process

IDLE_SECONDS = 180
_waiting: dict[Hashable, tuple[Process, threading.Timer]] = {}


def take(name: Hashable, start: Callable[[], Process]) -> Process:
    """The process that waits under that name, or else a new one."""
    process, release = _waiting.pop(name, (None, None))
    if process and release:
        release.cancel()
        if process.status is None:
            return process
        process.close()
    return start()


def keep(name: Hashable, process: Process) -> None:
    """Have the process wait under that name, which no other may have."""
    release = threading.Timer(IDLE_SECONDS, _release, [name])
    release.daemon = True
    _waiting[name] = process, release
    release.start()


def take_and_replace(name: Hashable, start: Callable[[], Process]) -> Process:
    """A process to use once. The next is started at once, so that it is ready when it is wanted."""
    process = take(name, start)
    keep(name, start())
    return process


def _release(name: Hashable) -> None:
    if waiting := _waiting.pop(name, None):
        waiting[0].close()
