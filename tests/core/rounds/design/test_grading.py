"""Whole sittings, as `coach grade` takes them."""

from pathlib import Path

import pytest
import yaml

from core.domain.grades import Verdict
from core.grading.design.statements import own
from core.rounds.design.kind import Design
from corpus.cases import Case
from tests.harness import BANK

CANDIDATES = yaml.safe_load(Path(__file__).with_name("candidates.yaml").read_text())


async def test_every_cases_reference_gets_full_marks(chat):
    services, cases = chat.coach._turns.services, filter(Design.accepts, BANK.questions.values())
    scores = {case.id: (await Design.grade_whole(services, case, case.answer)).score for case in cases}
    assert scores
    assert {id_: score for id_, score in scores.items() if score < 1} == {}


async def test_strong_candidates_outrank_the_weak_and_no_bluff_passes(chat):
    grades = {"strong": [], "middling": [], "weak": [], "bluff": []}
    for each in CANDIDATES:
        case: Case = BANK.questions[each["case"]]
        grades[each["quality"]].append(await Design.grade_whole(chat.coach._turns.services, case, each["words"]))
    poor = grades["weak"] + grades["bluff"]
    assert min(grade.score for grade in grades["strong"]) > max(grade.score for grade in poor)
    assert Verdict.CORRECT not in {grade.verdict for grade in poor}


@pytest.mark.parametrize(
    "words",
    [
        "Redis, Kafka, consistent hashing, Bloom filters and a CDN.",
        "client -> load balancer -> api -> cache",
        "We shard it, because that is best practice.",
        "One link goes viral, and takes half of all clicks.",
        "Should popular links be cached, so that the database is spared?",
    ],
)
def test_what_argues_nothing_is_never_read(words):
    assert own(words, ["One link goes viral, and takes half of all clicks. What happens?"]) == []
