"""Code cannot reach the host or stall the bot, and children do not outlive their use."""

import asyncio
import os
import signal
import socket
import sys
import time
from functools import partial

import psutil
import pytest

from core.domain.runs import RunnerUnavailableError
from core.languages.python.language import PYTHON
from core.runner import Limits, Runner
from core.runner.worker import CrashError
from corpus.problems.model import Call, Interface


def run_body(runner, body):
    return PYTHON.judge_calls(runner, f"def f():\n {body}", Interface(entry="f"), [Call(args=(), expected=1)])


async def ended(pid):
    async with asyncio.timeout(10):
        while any(p.pid == pid and p.info["status"] != psutil.STATUS_ZOMBIE for p in psutil.process_iter(["status"])):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return True


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("while True: pass", "timeout", "out of time"),
        ("while True: print('x' * 1000)", "timeout", "out of time"),
        ("return [0] * 10**8", "error", "256 MB"),
        ("return f()", "error", "too deeply on line 2"),
        ("return sum(f() for _ in [1])", "error", "too deeply"),
        ("return 'x' * 10**7", "error", "too large"),
        ("import os; os.abort()", "error", "crashed"),
        ("sys.exit()", "error", "SystemExit on line 2"),
    ],
)
async def test_runaway_code_gets_a_plain_verdict(runner, body, status, words):
    run = await run_body(runner, body)
    assert (run.status, words in run.message) == (status, True), run.message
    assert (await run_body(runner, "return 1")).status == "passed"


async def test_a_flood_of_output_is_cut_and_changes_no_result(runner):
    run = await run_body(runner, "import os; os.write(1, b'{}'); print('\\ud800x' * 10**5); return 1")
    assert (run.status, run.printed.endswith("dropped."), len(run.printed.encode()) < 64_100) == ("passed", True, True)


async def test_there_are_no_files_network_or_environment(runner, tmp_path):
    (note := tmp_path / "note").write_text("1")
    for body in (f"return int(open({str(note)!r}).read())", f"open({str(note)!r}, 'w')"):
        assert "FileNotFoundError" in (await run_body(runner, body)).message
    assert (await run_body(runner, "import os; return len(os.environ) + 1")).status == "passed"
    with socket.create_server(("127.0.0.1", 0)) as server:
        run = await run_body(runner, f"import socket; socket.socket().connect({server.getsockname()}); return 1")
        assert run.status == "error"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.usefixtures("runner")
async def test_the_clock_stops_what_fuel_cannot():
    async with Runner(Limits(fuel=10**15, seconds=0.5)) as runner:
        runs = await asyncio.gather(run_body(runner, "time.sleep(60)"), run_body(runner, "while True: pass"))
    assert [run.status for run in runs] == ["timeout", "timeout"]


async def test_children_are_bounded_bare_deaf_to_signals_replaced_and_released(monkeypatch):
    monkeypatch.setenv("A_SETTING", "1")
    runner = Runner(processes=1, idle_seconds=0.5)
    [first] = set(await asyncio.gather(*(runner.call(os.getpid, 10) for _ in range(3))))
    assert await runner.call(partial(os.getenv, "A_SETTING"), 10) is None
    for stop in (signal.SIGINT, signal.SIGTERM):
        os.kill(first, stop)
    assert await runner.call(os.getpid, 10) == first
    with pytest.raises(CrashError):
        await runner.call(partial(os._exit, 1), 10)
    assert await ended(await runner.call(os.getpid, 10))
    waiting = asyncio.create_task(runner.call(partial(time.sleep, 60), 60))
    await asyncio.sleep(0)
    await runner.close()
    with pytest.raises(RunnerUnavailableError):
        await waiting


async def test_the_parent_imports_no_engine_and_takes_its_children_with_it():
    script = """
import asyncio, os, sys
import core.languages.registry
from core.runner import Runner
async def main():
    print(await Runner().call(os.getpid, 10), "wasmtime" in sys.modules or "sqlglot" in sys.modules, flush=True)
    os._exit(0)
asyncio.run(main())
"""
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", script, stdout=asyncio.subprocess.PIPE)
    pid, heavy = (await parent.communicate())[0].split()
    assert (heavy, await ended(int(pid))) == (b"False", True)


async def test_a_cache_that_cannot_be_written_makes_python_unavailable(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path / "file"))
    async with Runner() as runner:
        with pytest.raises(RunnerUnavailableError, match="could not be built"):
            await run_body(runner, "return 1")


async def test_a_chain_too_long_to_free_is_not_the_code_s_fault(runner):
    code = "def f():\n    head = None\n    for _ in range(50_000):\n        head = {'next': head}\n    return 1"
    run = await PYTHON.judge_calls(runner, code, Interface(entry="f"), [Call(args=(), expected=1)])
    assert (run.status, "chain" in run.message) == ("unsupported", True)
