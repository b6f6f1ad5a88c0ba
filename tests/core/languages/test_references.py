"""A reference passes when it is pasted back as it was shown."""

import pytest

from core.decks.checking import find_faults
from core.decks.checks import Subject
from core.domain.runs import Status
from core.languages.extract import sort
from core.languages.sql.dialect import Dialect
from core.languages.sql.judge import judge_problem
from corpus.problems.model import SqlProblem
from corpus.problems.statement import solution
from tests.harness import BANK

QUERIES = [problem for problem in BANK.problems.values() if isinstance(problem, SqlProblem)]
DATED = BANK.problems["code/first-week-return"]


@pytest.mark.parametrize("problem", BANK.problems.values(), ids=BANK.problems)
def test_the_whole_reference_is_found_with_or_without_its_fence_and_words(problem):
    assert sort(problem, solution(problem))[0] == problem.reference
    assert sort(problem, problem.reference) == (problem.reference, "")


@pytest.mark.parametrize("dialect", Dialect)
def test_every_query_passes_in_every_dialect(dialect):
    statuses = {problem.id: judge_problem(problem, solution(problem), dialect).status for problem in QUERIES}
    assert statuses == dict.fromkeys(statuses, Status.PASSED)


@pytest.mark.parametrize("dialect", Dialect)
async def test_what_giving_up_shows_passes_in_the_next_round(chat, dialect):
    await chat.say(f"/settings dialect:{dialect}")
    await chat.say(f"/practice {DATED.id} interviewer:veda")
    review = next(reply for reply in await chat.say("give up") if "Reference solution" in reply)
    shown = review.text.partition("Reference solution")[2]
    await chat.say(f"/practice {DATED.id} interviewer:veda")
    await chat.say(DATED.answer)
    await chat.say("The grouping costs the most, since it reads every play once.")
    assert any("Full pass" in reply for reply in await chat.say(f"```{shown.split('```')[1]}```"))


async def test_the_check_names_each_dialect_that_a_reference_fails_in(models, tmp_path):
    only_sqlite = DATED.model_copy(update={"reference": DATED.wrong[0].code.replace(">=", ">")})
    faults = [fault async for fault in find_faults([Subject(only_sqlite)], models.runner, tmp_path)]
    assert [fault.split(": ")[1] for fault in faults] == [
        "the reference fails under dialect:mysql",
        "the reference fails under dialect:postgres",
    ]
