"""Where every language runs learners' code: in children with no environment, each call under a deadline."""

import asyncio
from collections.abc import Callable
from typing import Self, TypeVar

import structlog

from core.domain.runs import CODE_LIMIT, Run, RunnerUnavailableError, Status
from core.runner.limits import Limits
from core.runner.worker import CrashError, HungError, Worker, WorkerError

T = TypeVar("T")

_GRACE = 1.5
"""Seconds in which a child can stop a run by itself, and keep the results that it has, before it is killed."""
_BUILD_SECONDS = 900
_log = structlog.get_logger(__name__)


class Runner:
    """Runs a language's picklable jobs. A child that cannot be had raises `RunnerUnavailableError`."""

    def __init__(self, limits: Limits | None = None, *, processes: int = 2, idle_seconds: float = 180) -> None:
        self.limits = limits or Limits()
        self._children = Worker(processes, idle_seconds=idle_seconds, bare=True)
        # Its own child, so that other languages need not wait for a build, and the compiler's memory goes back at once.
        self._builder = Worker(idle_seconds=0, bare=True)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def build(self, job: Callable[[], None]) -> None:
        """Run a job that prepares a language. Builds run one at a time."""
        await _run(self._builder, job, _BUILD_SECONDS)

    async def call(self, job: Callable[[], T], seconds: float | None = None) -> T:
        """What the job returns or raises; otherwise `HungError` or `CrashError`."""
        return await _run(self._children, job, (seconds or self.limits.seconds) + _GRACE)

    async def verdict(self, job: Callable[[], Run], code: str, total: int, seconds: float | None = None) -> Run:
        """The job's verdict on the code, out of `total` cases. Whatever the code does, the result is a `Run`."""
        if len(code) > CODE_LIMIT:
            status, message = Status.ERROR, f"The code is longer than the limit of {CODE_LIMIT:,} characters."
        else:
            try:
                return await self.call(job, seconds)
            except HungError:
                status, message = (
                    Status.TIMEOUT,
                    f"The code was stopped after {seconds or self.limits.seconds:g} seconds.",
                )
            except CrashError:
                _log.warning("runner_crashed")
                status, message = Status.ERROR, "The code crashed the process that was running it."
        return Run(status=status, passed=0, total=total, message=message)

    async def close(self) -> None:
        """End every child. Runs that have not finished raise `RunnerUnavailableError`."""
        await asyncio.gather(self._children.close(), self._builder.close())


async def _run(worker: Worker, job: Callable[[], T], seconds: float) -> T:
    try:
        return await worker.run(job, seconds=seconds)
    except (HungError, CrashError):
        raise
    except WorkerError as error:
        cause = "the bot is shutting down" if worker.closed else "the process that runs code could not start"
        raise RunnerUnavailableError(cause) from error
