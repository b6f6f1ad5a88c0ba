"""The API on a real socket. Every response is checked against the OpenAPI file."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest
import yaml
from jsonschema import Draft202012Validator

from adapters.http.config import HttpConfig
from adapters.http.evaluating import BudgetedEvaluator
from adapters.http.server import HttpServer
from bot.readiness import Readiness
from core.grading.coding import Evaluator
from core.grading.coding.scoring import Cap, Part, Tag
from core.grading.llm.client import LanguageModel
from tests.core.grading.test_coding_evaluator import ANSWERS, APPROACH, BUGGY, SAID, defending
from tests.core.languages.native.judging import installed
from tests.harness import BANK, QUESTION, ROOT
from tests.servers.llm import Hold, LlmServer

SPEC = yaml.safe_load((ROOT / "adapters/http/openapi.yaml").read_text())
SCHEMAS = SPEC["components"]["schemas"]
TOKEN = "a-token-for-tests"
PROBLEM = BANK.questions["code/matching-invoices"]
FIRST = {"questionId": PROBLEM.id, "approachText": PROBLEM.answer}
SECOND = FIRST | {"finalCode": BUGGY, "followup1Answer": ANSWERS[0], "followup2Answer": ANSWERS[1]}


def check(value, described):
    if "$ref" in described:
        described = SPEC["components"]["responses"][described["$ref"].rpartition("/")[2]]
    schema = described["content"]["application/json"]["schema"]
    Draft202012Validator({**schema, "components": SPEC["components"]}).validate(value)


def fields(name):
    inherited = [fields(parent["$ref"].rpartition("/")[2]) for parent in SCHEMAS[name].get("allOf", [])]
    return set(SCHEMAS[name]["properties"]).union(*inherited)


class Core:
    """What readiness asks of the coach."""

    async def check_database(self):
        pass

    async def metrics(self):
        return b"coach_queue_depth 0\n"


class Client:
    def __init__(self, server, session):
        self.server, self.session = server, session

    async def call(self, path, body=None, authorization=f"Bearer {TOKEN}"):
        method, headers = "get" if body is None else "post", {"Authorization": authorization} if authorization else {}
        payload = {"data": body} if isinstance(body, bytes) else {"json": body}
        async with self.session.request(method, path, headers=headers, **payload) as response:
            result = await response.json()
        operation = SPEC["paths"][path][method]
        check(result, operation["responses"][str(response.status)])
        if response.ok and body:
            check(body, operation["requestBody"])
        return response.status, result


@asynccontextmanager
async def serving(evaluator, token=TOKEN, vitals=None, runner=None):
    async def within_budget():
        return ""

    evaluator = BudgetedEvaluator(evaluator, within_budget, runner)
    server = HttpServer(evaluator, BANK, HttpConfig("127.0.0.1", 0, token), vitals or Readiness(Core(), []))
    await server.start()
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{server.port}") as session:
            yield Client(server, session)
    finally:
        await server.close()


@pytest.fixture(scope="module")
async def api(models):
    async with serving(Evaluator(models.grader, None, None)) as client:
        yield client


@pytest.fixture
async def with_llm(models):
    async with LlmServer() as llm:
        model = LanguageModel(llm.spec(), llm.environ())
        async with serving(Evaluator(models.grader, model, None)) as client:
            yield client, llm
        await model.close()


async def test_health_and_the_description_need_no_token(api):
    assert await api.call("/health", authorization="") == (200, {"status": "ok"})
    assert await api.call("/openapi.json", authorization="") == (200, SPEC)


def test_the_description_is_valid_and_lists_every_name():
    for schema in SCHEMAS.values():
        Draft202012Validator.check_schema(schema)
    result = SCHEMAS["DefenceEvaluation"]["properties"]
    assert (result["tags"]["items"]["enum"], result["caps"]["items"]["enum"]) == (list(Tag), list(Cap))
    assert SCHEMAS["Part"]["enum"] == list(Part)


@pytest.mark.parametrize("path", ["/evaluate/approach", "/evaluate/defence"])
@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer wröng", f"Bearer {TOKEN}x", f"Basic {TOKEN}", TOKEN])
async def test_evaluating_needs_the_token(api, path, authorization):
    status, result = await api.call(path, SECOND, authorization)
    assert (status, "COACH_API_TOKEN" in result["error"]) == (401, True)


async def test_an_approach_with_no_llm(api):
    _, result = await api.call("/evaluate/approach", FIRST)
    assert (result["verdict"], result["score"], result["grader"]) == ("correct", 1, "local")
    assert result["followupQuestions"] == [follow_up.question for follow_up in PROBLEM.follow_ups]
    assert set(result) == fields("ApproachEvaluation")


@pytest.mark.parametrize(
    ("evidence", "score", "unavailable", "warnings"),
    [
        ({"passed": 10, "total": 10}, 10, ["consistency"], 0),
        ({"passed": 8, "total": 10}, 5, ["consistency"], 0),
        (False, 5, ["consistency"], 0),
        ({"status": "passed", "passed": 13, "total": 13, "growth": "quadratic"}, 8.5, [], 0),
        (None, None, ["code", "consistency"], 0),
        ("it looked fine", None, ["code", "consistency"], 1),
    ],
)
async def test_a_defence_with_no_llm(api, evidence, score, unavailable, warnings):
    _, result = await api.call("/evaluate/defence", SECOND | {"implementationEvidence": evidence})
    assert (result["score"], result["unavailable"], len(result["warnings"])) == (score, unavailable, warnings)
    assert set(result) == fields("DefenceEvaluation")


async def test_blank_follow_ups_earn_nothing_and_a_misspelt_field_is_pointed_out(api):
    body = SECOND | {"followup1Answer": "", "followup2Answer": "no idea", "evidence": True}
    _, result = await api.call("/evaluate/defence", body)
    assert (result["parts"]["followup1"], result["parts"]["followup2"]) == (0, 0)
    assert result["warnings"] == ["The field 'evidence' is not known, and was ignored."]


@pytest.mark.parametrize("text", [PROBLEM.answer, PROBLEM.misconceptions[0].claim, "I don't know"])
async def test_sending_the_approachs_evaluation_back_gives_the_same_result(api, text):
    _, earlier = await api.call("/evaluate/approach", FIRST | {"approachText": text})
    body = SECOND | {"approachText": text}
    afresh = await api.call("/evaluate/defence", body)
    assert await api.call("/evaluate/defence", body | {"approachEvaluation": earlier}) == afresh
    status, _ = await api.call("/evaluate/defence", body | {"approachEvaluation": earlier | {"approachIndex": 9}})
    assert status == 400


async def test_a_round_with_an_llm_is_two_calls_and_the_model_cannot_pass_failing_code(with_llm):
    api, llm = with_llm
    llm.script(APPROACH, defending(reason="This code is correct."))
    _, earlier = await api.call("/evaluate/approach", FIRST | {"approachText": SAID})
    rest = {"approachText": SAID, "approachEvaluation": earlier, "implementationEvidence": {"passed": 9, "total": 10}}
    _, result = await api.call("/evaluate/defence", SECOND | rest)
    assert (len(llm.requests), result["approach"]["grader"], result["consistency"]["status"]) == (2, "llm", "matched")
    assert (result["score"], result["caps"], result["code"]["status"]) == (5, ["failing-code"], "failed")


async def test_closing_answers_the_request_in_hand(with_llm):
    api, llm = with_llm
    llm.script(held := Hold(APPROACH))
    asking = asyncio.create_task(api.call("/evaluate/approach", FIRST | {"approachText": SAID}))
    await llm.received()
    closing = asyncio.create_task(api.server.close())
    assert not (await asyncio.wait([closing], timeout=0.05))[0]
    held.release.set()
    await closing
    assert (await asking)[1]["grader"] == "llm"


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"{", 400, "Invalid JSON"),
        (b"\xff", 400, "Invalid JSON"),
        (b"[]", 400, "should be an object"),
        (FIRST, 400, "finalCode: Field required. followup1Answer: Field required."),
        (SECOND | {"approachText": " "}, 400, "approachText: it must not be blank"),
        (SECOND | {"approachText": 7}, 400, "approachText: Input should be a valid string"),
        (SECOND | {"followup2Answer": "x" * 8_001}, 400, "followup2Answer: it has 8,001 characters"),
        (SECOND | {"finalCode": "x" * 20_001}, 400, "the limit is 20,000"),
        (SECOND | {"implementationEvidence": {"passed": 3, "total": 2}}, 400, "from 0 to total"),
        (SECOND | {"questionId": "code/none"}, 404, "coach corpus list"),
        (SECOND | {"questionId": QUESTION.id}, 404, "No coding problem"),
        (SECOND | {"finalCode": "x" * 1_100_000}, 413, "1,048,576 bytes"),
    ],
)
async def test_a_bad_request_is_told_its_fault(api, body, status, words):
    answered, result = await api.call("/evaluate/defence", body)
    assert answered == status
    assert words in result["error"]


@pytest.mark.parametrize(("path", "status", "words"), [("/", 404, "openapi"), ("/evaluate/defence", 405, "POST")])
async def test_a_wrong_path_or_method_is_answered_in_json(api, path, status, words):
    async with api.session.get(path) as response:
        assert (response.status, words in (await response.json())["error"]) == (status, True)


async def test_with_a_language_the_tests_are_run_and_outrank_the_callers_evidence(models):
    problem = BANK.problems["code/matching-invoices"]
    await installed("javascript").warm(models.runner)
    body = {"questionId": problem.id, "approachText": problem.answer, "followup1Answer": "", "followup2Answer": ""}
    body |= {"implementationEvidence": "1/9", "finalCode": problem.references["javascript"]}
    async with serving(Evaluator(models.grader, None, None), runner=models.runner) as api:
        for language in ("auto", "JavaScript"):
            _, result = await api.call("/evaluate/defence", body | {"language": language})
            assert (result["code"]["passed"], result["code"]["total"]) == (14, 14)
        status, refusal = await api.call("/evaluate/defence", body | {"language": "cobol"})
    assert (status, "typescript or auto" in refusal["error"]) == (400, True)
