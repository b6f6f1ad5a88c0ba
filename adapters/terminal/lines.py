"""Reading standard input without blocking the event loop, and JSON Lines in and out."""

import asyncio
import json
import os
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from adapters.terminal.adapter import TerminalError

Line = TypeVar("Line", bound=BaseModel)


async def input_lines() -> AsyncIterator[str]:
    """Each line of standard input, as it arrives."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()
    wanted = threading.Semaphore(0)

    def read() -> None:
        # A reader of its own: a thread that is blocked on sys.stdin's would abort the interpreter at exit.
        with suppress(RuntimeError), os.fdopen(os.dup(sys.stdin.fileno()), "rb") as stream:
            while wanted.acquire():
                loop.call_soon_threadsafe(lines.put_nowait, stream.readline())

    threading.Thread(target=read, daemon=True).start()
    while True:
        wanted.release()
        if not (line := await lines.get()):
            return
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")


async def answer_line(
    text: str, shape: type[Line], answer: Callable[[Line], Awaitable[dict[str, Any]]]
) -> dict[str, Any]:
    """The answer to one line, or an error that names what is wrong with it."""
    try:
        return await answer(shape.model_validate_json(text))
    except ValidationError as error:
        faults = (": ".join([*map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
        return {"error": "; ".join(faults).replace("Value error, ", "")}
    except TerminalError as error:
        return {"error": str(error)}


async def answer_lines(shape: type[Line], answer: Callable[[Line], Awaitable[dict[str, Any]]]) -> None:
    """Write one line for each line read, in order and at once."""
    async for text in input_lines():
        print(json.dumps(await answer_line(text, shape, answer)), flush=True)
