"""Supervised child processes, where slow, heavy or untrusted work runs without holding up the bot."""

import asyncio
import json
import os
import pickle
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import structlog

from core.runner.child import HEADER, frame

T = TypeVar("T")

# A service manager signals every process at once, and the parent should decide when a call ends.
# At the collector's default threshold, a quarter of the time that imports take goes on collecting.
_BOOTSTRAP = """\
import gc, json, signal, sys
for stop in (signal.SIGINT, signal.SIGTERM):
    signal.signal(stop, signal.SIG_IGN)
gc.set_threshold(20_000)
sys.path[:] = json.loads(sys.argv[1])
from core.runner.child import serve
serve()
"""
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")
_MODEL_DEFAULTS = {
    # The models' matrices are too small to gain from BLAS threads, whose busy waiting starves the bot.
    "OPENBLAS_NUM_THREADS": "1",
    # ONNX Runtime reports on import, before its own switch can be reached.
    "ORT_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
_START_SECONDS = 60
_CLOSED = "the worker process is closed"
_log = structlog.get_logger(__name__)


class WorkerError(Exception):
    """The child could not start, or ended before it finished a call. The message is a clause."""


class HungError(WorkerError):
    """The call outlasted its time, and the child was killed."""


class CrashError(WorkerError):
    """The child died during a call."""


@dataclass(frozen=True)
class _Call:
    work: Callable[[], Any]
    seconds: float
    outcome: asyncio.Future[Any]


class Worker:
    """Runs calls in up to `size` children, which start when needed, and end after `idle_seconds` or with the parent.

    A `bare` child has no environment, terminal or standard error, as learners' code requires.
    """

    def __init__(self, size: int = 1, *, idle_seconds: float | None = None, bare: bool = False) -> None:
        self.generation = 0
        """How many children have ended. Whatever was loaded in an earlier generation is gone."""
        self.closed = False
        self._size, self._idle_seconds, self._bare = size, idle_seconds, bare
        self._live: deque[_Call] = deque()
        self._bulk: deque[_Call] = deque()
        self._serving: list[asyncio.Task[None]] = []
        self._idle: dict[Process, asyncio.TimerHandle | None] = {}
        self._exits: dict[Process, asyncio.Task[None]] = {}

    async def run(self, fn: Callable[..., T], *args: Any, bulk: bool = False, seconds: float = 90) -> T:
        """Return what a picklable top-level function returns in a child, or raise what it raises.

        Waiting live calls go ahead of bulk ones. A call that runs for longer than `seconds` counts as hung.
        """
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        (self._bulk if bulk else self._live).append(_Call(partial(fn, *args), seconds, outcome))
        self._serving = [task for task in self._serving if not task.done()]
        if len(self._serving) < self._size:
            self._serving.append(asyncio.create_task(self._serve()))
        return await outcome

    async def close(self) -> None:
        """End every child now. Calls that have not finished raise `WorkerError`."""
        self.closed = True
        for child in self._exits:
            self._end(child)
        await asyncio.gather(*self._serving, *self._exits.values(), return_exceptions=True)

    async def _serve(self) -> None:
        # A task of its own, so that a cancelled caller cannot let the next call start while the child is busy.
        while queue := self._live or self._bulk:
            call = queue.popleft()
            if call.outcome.done():
                continue
            try:
                result, error = await self._attempt(call)
            except Exception as fault:
                result, error = None, fault
                if isinstance(fault, HungError | CrashError) and not self._bare:
                    _log.warning("worker_replaced", fault=str(fault))
            if call.outcome.done():
                continue
            if error is None:
                call.outcome.set_result(result)
            else:
                call.outcome.set_exception(error)

    async def _attempt(self, call: _Call) -> Any:
        if self.closed:
            raise WorkerError(_CLOSED)
        request = frame(call.work)
        child = self._take() or await self._start()
        reply = await self._exchange(child, request, call.seconds)
        later = asyncio.get_running_loop().call_later
        self._idle[child] = None if self._idle_seconds is None else later(self._idle_seconds, self._end, child)
        return pickle.loads(reply)  # noqa: S301 - written by our code, outside the sandbox

    def _take(self) -> Process | None:
        # The most recently used, so that a second child is let go when one is enough.
        while self._idle:
            child, release = self._idle.popitem()
            if release:
                release.cancel()
            if child.returncode is None:
                return child
        return None

    async def _start(self) -> Process:
        flags, env, stderr = ["-P"], _MODEL_DEFAULTS | os.environ, None
        if self._bare:
            flags, stderr = ["-I", "-X", "utf8"], DEVNULL
            env = {name: env[name] for name in _NEEDED_TO_START if name in env}
        command = (sys.executable, *flags, "-c", _BOOTSTRAP, json.dumps(sys.path, default=str))
        try:
            child = await asyncio.create_subprocess_exec(
                *command, stdin=PIPE, stdout=PIPE, stderr=stderr, env=env, start_new_session=self._bare
            )
        except OSError as error:
            raise WorkerError(f"the worker process could not start ({error.strerror})") from error
        self._exits[child] = asyncio.create_task(self._watch(child))
        try:
            await self._exchange(child, frame(os.getpid), _START_SECONDS)
        except (HungError, CrashError) as error:
            if child.returncode in (-signal.SIGINT, -signal.SIGTERM):  # Before it could ignore them.
                return await self._start()
            raise WorkerError("the worker process could not start") from error
        return child

    async def _watch(self, child: Process) -> None:
        await child.wait()
        self.generation += 1
        del self._exits[child]

    async def _exchange(self, child: Process, request: bytes, seconds: float) -> bytes:
        assert child.stdin and child.stdout  # noqa: S101 - both are pipes
        if self.closed:
            self._end(child)
        try:
            async with asyncio.timeout(seconds):
                child.stdin.write(request)
                header = await child.stdout.readexactly(HEADER.size)
                return await child.stdout.readexactly(*HEADER.unpack(header))
        except TimeoutError:
            self._end(child)
            await child.stdout.read()  # Its exit is not reported while a part of a reply is unread.
            fault: WorkerError = HungError("the worker process hung")
        except (asyncio.IncompleteReadError, ConnectionError):
            fault = CrashError("the worker process died")
        if watching := self._exits.get(child):
            await watching
        raise WorkerError(_CLOSED) if self.closed else fault

    def _end(self, child: Process) -> None:
        if release := self._idle.pop(child, None):
            release.cancel()
        with suppress(ProcessLookupError):
            child.kill()
