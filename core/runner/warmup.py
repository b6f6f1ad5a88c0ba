"""Getting models ready in the worker: once for each child, and without hammering a hub that is down."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from core.runner.worker import Worker
from corpus import models

RETRY_SECONDS = 300
_DOWNLOAD_SECONDS = 3600


class Warmup:
    """Downloads any missing model, then runs `load`. Callers that arrive meanwhile share the one attempt."""

    def __init__(
        self,
        worker: Worker,
        load: Callable[[], Awaitable[None]],
        clock: Callable[[], float] = time.monotonic,
        *,
        show_progress: bool = False,
    ) -> None:
        self._show_progress = show_progress
        self._worker = worker
        self._load = load
        self._clock = clock
        self._lock = asyncio.Lock()
        self._loaded_in: int | None = None
        self._failure = ""
        self._retry_at = float("-inf")

    @property
    def done(self) -> bool:
        return self._loaded_in == self._worker.generation

    async def ensure(self) -> None:
        """Return once loaded, or raise `ModelError` or `WorkerError`."""
        async with self._lock:
            if self.done:
                return
            if models.missing():
                await self._download()
            await self._load()
            self._loaded_in = self._worker.generation

    async def _download(self) -> None:
        if self._clock() < self._retry_at:
            raise models.ModelError(self._failure)
        try:
            await self._worker.run(models.download, self._show_progress, seconds=_DOWNLOAD_SECONDS)
        except models.ModelError as error:
            self._failure, self._retry_at = str(error), self._clock() + RETRY_SECONDS
            raise
