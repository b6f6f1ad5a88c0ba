import asyncio
import os

import pytest

from core.runner.warmup import RETRY_SECONDS, Warmup
from core.runner.worker import Worker, WorkerError
from corpus import models


class CountingWorker(Worker):
    calls = 0

    async def run(self, fn, *args, **options):
        self.calls += 1
        return await super().run(fn, *args, **options)


@pytest.fixture
async def worker():
    worker = CountingWorker()
    yield worker
    await worker.close()


async def test_loading_happens_once_for_each_child(worker):
    warmup = Warmup(worker, lambda: worker.run(os.getpid))
    await asyncio.to_thread(models.download, False)
    assert not warmup.done
    await asyncio.gather(warmup.ensure(), warmup.ensure())
    assert (warmup.done, worker.calls) == (True, 1)
    with pytest.raises(WorkerError):
        await worker.run(os._exit, 1)
    assert not warmup.done
    await warmup.ensure()
    assert (warmup.done, worker.calls) == (True, 3)


async def test_a_failed_download_is_tried_again_only_after_a_wait(worker, tmp_path, monkeypatch):
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    now = 0
    warmup = Warmup(worker, lambda: worker.run(os.getpid), lambda: now)
    for wait, downloads in ((0, 1), (RETRY_SECONDS - 1, 1), (1, 2)):
        now += wait
        with pytest.raises(models.ModelError, match="HF_HUB_OFFLINE"):
            await warmup.ensure()
        assert worker.calls == downloads
