"""The `coach serve` processes: started, killed, and started again as a service manager would."""

import asyncio
import json
import os
import signal
import sys
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.faults.record import Kill, Record
from tests.harness import ROOT, is_setting

_NO_DATABASE = "Cannot open the database"


class Launcher:
    """The near end of `benchmarks.faults.launcher`."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._lock = asyncio.Lock()

    async def start(self, log: Path, env: Mapping[str, str], sabotage: str) -> psutil.Process:
        order = {"folder": str(log.parent), "log": str(log), "env": env, "sabotage": sabotage}
        async with self._lock:
            self._process.stdin.write(json.dumps(order).encode() + b"\n")
            if not (line := await self._process.stdout.readline()):
                raise RuntimeError("The launcher has ended; its error is above.")
        return psutil.Process(int(line))


@asynccontextmanager
async def open_launcher() -> AsyncIterator[Launcher]:
    """A launcher with none of the operator's settings. Leaving ends whatever it started."""
    env = {name: value for name, value in os.environ.items() if not is_setting(name)}
    env |= {"PYTHONPATH": str(ROOT), "TZ": "UTC", "NO_PROXY": "127.0.0.1"}
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "benchmarks.faults.launcher", env=env, stdin=pipe, stdout=pipe
    )
    try:
        yield Launcher(process)
    finally:
        process.stdin.close()
        await process.wait()


class Bot:
    """One of the two places in which a process runs. Its number is also its Discord shard."""

    def __init__(self, number: int, log: Path, env: Mapping[str, str], record: Record) -> None:
        self.number, self.log = number, log
        self._env, self._record = env, record
        self._process: psutil.Process | None = None
        self._killed: Kill | None = None

    async def keep_running(self, launcher: Launcher, sabotage: str) -> None:
        try:
            while True:
                self._process = await launcher.start(self.log, self._env, sabotage)
                if self._killed:
                    self._killed.replaced_at, self._killed = time.monotonic(), None
                while self.alive:  # noqa: ASYNC110 - It is not our child, so there is nothing to wait on.
                    await asyncio.sleep(0.1)
                if not self._killed:
                    self._note_exit()
                await asyncio.sleep(0.5)
        finally:
            self._end()

    @property
    def alive(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return bool(self._process and self._process.is_running() and self._process.status() != "zombie")
        return False

    def kill(self) -> bool:
        """SIGKILL the process and its workers, and say whether there was one to kill."""
        if self._killed or not self.alive:
            return False
        self._killed = Kill(self.number, time.monotonic())
        self._record.kills.append(self._killed)
        self._end()
        return True

    def kill_workers(self) -> bool:
        """The same for its models' worker and its sandboxes alone."""
        killed = False
        with suppress(psutil.NoSuchProcess):
            for worker in self._process.children(recursive=True):
                worker.kill()
                killed = True
        return killed

    def _end(self) -> None:
        if not self.alive:
            return
        with suppress(psutil.NoSuchProcess, ProcessLookupError):
            self._process.suspend()  # At once, since finding its workers takes a while.
            workers = self._process.children(recursive=True)
            self._process.kill()
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.send_signal(signal.SIGKILL)

    def _note_exit(self) -> None:
        """A process may refuse to start without its database. Nothing else may end it."""
        ending = self.log.read_text().splitlines()[-5:]
        if not any(_NO_DATABASE in line for line in ending):
            self._record.crashes.append(f"Process {self.number} ended by itself: {' '.join(ending[-1:])}")
