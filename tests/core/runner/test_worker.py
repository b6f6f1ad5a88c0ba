import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import psutil
import pytest

from core.runner.worker import CrashError, Worker, WorkerError

ROOT = Path(__file__).parents[3]


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


async def python(script):
    return await asyncio.create_subprocess_exec(
        sys.executable, "-c", script, cwd=ROOT, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.PIPE
    )


async def ends(pid):
    for _ in range(200):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        await asyncio.sleep(0.05)
    return False


async def test_calls_share_one_child_of_lower_priority_that_outlives_their_errors(worker):
    child = await worker.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        await worker.run(divmod, 1, 0)
    assert await worker.run(os.getpid) == child != os.getpid()
    assert await worker.run(os.nice, 0) == min(os.nice(0) + 5, 19)


async def test_live_calls_go_ahead_of_waiting_bulk_ones(worker):
    first, second, live = await asyncio.gather(
        worker.run(time.monotonic_ns, bulk=True),
        worker.run(time.monotonic_ns, bulk=True),
        worker.run(time.monotonic_ns),
    )
    assert live < first < second


async def test_a_dead_child_fails_only_its_own_call(worker):
    died, waiting = await asyncio.gather(worker.run(os._exit, 1), worker.run(abs, -2), return_exceptions=True)
    assert (type(died), str(died), waiting, worker.generation) == (CrashError, "the worker process died", 2, 1)


async def test_a_hung_child_is_killed_and_replaced(worker):
    child = await worker.run(os.getpid)
    with pytest.raises(WorkerError, match="hung"):
        await worker.run(time.sleep, 60, seconds=0.1)
    assert not psutil.pid_exists(child)
    assert await worker.run(abs, -1) == 1


async def test_a_child_that_died_while_idle_costs_no_call(worker):
    child = await worker.run(os.getpid)
    os.kill(child, signal.SIGKILL)
    assert await ends(child)
    await asyncio.sleep(0.3)
    assert await worker.run(os.getpid) != child


async def test_a_cancelled_caller_leaves_the_worker_usable(worker):
    child = await worker.run(os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(worker.run(time.sleep, 0.2), 0.05)
    assert await worker.run(os.getpid) == child


async def test_stop_signals_do_not_interrupt_the_child(worker):
    child = await worker.run(os.getpid)
    for stop in (signal.SIGINT, signal.SIGTERM):
        await worker.run(os.kill, child, stop)
    assert await worker.run(os.getpid) == child


async def test_a_stop_signal_while_the_child_starts_costs_no_call(worker, tmp_path, monkeypatch):
    (once := tmp_path / "once").touch()
    stop = f"import os\nos.remove({str(once)!r})\nos.kill(os.getpid(), {signal.SIGTERM.value})"
    (tmp_path / "sitecustomize.py").write_text(stop)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert (await worker.run(abs, -1), once.exists()) == (1, False)


async def test_closing_ends_the_child_and_fails_unfinished_and_later_calls(worker):
    child = await worker.run(os.getpid)
    calls = asyncio.gather(worker.run(time.sleep, 60), worker.run(abs, 1), return_exceptions=True)
    await asyncio.sleep(0.05)
    await worker.close()
    assert [str(error) for error in await calls] == ["the worker process is closed"] * 2
    assert not psutil.pid_exists(child)
    with pytest.raises(WorkerError, match="closed"):
        await worker.run(abs, 1)


async def test_the_child_keeps_off_standard_output_and_exits_when_its_parent_is_killed():
    parent = await python("""
import asyncio, os, time
from core.runner.worker import Worker
async def main():
    worker = Worker()
    await worker.run(os.write, 1, b"noise\\n")
    print(await worker.run(os.getpid), flush=True)
    await worker.run(time.sleep, 60)
asyncio.run(main())
""")
    child = int(await parent.stdout.readline())
    parent.kill()
    assert await ends(child)
    output, errors = await parent.communicate()
    assert output == b""
    assert b"noise" in errors


async def test_the_entry_modules_import_nothing_heavy():
    process = await python("""
import sys, core.grading.local, core.selection.search, corpus.models
corpus.models.missing()
print([name for name in ("numpy", "onnxruntime", "tokenizers", "chromadb", "huggingface_hub") if name in sys.modules])
""")
    assert (await process.communicate())[0] == b"[]\n"
