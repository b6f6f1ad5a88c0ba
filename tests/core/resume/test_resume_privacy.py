"""What of a résumé reaches an LLM, by any route. The people are invented."""

import json
from pathlib import Path

import pytest

from core.domain.preparation import Hook
from core.grading.llm.client import LanguageModel
from tests.core.company.test_company import ASK, with_hooks
from tests.core.resume.test_resume import paste
from tests.harness import QUIET, Chat, only
from tests.servers.llm import LlmServer

CACHE = "Built a Redis cache for the product pages"
SHAPES = {
    "headings": (
        "Odalys Fenwick is a backend engineer who likes Java\n"
        "48 Larch Hollow Road, flat two, near the old mill\n"
        f"Phone 555-0147\n\nEXPERIENCE\n- {CACHE}\n\nREFERENCES\n"
        "Tobiah Quill, head of the Kafka platform at Brightmoor, 2019 - 2023\n"
        "Led the panel that promoted this candidate\n"
        "Reach him any weekday on 555 0183"
    ),
    "no headings": (
        f"ODALYS FENWICK\nLives at 48 larch hollow road with two cats and a dog\n{CACHE}\n"
        "Married with two children and a full driving licence\nAhmed Quill can confirm my work on Kafka, 5550183"
    ),
    "contact at the foot": (
        f"- {CACHE}\n- Moved the nightly jobs to Kafka and\n"
        "Odalys Fenwick, 48 Larch Hollow Road, Leeds LS6 2QT, Tel.555-0147"
    ),
    "sidebar": (
        f"Odalys Fenwick      {CACHE}\n48 Larch Hollow     Sharded the orders table across six nodes\n"
        "555.0147            Wrote a parser for Fenwick's query language\nReferee: Tobiah Quill"
    ),
    "referees inline": (
        f"- {CACHE} (reference: Dr Tobiah Quill, 555-0183)\n- Tuned slow queries; ask tobiah quill, my manager\n"
        "- Reported to Tobiah Quill on the Kafka team\n"
        "- Ran Kafka with Ruby Quill and Łucja Żmuda, on call at 555-0147\n"
        "References available from Mr Quill on request\n"
        "Tobiah Quill supervised the Redis work on any weekday"
    ),
    "name in a bullet": (
        f"Odalys Fenwick\n- {CACHE}\n- Wrote odalys-fenwick/limiter, a rate limiter, as @OdalysF on odalys.rs\n"
        "- Led the Kafka migration, for which ODALYS won a prize\n- Fenwick designed a leaderboard for 30,000 players"
    ),
    "one line": f"Odalys Fenwick, 48 Larch Hollow Road, 555-0147. {CACHE}. Referee: Tobiah Quill, who ran Kafka.",
}
PRIVATE = (
    *("odalys", "fenwick", "larch", "hollow", "48 ", "leeds", "ls6", "2qt", "old mill", "cats", "married"),
    *("tobiah", "quill", "ahmed", "ruby", "łucja", "żmuda", "brightmoor", "promoted", "weekday", "my manager"),
    *("0147", "0183", "priya", "lindqvist", "larkspur"),
)


@pytest.fixture(scope="module")
async def connected():
    async with LlmServer() as server:
        model = LanguageModel(server.spec("ollama"), {})
        yield server, model
        await model.close()


@pytest.fixture
def server(connected):
    connected[0].reset()
    return connected[0]


@pytest.fixture
async def chat(tmp_path, models, connected):
    async with Chat(tmp_path, models, model=connected[1], llm=connected[1], policy=QUIET) as chat:
        yield chat


def leaks(sent):
    return [word for word in PRIVATE if word in str(sent).casefold()]


@pytest.mark.parametrize("shape", SHAPES)
async def test_only_claims_about_work_are_sent_on_upload_and_for_a_company_problem(chat, server, shape):
    await paste(chat, SHAPES[shape])
    await chat.say(ASK)
    choosing, drafting = (json.loads(request.user) for request in server.requests)
    for sent in ([each["claim"] for each in choosing["claims"]], drafting["resume_claims"]):
        assert CACHE in [claim.rstrip(".") for claim in sent]
        assert leaks(sent) == []


@pytest.mark.parametrize("file", sorted(Path(__file__).with_name("resumes").iterdir()), ids=lambda file: file.name)
async def test_a_files_header_and_sidebar_are_not_sent(chat, server, file):
    await chat.say("/resume", attach=file)
    sent = [each["claim"] for each in json.loads(server.requests[0].user)["claims"]]
    assert len(sent) >= 2
    assert leaks(sent) == []


async def test_a_claim_that_was_sent_without_its_names_is_shown_with_them(chat, server):
    sent = "Built a Redis cache on AWS with Spring Boot and Node.js for [name], cutting p95 to 120 ms"
    server.script({"hooks": [{"quotation": sent, "concept_id": "design/lru-vs-lfu", "problem_id": ""}]})
    card = await paste(chat, sent.replace("[name]", "Quokka Games"))
    assert sent in server.requests[0].user
    assert "for Quokka Games" in card
    assert "Chosen with an LLM" in card


async def test_with_no_claim_about_work_nothing_is_sent(chat, server):
    assert "Matched locally" in await paste(chat, "Odalys Fenwick, Java and Redis")
    assert server.requests == []


async def test_claims_that_an_earlier_version_kept_are_screened_too(chat, server):
    kept = ("Odalys Fenwick, certified in Kubernetes", f"{CACHE} with Tobiah Quill, 555-0183")
    await with_hooks(chat, *(Hook(claim=claim) for claim in kept))
    await chat.say(ASK)
    assert json.loads(server.requests[0].user)["resume_claims"] == [f"{CACHE} with [name], [removed]"]


@pytest.mark.parametrize("shape", SHAPES)
async def test_a_resume_typed_to_the_assistant_is_not_sent(chat, server, shape):
    assert "/resume" in only(await chat.say(SHAPES[shape]))
    assert server.requests == []


@pytest.mark.parametrize(
    "message",
    [
        "Hi Coach\nI built a Redis cache. I moved our jobs to Kafka. How should I talk about that?",
        "Moved my Acme interview to Friday. The recruiter is Sam Reyes, 555-0147.",
        "I added an interview at 48 Larch Road. Is it saved?",
    ],
)
async def test_talk_about_ones_work_still_reaches_the_assistant(chat, server, message):
    await chat.say(message)
    assert len(server.requests) == 1
