"""The evaluator's LLM calls and the bot's daily budget, through a whole `coach serve`."""

import asyncio
import re

import aiohttp

from adapters.http.evaluating import BudgetedEvaluator
from core.grading.coding import Evaluator
from core.grading.llm.client import LanguageModel
from tests.adapters.http.test_api import FIRST, PROBLEM, SAID, SECOND, TOKEN
from tests.core.grading.test_coding_evaluator import APPROACH
from tests.harness import start_coach
from tests.servers.llm import LlmServer

SPENT = "this bot's LLM budget for today is spent"


async def test_calls_past_the_days_budget_go_to_the_local_grader_and_say_so(tmp_path):
    async with LlmServer(APPROACH) as llm, asyncio.timeout(120):
        env = llm.environ() | {"COACH_HTTP": "127.0.0.1:0", "COACH_API_TOKEN": TOKEN, "COACH_LLM_CALLS_PER_DAY": "2"}
        process = await start_coach(tmp_path, "serve", env=env, stderr=asyncio.subprocess.PIPE)
        try:
            log = await process.stderr.readuntil(b"is listening") + await process.stderr.readline()
            url = f"http://127.0.0.1:{re.search(r'port=([0-9]+)', log.decode())[1]}/evaluate/"

            async def post(path, body):
                headers = {"Authorization": f"Bearer {TOKEN}"}
                async with aiohttp.request("post", url + path, json=body, headers=headers) as response:
                    return await response.json()

            await post("approach", FIRST | {"approachText": "I don't know"})  # It needs no call, so it costs none.
            results = await asyncio.gather(*(post("approach", FIRST | {"approachText": SAID}) for _ in range(4)))
            defence = await post("defence", SECOND)
        finally:
            process.kill()
            await process.communicate()
    assert len(llm.requests) == 2
    assert sorted((each["grader"], each["fallback"]) for each in results) == [("llm", "")] * 2 + [("local", SPENT)] * 2
    assert [defence[part]["fallback"] for part in ("approach", "consistency", "followup1", "followup2")] == [SPENT] * 4


async def test_a_call_that_cannot_be_counted_is_not_made(models):
    async def unreachable():
        raise OSError("postgresql://coach:hush@db")

    async with LlmServer(APPROACH) as llm:
        model = LanguageModel(llm.spec(), llm.environ())
        grade = await BudgetedEvaluator(Evaluator(models.grader, model), unreachable, models.runner).approach(
            PROBLEM, SAID
        )
        await model.close()
    assert (llm.requests, grade.grader, grade.fallback) == ([], "local", "the LLM budget could not be checked")
