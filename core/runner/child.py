"""A child process's main loop: pickled calls in, pickled outcomes out."""

import os
import pickle
import queue
import struct
import threading
import traceback
from typing import BinaryIO

HEADER = struct.Struct("!I")
# WebAssembly runs on the calling thread's stack, and must meet its own limit well before this one.
_STACK = 16 * 2**20
_NICENESS = 5


def frame(value: object) -> bytes:
    """One message of the pipe."""
    body = pickle.dumps(value)
    return HEADER.pack(len(body)) + body


def serve() -> None:
    """Answer calls until standard input closes, which it does however the parent ends."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # So that no library reads or writes the pipes.
    os.dup2(2, 1)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.stack_size(_STACK)
    threading.Thread(target=_answer, args=(calls, replies), daemon=True).start()
    threading.stack_size(0)
    while header := requests.read(HEADER.size):
        calls.put(requests.read(*HEADER.unpack(header)))
    os._exit(0)


def _answer(calls: queue.SimpleQueue[bytes], replies: BinaryIO) -> None:
    try:
        while True:
            replies.write(_outcome(calls.get()))
            replies.flush()
    finally:
        os._exit(1)


def _outcome(call: bytes) -> bytes:
    try:
        return frame((pickle.loads(call)(), None))  # noqa: S301 - from our own parent
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # Pickling drops the traceback.
        return frame((None, error))
