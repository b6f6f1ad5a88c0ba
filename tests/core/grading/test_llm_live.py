"""Opt-in: a real llama-server takes our request and its reply parses. The quality of its grades is not tested."""

import os

import pytest

from core.grading.llm.assessment import Assessment
from core.grading.llm.client import LanguageModel
from core.grading.llm.prompt import build_prompt
from core.grading.llm.providers import ModelSpec
from tests.core.grading.test_llm_scoring import ANSWER, RUBRIC

URL = os.environ.get("COACH_TEST_LLAMA_URL")


@pytest.mark.skipif(
    not URL, reason="set COACH_TEST_LLAMA_URL to a llama-server's /v1 address (see docs/operate/llm.md)"
)
async def test_a_real_server_answers_the_grading_prompt_in_our_schema():
    model = LanguageModel(ModelSpec("openai:local", URL, timeout=180), environ={})
    prompt = build_prompt(RUBRIC, ANSWER)
    try:
        reply = await model.ask(Assessment, prompt.system, prompt.user)
    finally:
        await model.close()
    assert reply.reasoning.strip()
