"""Reads documents in a process of its own, out of which come only sentences with no contact details."""

import asyncio
import logging
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from core.resume.claims import sentences
from core.resume.formats import text_of
from core.resume.limits import MEMORY_LIMIT, SECONDS_TO_READ, UnreadableError
from core.resume.scrubbing import scrub
from core.runner.worker import Worker, WorkerError

_READERS = asyncio.Semaphore(2)
_SIMPLER = "Export a simpler copy, or paste its text."


async def read(documents: Mapping[str, list[Path]], region: str | None) -> dict[str, list[str]]:
    """The sentences of each named document. Raises `UnreadableError`, with a whole message that names which."""
    worker, found = Worker(), {name: list[str]() for name in documents}
    try:
        async with _READERS:
            for name, paths in documents.items():
                try:
                    for path in paths:
                        found[name] += await worker.run(_read_confined, path, region, seconds=SECONDS_TO_READ)
                except UnreadableError as error:
                    raise UnreadableError(f"{name} {error}") from None
                except WorkerError as error:
                    limits = f"{SECONDS_TO_READ} seconds and {MEMORY_LIMIT // 2**20} MB"
                    raise UnreadableError(f"{name} could not be read within {limits}: {error}. {_SIMPLER}") from None
    finally:
        await worker.close()
    return found


def scrubbed_sentences(data: bytes, region: str | None) -> list[str]:
    """Lines are joined first, so that a number that was wrapped is still found."""
    return [scrub(sentence, region) for sentence in sentences(text_of(data))]


def _read_confined(path: Path, region: str | None) -> list[str]:
    logging.disable()  # The parsers' warnings quote the file.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # The operator has set a lower limit, or the system has none.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    try:
        return scrubbed_sentences(path.read_bytes(), region)
    except FileNotFoundError:
        raise UnreadableError("was lost when I restarted, as I keep no copy. Please send it again.") from None
    except MemoryError:
        raise UnreadableError(f"needs more than {MEMORY_LIMIT // 2**20} MB of memory to read. {_SIMPLER}") from None
