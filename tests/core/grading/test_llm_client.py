"""Each provider's real client against the loopback server."""

import asyncio
import json
import logging
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import pytest_asyncio
from pydantic import BaseModel
from structlog.testing import capture_logs

from core.domain.grades import GraderUnavailableError
from core.grading.llm import client
from core.grading.llm.client import LanguageModel, Tokens, counting_tokens
from core.grading.llm.connections import MAX_OUTPUT_TOKENS, OLLAMA_CONTEXT_TOKENS
from core.grading.llm.failures import Failure
from core.grading.llm.providers import PROVIDERS
from tests.servers.llm import KEY, Disconnect, Error, Hold, LlmServer, Page, Refusal, Text

pytestmark = pytest.mark.asyncio(loop_scope="module")

PRIVATE = "words of a learner"
OSLO = {"city": "Oslo"}


class Capital(BaseModel):
    city: str


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(client, "RETRY_PAUSE_SECONDS", 0)


# Building a client loads certificates, which is slow, so the tests share one for each provider.
@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_server():
    async with LlmServer() as server:
        yield server


@pytest.fixture
def server(shared_server):
    shared_server.reset()
    return shared_server


@pytest.fixture(scope="module", params=PROVIDERS)
def provider(request):
    return request.param


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def model(shared_server, provider):
    async with opened(shared_server.spec(provider), shared_server.environ(provider)) as model:
        yield model


@asynccontextmanager
async def opened(spec, environ):
    model = LanguageModel(spec, environ)
    try:
        yield model
    finally:
        await model.close()


async def failure_of(model):
    with pytest.raises(GraderUnavailableError) as raised:
        await model.ask(Capital, "Name it.", PRIVATE)
    assert raised.value.__context__ is None
    return str(raised.value)


async def test_a_reply_is_parsed(server, provider, model):
    server.script(OSLO)
    assert await model.ask(Capital, "Name {it}.", "Norway’s {capital}") == Capital(city="Oslo")
    (request,) = server.requests
    assert (request.provider, request.system, request.user) == (provider, "Name {it}.", "Norway’s {capital}")
    assert model.name == f"{provider}:{request.model}" == server.spec(provider).name
    assert request.key == KEY


async def test_the_schema_and_the_output_limit_are_sent(server, provider, model):
    server.script(OSLO)
    await model.ask(Capital, "Name it.", "Norway")
    body = server.requests[0].body
    match provider:
        case "openai" | "groq":
            assert body["response_format"]["json_schema"]["strict"] is True
            schema = body["response_format"]["json_schema"]["schema"]
            limit = body["max_completion_tokens" if provider == "openai" else "max_tokens"]
        case "anthropic":
            schema, limit = body["output_config"]["format"]["schema"], body["max_tokens"]
        case "google_genai":
            schema, limit = body["generationConfig"]["responseJsonSchema"], body["generationConfig"]["maxOutputTokens"]
        case "ollama":
            assert body["options"]["num_ctx"] == OLLAMA_CONTEXT_TOKENS
            schema, limit = body["format"], body["options"]["num_predict"]
    assert (schema["required"], limit) == (["city"], MAX_OUTPUT_TOKENS)
    assert provider == "groq" or "temperature" not in json.dumps(body)


@pytest.mark.parametrize(
    ("reply", "failure", "attempts"),
    [
        (Error(400), Failure.REJECTED, 1),
        (Error(401), Failure.BAD_KEY, 1),
        (Error(403), Failure.FORBIDDEN, 1),
        (Error(404), Failure.NOT_FOUND, 1),
        (Error(413), Failure.TOO_LARGE, 1),
        (Error(429, retry_after=20), Failure.RATE_LIMITED, 1),
        (Error(429), Failure.RATE_LIMITED, 1),
        (Error(500), Failure.SERVER_ERROR, 2),
        (Text("It is Oslo."), Failure.MALFORMED, 1),
        (Text(""), Failure.MALFORMED, 1),
        (Text("null"), Failure.MALFORMED, 1),
        (Text('{"town": "Oslo"}'), Failure.MALFORMED, 1),
        (Text('{"city": "Os', cut_short=True), Failure.MALFORMED, 1),
        (Refusal(), Failure.MALFORMED, 1),
        (Page(), Failure.MALFORMED, 1),
        (Page("{}", "application/json"), Failure.MALFORMED, 1),
    ],
    ids=repr,
)
async def test_a_failure_is_named_and_leaks_nothing(server, model, caplog, reply, failure, attempts):
    server.default = reply
    with caplog.at_level(logging.DEBUG), capture_logs() as events:
        assert await failure_of(model) == failure
    assert len(server.requests) == attempts
    assert PRIVATE not in f"{caplog.text}{events}"
    assert KEY not in f"{caplog.text}{events}"


