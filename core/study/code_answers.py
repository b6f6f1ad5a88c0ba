"""Answers to a post that is a coding problem: one submission each, decided by the tests."""

from collections.abc import Callable
from functools import partial

from core.chat.cards import Card
from core.chat.wording import when
from core.domain.grades import Grade, Judge
from core.domain.runs import RunnerUnavailableError
from core.languages import extract
from core.rounds import ledger
from core.rounds.cards import verdict_rows
from core.rounds.coding import mastery
from core.rounds.coding.findings import TONES, findings, headline
from core.rounds.coding.judging import problem_for, run_code
from core.rounds.coding.outcomes import Outcome, Result, of_run
from core.storage.database import Database
from core.study.points import earned
from core.turn import Job, Services, Turn
from corpus.problems.model import AnyProblem
from corpus.problems.statement import solution


class JudgeStudyCode(Job):
    """Runs the tests, and says what the answer earned."""

    kind = "judge-study"
    attempt_id: int
    problem_id: str
    code: str
    dialect: str
    in_time: bool
    seen: bool = False
    by_dm: bool

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = problem_for(services, self.problem_id)
        code = extract.sort(problem, self.code)[0] or self.code
        try:
            outcome = of_run(problem, await run_code(services, problem, code, self.dialect))
        except RunnerUnavailableError as error:
            outcome = Outcome(result=Result.UNDECIDED, not_run_because=str(error))
        return partial(self._finish, problem, outcome)

    def _finish(self, problem: AnyProblem, outcome: Outcome, turn: Turn) -> None:
        attempt, _ = turn.store.ledger.any_attempt(self.attempt_id)
        verdict = outcome.result.verdict
        grader = Judge.NONE if verdict.credit is None else Judge.TESTS
        grade = Grade(verdict=verdict, score=verdict.credit, grader=grader, explanation=headline(outcome))
        turn.store.posts.judge(attempt.id, verdict)
        scheduled = ledger.record_grade(turn, attempt, grade)
        mastery.record(turn, problem, verdict.credit, mastery.edges_held([outcome.run]))
        body = "\n\n".join(
            [*findings(problem, outcome, reveal_hidden=True), f"**Reference solution**\n{solution(problem)}"]
        )
        footer = (
            f"Next review {when(scheduled.due, turn.today)}. {earned(verdict, in_time=self.in_time, seen=self.seen)}"
        )
        rows = verdict_rows(attempt, grade, scheduled, None)
        turn.after_feedback = turn.post if self.by_dm else turn.reply
        turn.after_feedback(
            Card(
                body,
                headline(outcome),
                footer,
                rows,
                TONES[outcome.result],
                question_id=problem.id,
                reveals=(problem.id,),
            )
        )
