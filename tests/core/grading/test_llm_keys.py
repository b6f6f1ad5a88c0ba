"""Which server gets which key, whatever else the shell holds."""

import os
from dataclasses import replace

import pytest

from core.grading.llm.providers import PROVIDERS, ModelSpec
from tests.core.grading.test_llm_client import OSLO, Capital, opened
from tests.servers.llm import KEY, LlmServer

KEYS = ("OPENAI", "ANTHROPIC", "GROQ", "GOOGLE", "GEMINI", "OLLAMA", "LANGSMITH_GATEWAY")
SECRETS = (
    *(f"{name}_API_KEY" for name in KEYS),
    *("OPENAI_ORG_ID", "OPENAI_ORGANIZATION", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"),
    *("ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_WORKSPACE_ID", "GOOGLE_CLOUD_PROJECT"),
)
ADDRESSES = (
    *("OPENAI_BASE_URL", "OPENAI_API_BASE", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "GROQ_BASE_URL"),
    *("GROQ_API_BASE", "GOOGLE_GEMINI_BASE_URL", "LANGSMITH_GATEWAY"),
)


@pytest.fixture
async def server(monkeypatch):
    """A server, in a shell that is full of secrets and of another server's address."""
    async with LlmServer(OSLO) as server, LlmServer(OSLO) as stranger:
        for name in SECRETS:
            monkeypatch.setenv(name, f"hush-{name}")
        for name in ("OPENAI", "ANTHROPIC", "GROQ"):
            monkeypatch.setenv(f"{name}_CUSTOM_HEADERS", "X-Gateway: hush-header")
        for name in ADDRESSES:
            monkeypatch.setenv(name, stranger.url)
        yield server
        assert stranger.requests == []


async def requests_of(spec, server):
    before = dict(os.environ)
    async with opened(spec, os.environ) as model:
        for lengthy in (False, True):
            await model.ask(Capital, "Name it.", "Norway", lengthy=lengthy)
    assert dict(os.environ) == before
    return server.requests


@pytest.mark.parametrize("key", [KEY, ""])
@pytest.mark.parametrize("provider", PROVIDERS)
async def test_another_server_gets_its_own_key_and_nothing_of_the_providers(server, monkeypatch, provider, key):
    monkeypatch.setenv("COACH_MODEL_API_KEY", key)
    requests = await requests_of(server.spec(provider), server)
    assert "hush" not in str(requests)
    assert [request.key == KEY for request in requests] == [bool(key)] * 2


@pytest.mark.parametrize("provider", ["openai", "anthropic", "groq", "google_genai"])
async def test_a_provider_gets_its_key_wherever_the_librarys_variables_point(server, monkeypatch, provider):
    spec = server.spec(provider)
    monkeypatch.setitem(PROVIDERS, provider, replace(PROVIDERS[provider], address=spec.base_url))
    monkeypatch.setenv("COACH_MODEL_API_KEY", KEY)
    requests = await requests_of(ModelSpec(spec.name), server)
    assert [request.key for request in requests] == [f"hush-{PROVIDERS[provider].key_variable}"] * 2
    assert not [word for word in (KEY, "hush-header") if word in str(requests)]
    assert ("hush-OPENAI_ORG_ID" in str(requests)) == (provider == "openai")


async def test_ollamas_own_host_variable_is_followed_with_no_key(server, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", server.url)
    assert [request.key for request in await requests_of(ModelSpec("ollama:qwen3:8b"), server)] == [None, None]


@pytest.mark.parametrize(
    ("address", "key"),
    [
        ("https://API.openai.com:443/v1/", "providers"),
        ("http://api.openai.com/v1", None),
        ("https://api.openai.com:8443/v1", None),
        ("https://api.openai.com.example/v1", None),
        ("https://api.openai.com@gateway.example/v1", None),
    ],
)
def test_only_the_providers_exact_origin_counts_as_the_provider(address, key):
    assert ModelSpec("openai:m", address).key({"OPENAI_API_KEY": "providers"}) == key
