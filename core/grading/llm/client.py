"""One way to put a structured question to any provider's model. Knows nothing of grading."""

import asyncio
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

import structlog
from pydantic import BaseModel

from core.domain.grades import GraderUnavailableError
from core.grading.llm.connections import LENGTHY_OUTPUT_TOKENS, LENGTHY_TIMEOUTS, MAX_OUTPUT_TOKENS, connect
from core.grading.llm.failures import Failure, classify, excess_tokens, seconds_to_wait
from core.grading.llm.providers import ModelSpec, problems
from core.grading.llm.redaction import without_phone_numbers
from core.work import metrics

RETRY_PAUSE_SECONDS = 0.25
_LEAST_OUTPUT_TOKENS = 1024
_BYTES_A_TOKEN = 3
"""Fewer than prose or code has, so that a prompt's size is overestimated."""
_TEMPLATE_TOKENS = 300
"""What a server's chat template adds to a prompt."""
_STOP_FIELDS = ("finish_reason", "stop_reason", "done_reason")
_CUT_SHORT = {"length", "max_tokens", "model_context_window_exceeded", "refusal", "content_filter", "safety"}

Reply = TypeVar("Reply", bound=BaseModel)
log = structlog.get_logger()


@dataclass
class Tokens:
    """A running total, as providers report it. A call that ends in an error reports nothing."""

    sent: int = 0
    received: int = 0


@dataclass(frozen=True)
class _Setback:
    """A failed attempt, and what the server said would mend it."""

    failure: Failure
    wait: float | None = None
    excess: int | None = None


_tokens: ContextVar[Tokens | None] = ContextVar("tokens", default=None)


@contextmanager
def counting_tokens(total: Tokens) -> Iterator[None]:
    """Add to the total what this task's calls use meanwhile, whichever model they go to."""
    previous = _tokens.set(total)
    try:
        yield
    finally:
        _tokens.reset(previous)


class LanguageModel:
    """A configured model. Building one imports its provider's library, which takes seconds: do it at start-up."""

    def __init__(self, spec: ModelSpec, environ: Mapping[str, str] = os.environ) -> None:
        """Take the key from `environ`. Raises ValueError if the spec has `problems`."""
        if found := problems(spec, environ):
            raise ValueError(" ".join(found))
        self.name = f"{spec.provider}:{spec.model}"
        self._timeout = spec.timeout
        self._connection = connect(spec, spec.key(environ))

    async def ask(self, schema: type[Reply], system: str, user: str, *, lengthy: bool = False) -> Reply:
        """Return the model's reply within the timeout, or raise `GraderUnavailableError`.

        For every provider to enforce the schema, its fields must all be required and none may be a dict.
        A `lengthy` reply gets more time and more tokens. International phone numbers in `user` are not sent.
        """
        user = without_phone_numbers(user)
        seconds = self._timeout * (LENGTHY_TIMEOUTS if lengthy else 1)
        room = self._room(LENGTHY_OUTPUT_TOKENS if lengthy else MAX_OUTPUT_TOKENS, schema, system, user)
        # By default, a lengthy call can sit out a whole minute's rate limit. A learner waits for the others.
        patience = seconds / (2 if lengthy else 6)
        try:
            async with asyncio.timeout(seconds):
                outcome = await self._persist(schema, system, user, room, patience)
        except TimeoutError:
            outcome = Failure.TIMEOUT
        if isinstance(outcome, Failure):
            metrics.FAILURES.labels("llm").inc()
            # Raised outside any handler, so that no traceback carries the provider's message.
            raise GraderUnavailableError(outcome.value)
        return outcome

    async def close(self) -> None:
        """Close the connections to the provider."""
        await self._connection.close()

    def _room(self, wanted: int, schema: type[BaseModel], system: str, user: str) -> int:
        """The output limit that fits beside the prompt."""
        if (most := self._connection.request_tokens) is None:
            return wanted
        prompt = json.dumps([schema.model_json_schema(), system, user], ensure_ascii=False).encode(errors="replace")
        left = most - _TEMPLATE_TOKENS - len(prompt) // _BYTES_A_TOKEN
        # As that is an overestimate, a long prompt is still tried with room to reply.
        return min(wanted, max(left, 2 * _LEAST_OUTPUT_TOKENS))

    async def _persist(
        self, schema: type[Reply], system: str, user: str, room: int, patience: float
    ) -> Reply | Failure:
        """Try again, once for each of a passing fault, a short rate limit and an output limit that is too high."""
        met: set[Failure] = set()
        while isinstance(outcome := await self._attempt(schema, system, user, room), _Setback):
            failure, wait, excess = outcome.failure, outcome.wait, outcome.excess
            if failure.is_transient and not any(earlier.is_transient for earlier in met):
                await asyncio.sleep(RETRY_PAUSE_SECONDS)
            elif failure in met:
                return failure
            elif failure is Failure.RATE_LIMITED and wait is not None and wait <= patience:
                await asyncio.sleep(wait)
            elif failure is Failure.TOO_LARGE and excess and room - excess >= _LEAST_OUTPUT_TOKENS:
                room -= excess
            else:
                return failure
            met.add(failure)
        return outcome

    async def _attempt(self, schema: type[Reply], system: str, user: str, room: int) -> Reply | _Setback:
        chain = self._connection.chain(schema, room)
        try:
            result = await chain.ainvoke([("system", system), ("human", user)])
        except Exception as error:  # The clients share no base class for their errors.
            failure = classify(error)
            log.info("llm_call_failed", model=self.name, failure=failure.name, error=type(error).__name__)
            return _Setback(failure, seconds_to_wait(error), excess_tokens(error))
        if usage := result["raw"].usage_metadata:
            _count(usage["input_tokens"], usage["output_tokens"])
        reply = result["parsed"]
        return reply if isinstance(reply, schema) and not _cut_short(result["raw"]) else _Setback(Failure.MALFORMED)


def _count(sent: int, received: int) -> None:
    metrics.LLM_TOKENS.labels("sent").inc(max(sent, 0))
    metrics.LLM_TOKENS.labels("received").inc(max(received, 0))
    if total := _tokens.get():
        total.sent += sent
        total.received += received


def _cut_short(message: Any) -> bool:
    """LangChain closes the brackets of unfinished JSON, so a reply that parses may still be only part of one."""
    return any(str(message.response_metadata.get(field)).lower() in _CUT_SHORT for field in _STOP_FIELDS)
