"""A problem that is answered outside any round, as a study post's is: one submission, decided by the tests."""

from collections.abc import Callable
from functools import partial

from core.chat.cards import Card, Field
from core.chat.wording import listed, when
from core.domain.attempts import Attempt
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge
from core.domain.runs import RunnerUnavailableError
from core.languages.extract import sort
from core.languages.language import AnyLanguage
from core.languages.registry import answering, detected, named, native, preferred, running, to_run
from core.rounds import ledger
from core.rounds.cards import verdict_rows
from core.rounds.coding import mastery
from core.rounds.coding.default_language import make_default
from core.rounds.coding.findings import TONES, findings, headline
from core.rounds.coding.judging import problem_for, run_code
from core.rounds.coding.outcomes import Outcome, Result, of_run
from core.rounds.coding.reading import code_and_words, code_fields
from core.rounds.hosting import deliver
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.problems.model import AnyProblem
from corpus.problems.statement import solution


def form(turn: Turn, problem: AnyProblem, notice: str) -> tuple[tuple[Field, ...], str]:
    """The form's fields and its intro."""
    language = _expected(turn, problem)
    label = f"Your {language.noun}, in {language.label}"
    intro = f"You have one submission, and the tests decide. {notice}\n\n{problem.question}"
    return code_fields(language.starter(problem), label), intro


def _expected(turn: Turn, problem: AnyProblem) -> AnyLanguage:
    language = preferred(problem, turn.learner.preferences)
    return language if language.runs else native(problem)


def read(turn: Turn, problem: AnyProblem, typed: str) -> str:
    """The code, unless there is none that could be tested."""
    expected = _expected(turn, problem)
    code = code_and_words(turn, problem, typed, prefilled=expected.starter(problem))[0]
    if code.strip() in ("", expected.starter(problem)):
        raise RefusalError("There is no code in that yet.")
    if (language := detected(problem, code, expected)) and not language.runs:
        tested = listed(running(answering(problem)))
        raise RefusalError(
            f"That looks like {language.label}, and I can only test {tested} here. You still have your one submission."
        )
    return code


def judge(turn: Turn, attempt: Attempt, *, in_place: bool) -> None:
    """Have the saved code tested after the commit."""
    problem_id = attempt.question.id
    dialect = _expected(turn, turn.catalogue.problems[problem_id]).name
    turn.later(
        JudgeOnce(attempt_id=attempt.id, problem_id=problem_id, code=attempt.answer, dialect=dialect, in_place=in_place)
    )


class JudgeOnce(Job):
    """Runs the tests, and gives the feedback."""

    kind = "judge-study"
    attempt_id: int
    problem_id: str
    code: str
    dialect: str
    """The name of the language to run it as, unless it is plainly in another."""
    in_place: bool

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await problem_for(services, database, self.problem_id)
        code = sort(problem, self.code)[0] or self.code
        language = to_run(problem, code, named(problem, self.dialect))
        try:
            outcome = of_run(problem, await run_code(services, problem, code, language.name))
        except RunnerUnavailableError as error:
            outcome = Outcome(result=Result.UNDECIDED, not_run_because=str(error))
        return partial(self._finish, problem, language, outcome)

    def _finish(self, problem: AnyProblem, language: AnyLanguage, outcome: Outcome, turn: Turn) -> None:
        attempt, _ = turn.store.ledger.any_attempt(self.attempt_id)
        verdict = outcome.result.verdict
        grader = Judge.NONE if verdict.credit is None else Judge.TESTS
        grade = Grade(verdict=verdict, score=verdict.credit, grader=grader, explanation=headline(outcome))
        scheduled = ledger.record_grade(turn, attempt, grade)
        mastery.record(turn, problem, verdict.credit, mastery.edges_held([outcome.run]))
        body = "\n\n".join(
            [
                *findings(problem, outcome, reveal_hidden=True),
                f"**Reference solution**\n{solution(problem, language.tag)}",
            ]
        )
        footer, rows = f"Next review {when(scheduled.due, turn.today)}.", verdict_rows(attempt, grade, scheduled, None)
        if offer := make_default(turn, problem, language):
            rows = (*rows, tuple(offer))
        tone, reveals = TONES[outcome.result], (problem.id,)
        card = Card(
            body, headline(outcome), footer, rows, tone, question_id=problem.id, reveals=reveals, until_rated=(footer,)
        )
        deliver(turn, attempt, grade, card, in_place=self.in_place)
