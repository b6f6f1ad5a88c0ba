"""Calls fit Groq's free plan, and leave no model to think for as long as it likes."""

import pytest

from core.company import prompts as company
from core.company.replies import Draft, Notes, Solution
from core.domain.grades import GraderUnavailableError
from core.grading.coding import prompts as coding
from core.grading.coding.replies import ApproachReply, DefenceReply, DryRunReply
from core.grading.llm.assessment import Assessment
from core.grading.llm.failures import Failure
from core.grading.llm.prompt import build_prompt
from core.grading.panel import ANSWER_LIMIT
from tests.core.grading.test_llm_client import OSLO, Capital, failure_of, opened
from tests.harness import BANK
from tests.servers.llm import Error, LlmServer


@pytest.fixture
async def server():
    async with LlmServer(OSLO) as server:
        yield server


@pytest.fixture
async def groq(server):
    async with opened(server.spec("groq"), server.environ("groq")) as model:
        yield model


@pytest.mark.parametrize(
    "name",
    [
        *("google_genai:gemini-3.8-flash", "google_genai:gemini-4-carbon", "google_genai:gemini-flash-latest"),
        *("google_genai:gemini-2.5-pro", "google_genai:gemini-3.5-flash-lite", "google_genai:gemma-4-31b-it"),
        *("ollama:qwen3:8b", "ollama:gpt-oss:20b", "ollama:llama3.2"),
        *("groq:openai/gpt-oss-120b", "groq:qwen/qwen3.8-27b", "groq:allam-2-7b"),
    ],
)
async def test_each_model_is_asked_to_think_briefly_in_a_way_that_it_takes(server, name):
    provider, model = name.split(":", 1)
    async with opened(server.spec(provider, model), server.environ(provider)) as model:
        for lengthy in (False, True):
            assert await model.ask(Capital, "Name it.", "Norway", lengthy=lengthy) == Capital(city="Oslo")
    assert len(server.requests) == 2


async def test_the_banks_largest_calls_fit_groqs_free_plan_with_room_to_reply(server, groq):
    problems = [problem for problem in BANK.problems.values() if problem.language == "python"]
    words = ("I keep a dictionary of what I have seen. " * 200)[:ANSWER_LIMIT]
    said, code = words[:2_000], "    seen[value] = position\n" * 150
    graded = {
        Assessment: [build_prompt(question, words) for question in BANK.concepts.values()],
        ApproachReply: [coding.approach_prompt(problem, words) for problem in problems],
        DryRunReply: [coding.dry_run_prompt(problem, code, said, None, "python", 1, "veda") for problem in problems],
        DefenceReply: [coding.defence_prompt(problem, said, code, (said, said)) for problem in problems],
    }
    calls = [
        (schema, *max(((each.system, each.user) for each in prompts), key=lambda both: len("".join(both))), False)
        for schema, prompts in graded.items()
    ]
    calls += [
        (Draft, company.DRAFTING, words[:6_000], True),  # As long as a draft that goes back with its faults.
        (Solution, company.SOLVING, max(map(company.to_solve, problems), key=len), True),
        (Notes, company.EXPLAINING, max(map(company.to_explain, problems), key=len), True),
    ]
    for schema, system, user, lengthy in calls:
        server.reset(Error(401))  # Only a request that fits gets as far as the script.
        with pytest.raises(GraderUnavailableError, match=Failure.BAD_KEY):
            await groq.ask(schema, system, user, lengthy=lengthy)
        (request,) = server.requests
        assert request.body["max_tokens"] >= (3_000 if lengthy else 2_000), schema


async def test_a_request_that_groq_finds_too_large_is_cut_by_its_figures(server, groq):
    server.groq_limit = 6_000
    assert await groq.ask(Capital, "Name it.", "Norway", lengthy=True) == Capital(city="Oslo")
    server.groq_limit = 300
    assert await failure_of(groq) == Failure.TOO_LARGE
    assert len(server.requests) == 3


async def test_a_short_wait_for_the_rate_limit_is_sat_out_once(server, groq):
    server.script(Error(429, retry_after=0.01))
    assert await groq.ask(Capital, "Name it.", "Norway", lengthy=True) == Capital(city="Oslo")
    server.reset(Error(429, retry_after=0.01))
    assert await failure_of(groq) == Failure.RATE_LIMITED
    assert len(server.requests) == 2
