"""A native process that is spoken to a line at a time, and held to CPU time so that load decides nothing."""

import os
import selectors
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from subprocess import PIPE

import psutil

from core.runner.confinement.permit import Permit
from core.runner.limits import PRINTED, RESULT

_POLL_SECONDS = 0.03
_IDLE_SECONDS = 4
_STIRRING = 0.025
"""CPU seconds that show a process to be at work, and not asleep."""
_THREADS = 48
_LAST_WORDS = 4_000


class Ending(Enum):
    """Why a process gave no line."""

    EXITED = auto()
    OUT_OF_TIME = auto()
    TOO_MUCH_OUTPUT = auto()
    TOO_MANY_THREADS = auto()


@dataclass(frozen=True)
class Reply:
    """A line of standard output, or why there is none, with what went to standard error meanwhile."""

    line: bytes
    ending: Ending | None
    printed: str
    last_words: str
    """The end of standard error, even if `printed` was cut."""
    seconds: float
    """Of CPU, or of waiting if the process slept."""


class Process:
    """It has an empty environment and three pipes. With no permit it is not confined."""

    def __init__(self, command: Sequence[str], permit: Permit | None, folder: Path) -> None:
        command = permit.launching(command) if permit else command
        self._child = psutil.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env={}, cwd=folder, bufsize=0)
        self._in, self._out, self._err = (
            pipe.fileno() for pipe in (self._child.stdin, self._child.stdout, self._child.stderr) if pipe
        )
        for pipe in (self._in, self._out, self._err):
            os.set_blocking(pipe, False)

    @property
    def status(self) -> int | None:
        """The exit status, once it has ended."""
        status: int | None = self._child.poll()
        return status

    def ask(self, request: bytes, seconds: float) -> Reply:
        """Send the request and wait for a line, for that much CPU time. A process that gives none is ended."""
        return self._exchange(request, seconds, to_the_end=False)

    def finish(self, seconds: float) -> Reply:
        """Wait for a program that is asked nothing, such as a compiler, to end. The `line` is all its output."""
        return self._exchange(b"", seconds, to_the_end=True)

    def _exchange(self, request: bytes, seconds: float, *, to_the_end: bool) -> Reply:
        meter, line, printed = _Meter(self._child, seconds), bytearray(), _Printed()
        unsent, ending = memoryview(request), None
        with selectors.DefaultSelector() as pipes:
            pipes.register(self._err, selectors.EVENT_READ)
            pipes.register(self._out, selectors.EVENT_READ)
            pipes.register(self._in, selectors.EVENT_WRITE)
            while not ending and (to_the_end or not line.endswith(b"\n")):
                for key, _ in pipes.select(_POLL_SECONDS):
                    if key.fd == self._in:
                        if not (unsent := self._send(unsent)):
                            pipes.unregister(self._in)
                    elif not (data := os.read(key.fd, 2**20)):
                        pipes.unregister(key.fd)
                    else:
                        (line if key.fd == self._out else printed).extend(data)
                ending = Ending.TOO_MUCH_OUTPUT if len(line) > RESULT else meter.overrun()
                if self._out not in pipes.get_map() and self._has_exited():
                    ending = Ending.EXITED
        with suppress(BlockingIOError):
            printed.extend(os.read(self._err, 2**20))
        if ending:
            self.close()
        return Reply(bytes(line), ending, *printed.texts(), meter.spent)

    def close(self) -> None:
        with self._child, suppress(psutil.NoSuchProcess):
            if self._child.poll() is None:
                self._child.kill()

    def _send(self, unsent: memoryview) -> memoryview:
        try:
            return unsent[os.write(self._in, unsent) :]
        except BrokenPipeError:
            return unsent[:0]

    def _has_exited(self) -> bool:
        with suppress(subprocess.TimeoutExpired, psutil.TimeoutExpired):
            self._child.wait(_POLL_SECONDS)
            return True
        return False


class _Meter:
    def __init__(self, child: psutil.Process, seconds: float) -> None:
        self._child, self._seconds = child, seconds
        self._start = self._used()
        self._read_at = self._stirred_at = time.monotonic()
        self._stirred = self.spent = 0.0

    def _used(self) -> float:
        with suppress(psutil.NoSuchProcess):
            return float(sum(self._child.cpu_times()[:2]))
        return 0

    def overrun(self) -> Ending | None:
        if (now := time.monotonic()) - self._read_at < _POLL_SECONDS:
            return None
        self._read_at, self.spent = now, max(self.spent, self._used() - self._start)
        if self.spent - self._stirred >= _STIRRING:
            self._stirred, self._stirred_at = self.spent, now
        if now - self._stirred_at > _IDLE_SECONDS:
            self.spent += _IDLE_SECONDS
            return Ending.OUT_OF_TIME
        with suppress(psutil.NoSuchProcess):
            if self._child.num_threads() > _THREADS:
                return Ending.TOO_MANY_THREADS
        return Ending.OUT_OF_TIME if self.spent > self._seconds else None


class _Printed:
    def __init__(self) -> None:
        self._first = self._last = b""

    def extend(self, data: bytes) -> None:
        self._first += data[: PRINTED + 1 - len(self._first)]
        self._last = (self._last + data)[-_LAST_WORDS:]

    def texts(self) -> tuple[str, str]:
        return self._first.decode(errors="replace"), self._last.decode(errors="replace")
