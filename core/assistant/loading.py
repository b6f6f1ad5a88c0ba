"""Imports LangGraph off the event loop, and only once it is wanted."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache

from core.assistant.situation import Context, State

Graph = Callable[[State, Context], Awaitable[State]]


async def load_graph() -> Graph:
    """The graph, as a function. The first call takes seconds."""
    return await asyncio.to_thread(_import)


@cache
def _import() -> Graph:
    from core.assistant.graph import run

    return run
