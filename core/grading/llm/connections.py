"""What differs between the providers' LangChain clients: options, thinking, structured output and closing."""

import gc
import logging
import os
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from core.grading.llm.providers import PROVIDERS, ModelSpec

MAX_OUTPUT_TOKENS = 4096
"""Room for a reasoning model's hidden thinking as well as its reply."""
LENGTHY_OUTPUT_TOKENS = 12_000
"""The same for a reply that holds a whole coding problem. With its prompt, it still fits Ollama's context."""
OLLAMA_CONTEXT_TOKENS = 16384
"""Ollama silently cuts a prompt that is longer than its context, which is small by default."""
GROQ_REQUEST_TOKENS = 8_000
"""Groq's free plan refuses a request whose prompt and output limit come to more than a minute's allowance."""
LENGTHY_TIMEOUTS = 4
"""A lengthy reply may take this many times the timeout."""

_LIBRARY_VARIABLES = ("OPENAI_", "ANTHROPIC_", "GROQ_", "GOOGLE_", "GEMINI_", "OLLAMA_", "LANGSMITH_GATEWAY")
_FOR_THE_PROVIDER = {
    "OPENAI_ORG_ID",
    "OPENAI_ORGANIZATION",
    "OPENAI_PROJECT_ID",
    "OPENAI_PROXY",
    "ANTHROPIC_PROXY",
    "GROQ_PROXY",
}

_SCHEMA = {"method": "json_schema"}
_STRICT_SCHEMA = {"method": "json_schema", "strict": True}

# What the libraries would otherwise import during the first call, on the event loop.
_LATE_IMPORTS = (
    "anyio._backends._asyncio",
    "langchain_core.env",
    "langchain_core.messages.block_translators.langchain_v0",
    "langchain_core.runnables.fallbacks",
    "langchain_core.tools.simple",
    "langchain_core.tracers.context",
    "langchain_core.tracers.stdout",
    "langsmith.run_helpers",
)


@dataclass(frozen=True)
class Connection:
    """A LangChain chat model, ready to call."""

    chat: Any
    structured: Mapping[str, Any]
    """The options for `with_structured_output`."""
    close: Callable[[], Awaitable[None]]
    output_field: str = "max_tokens"
    request_tokens: int | None = None
    """The most that a prompt and its output limit may come to, if that is a limit within reach."""

    def chain(self, schema: type, output_tokens: int) -> Any:
        """What gives a reply of that schema and at most that length. Every chain shares the one HTTP client."""
        chat = self.chat.model_copy(update={self.output_field: output_tokens})
        return chat.with_structured_output(schema, include_raw=True, **self.structured)


def connect(spec: ModelSpec, key: str | None) -> Connection:
    """Import and build the client of a spec that has no problems. Nothing is sent."""
    with _collector_paused(), _library_variables_hidden(spec):
        connection = _BUILDERS[spec.provider](spec, key)
        _preload(*_LATE_IMPORTS)
    # At the debug level, these log whole requests, and so the learner's text.
    for library in ("anthropic", "groq", "openai"):
        logging.getLogger(library).setLevel(logging.WARNING)
    return connection


@contextmanager
def _library_variables_hidden(spec: ModelSpec) -> Iterator[None]:
    """A client that is being built takes keys, headers and addresses from the environment, whatever it is given."""
    kept = {"OLLAMA_HOST", *(_FOR_THE_PROVIDER if spec.at_provider else ())}
    names = [name for name in os.environ if name.startswith(_LIBRARY_VARIABLES) and name not in kept]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The imports create thousands of classes and little garbage, so collecting meanwhile only slows start-up."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Moves the new objects to the oldest generation unscanned; otherwise the first call would pay for the scan.
        gc.freeze()
        gc.unfreeze()
        if was_enabled:
            gc.enable()


def _preload(*modules: str) -> None:
    for module in modules:
        with suppress(ImportError):  # Some are private, and another release may not have them.
            import_module(module)


def _chat_model(spec: ModelSpec, **options: Any) -> Any:
    """No temperature is passed, because several current models reject one."""
    from langchain.chat_models import init_chat_model

    return init_chat_model(spec.model, model_provider=spec.provider, **options)


def _hosted(spec: ModelSpec, key: str | None, *, max_retries: int = 0, **options: Any) -> Any:
    """The clients' own retries are off: they would sleep through a long Retry-After while a learner waits."""
    return _chat_model(
        spec,
        base_url=spec.base_url or PROVIDERS[spec.provider].address,
        api_key=key or "none",  # The clients insist on a key, which another server may not need.
        timeout=spec.timeout * LENGTHY_TIMEOUTS,
        max_retries=max_retries,
        **options,
    )


def _openai(spec: ModelSpec, key: str | None) -> Connection:
    # Compatible servers offer Chat Completions, whatever the model's name suggests.
    chat = _hosted(spec, key, use_responses_api=False if spec.base_url else None)
    return Connection(chat, _STRICT_SCHEMA, chat.root_async_client.close)


def _anthropic(spec: ModelSpec, key: str | None) -> Connection:
    chat = _hosted(spec, key)
    _preload("opentelemetry.propagate")
    # The default method forces a tool call, which newer Claude models do not take.
    return Connection(chat, _SCHEMA, chat._async_client.close)


def _groq(spec: ModelSpec, key: str | None) -> Connection:
    is_gpt_oss = spec.model.startswith("openai/gpt-oss")
    # Each family has its own word for the least thinking, and other models reject the option.
    chat = _hosted(spec, key, reasoning_effort="low" if is_gpt_oss else "none" if "qwen3" in spec.model else None)
    # Groq enforces a schema only for these models.
    structured = _STRICT_SCHEMA if is_gpt_oss else {"method": "function_calling"}
    return Connection(chat, structured, chat.async_client._client.close, request_tokens=GROQ_REQUEST_TOKENS)


def _gemini(spec: ModelSpec, key: str | None) -> Connection:
    # Here max_retries counts attempts, and 0 means the default of several.
    chat = _hosted(spec, key, max_retries=1, vertexai=False, **_brief_gemini_thinking(spec.model))
    return Connection(chat, _SCHEMA, chat.aclose, "max_output_tokens")


def _brief_gemini_thinking(model: str) -> dict[str, Any]:
    """Low is the least level that all models from 3 on take. Those of 2.5 take a budget. Lite is brief already."""
    if "gemini-" not in model or "-lite" in model or re.search(r"gemini-(?:1\.|2\.0)", model):
        return {}
    return {"thinking_budget": 512} if "gemini-2.5" in model else {"thinking_level": "low"}


def _ollama(spec: ModelSpec, key: str | None) -> Connection:
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    chat = _chat_model(
        spec,
        base_url=spec.base_url,
        # A plain `timeout` would be accepted and ignored.
        client_kwargs={"timeout": spec.timeout * LENGTHY_TIMEOUTS, "headers": headers},
        num_ctx=OLLAMA_CONTEXT_TOKENS,
        reasoning="low" if "gpt-oss" in spec.model else False,  # That family cannot stop thinking.
    )
    return Connection(chat, _SCHEMA, chat._async_client.close, "num_predict")


_BUILDERS = {"openai": _openai, "anthropic": _anthropic, "groq": _groq, "google_genai": _gemini, "ollama": _ollama}
