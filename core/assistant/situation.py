"""What the graph is given and what it gives back. None of it holds a contact, since LangSmith may trace it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from core.assistant.tools import Call, Effect, Tool
from core.domain.preparation import Slot
from core.turn import Services


@dataclass(frozen=True, slots=True)
class Context:
    """The graph's only ways to the learner's data, each bound to the one who spoke."""

    services: Services
    read: Callable[[Tool], Awaitable[str]]
    spend_call: Callable[[], Awaitable[str]]
    """Counts an LLM call, or says in a clause why there can be none."""


@dataclass
class State:
    """One message's way through the graph."""

    message: str
    slot: Slot
    today: str
    history: tuple[str, ...] = ()
    proposal: Mapping[str, str] | None = None
    """The interview that awaits confirmation. In the slot FIELD without one, a number is awaited."""
    steps: int = 0
    call: Call | None = None
    results: list[tuple[Tool, str]] = field(default_factory=list)
    effect: Effect | None = None
    fallback: str = ""
    """Why the LLM was passed over, as a clause."""