async def test_a_passing_fault_is_retried(server, model):
    server.script(Error(503), OSLO)
    assert await model.ask(Capital, "Name it.", "Norway") == Capital(city="Oslo")


async def test_a_dropped_connection_is_unreachable(server, model):
    server.default = Disconnect()
    assert await failure_of(model) == Failure.UNREACHABLE


async def test_a_silent_server_times_out(server, provider):
    server.default = Hold()
    async with opened(server.spec(provider, timeout=0.1), server.environ(provider)) as model:
        assert await failure_of(model) == Failure.TIMEOUT


async def test_the_timeout_covers_the_retry(server, monkeypatch):
    monkeypatch.setattr(client, "RETRY_PAUSE_SECONDS", 5)
    server.script(Error(500), OSLO)
    async with opened(server.spec(timeout=0.2), {}) as model:
        assert await failure_of(model) == Failure.TIMEOUT


async def test_cancelling_a_call_is_not_a_failure(server, model):
    server.script(Hold(), OSLO)
    call = asyncio.create_task(model.ask(Capital, "Name it.", "Norway"))
    await server.received()
    call.cancel()
    with pytest.raises(asyncio.CancelledError):
        await call
    assert await model.ask(Capital, "Name it.", "Norway") == Capital(city="Oslo")


async def test_gemini_reports_a_bad_key_as_a_bad_request(server):
    server.script(Error(400, "API_KEY_INVALID"))
    async with opened(server.spec("google_genai"), server.environ("google_genai")) as model:
        assert await failure_of(model) == Failure.BAD_KEY


async def test_other_groq_models_reply_through_a_tool(server):
    server.script(OSLO, Refusal())
    async with opened(server.spec("groq", "qwen/qwen3.8-27b"), server.environ("groq")) as model:
        assert await model.ask(Capital, "Name it.", "Norway") == Capital(city="Oslo")
        assert await failure_of(model) == Failure.MALFORMED
    assert server.requests[0].body["tool_choice"]["function"]["name"] == "Capital"


async def test_a_compatible_server_needs_no_key_whatever_its_model_is_called(server):
    server.script(OSLO)
    async with opened(server.spec("openai", "local-codex:7b"), {}) as model:
        assert await model.ask(Capital, "Name it.", "Norway") == Capital(city="Oslo")
    assert server.requests[0].model == "local-codex:7b"


FIRST_CALL = """
import asyncio, sys
from pydantic import create_model
from core.grading.llm.client import LanguageModel
from core.grading.llm.providers import ModelSpec

async def main():
    model = LanguageModel(ModelSpec(*sys.argv[1:]))
    schema = create_model("Capital", city=str)
    before = set(sys.modules)
    reply = await model.ask(schema, "Name it.", "Norway")
    print(reply.city, sorted(set(sys.modules) - before))
    await model.close()

asyncio.run(main())
"""


async def test_the_first_call_imports_nothing_and_the_process_ends_cleanly(server):
    async def run(provider):
        spec = server.spec(provider)
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", FIRST_CALL, spec.name, spec.base_url),
            cwd=Path(__file__).parents[3],
            env=server.environ(provider),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return provider, (await process.communicate())[0].decode().strip()

    server.default = OSLO
    assert dict(await asyncio.gather(*map(run, PROVIDERS))) == dict.fromkeys(PROVIDERS, "Oslo []")


async def test_tokens_are_counted_only_while_asked_for(server, model):
    server.reset(OSLO)
    total = Tokens()
    with counting_tokens(total):
        await model.ask(Capital, "system", "user")
        await model.ask(Capital, "system", "user")
    await model.ask(Capital, "system", "user")
    # The loopback Ollama reports no usage, as some real servers do not.
    assert total == (Tokens() if model.name.startswith("ollama") else Tokens(sent=2, received=2))
