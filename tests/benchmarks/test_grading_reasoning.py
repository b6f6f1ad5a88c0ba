import pytest

from benchmarks.grading.reasoning import Expected, faults, load_cases
from core.domain.runs import Status
from core.grading.coding import Consistency
from core.grading.coding.complexity import contradiction
from core.grading.coding.scoring import Scorecard
from core.languages.registry import native
from tests.harness import BANK

CASES = load_cases()
EXPECTED = Expected(tests="failed", score=(4, 5), consistency=["matched"], caps=["failing-code"], tags=["edge-cases"])
CARD = Scorecard(score=5, parts={}, tags=["failing-code", "edge-cases", "too-slow"])


def test_there_are_fifteen_cases_with_names_of_their_own():
    assert len({case.name for case in CASES}) == len(CASES) == 15


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
async def test_a_cases_code_does_what_its_label_says(case, models):
    problem = BANK.problems[case.problem]
    run = await native(problem).judge(models.runner, problem, case.code)
    assert run.status is case.expected.tests
    assert bool(contradiction(case.approach, run, problem)) is case.expected.measured


def test_every_difference_is_named():
    assert faults(EXPECTED, Status.FAILED, CARD, Consistency.MATCHED, has_llm=True) == []
    card = Scorecard(score=3.9, parts={}, tags=["incorrect-approach"])
    assert faults(EXPECTED, Status.PASSED, card, Consistency.CONTRADICTED, has_llm=False) == [
        "tests passed, not failed",
        "score 3.9, not 4 to 5",
        "consistency contradicted, not matched",
        "an undeserved cap for incorrect-approach",
        "no cap for failing-code",
        "no tag for edge-cases",
    ]


@pytest.mark.parametrize(("has_llm", "measured"), [(False, False), (True, False), (False, True)])
def test_consistency_may_go_unjudged_only_if_nothing_could_judge_it(has_llm, measured):
    found = faults(EXPECTED.model_copy(update={"measured": measured}), Status.FAILED, CARD, None, has_llm=has_llm)
    assert found == (["consistency unjudged, not matched"] if has_llm or measured else [])
