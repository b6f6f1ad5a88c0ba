"""Saves a submission, and has it judged: by tests if it can be run, and read by an LLM if there is one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.domain.runs import Run, RunnerUnavailableError
from core.languages.registry import named, native
from core.rounds.budget import spend_llm_call
from core.rounds.coding import outcomes
from core.rounds.coding.context import Context
from core.rounds.coding.explanation import contradicted_claim
from core.rounds.coding.outcomes import Outcome
from core.rounds.coding.state import Stage
from core.rounds.state import Phase
from core.selection.library import find_problem
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.problems.model import AnyProblem


async def problem_for(services: Services, database: Database, problem_id: str) -> AnyProblem:
    """The problem that a job is about: bundled, imported, or generated for its learner."""
    if problem := await find_problem(services.catalogue, database, problem_id):
        return problem
    raise RefusalError("That problem has been withdrawn, so I can't judge this.")


async def run_code(services: Services, problem: AnyProblem, code: str, language: str, *, samples: bool = False) -> Run:
    """Run the code, whose language is a dialect if the problem is in SQL. May raise `RunnerUnavailableError`."""
    return await named(problem, language).judge(services.runner, problem, code, samples_only=samples)


def announce_run(context: Context[Any], *, read_by_llm: bool = False) -> None:
    """Say so, if the run will take more than a moment."""
    if context.executes and not (context.language.ready and native(context.problem).ready):
        label = context.language.label
        context.turn.announce_wait(f"Saved. I'm building my {label} sandbox, which takes up to a minute, once.")
    elif read_by_llm and context.turn.services.panel.llm:
        context.turn.announce_wait("Saved. Reading it…")


def submit(
    context: Context[Any],
    code: str,
    words: str,
    job: type["JudgeSubmission"],
    *,
    grades_words: bool,
    dry_run: bool = False,
    last_tier: int = outcomes.LAST_TIER,
) -> None:
    """Save the submission first; judge it after the commit, with all that the learner has said about the problem."""
    turn, round_ = context.turn, context.round
    grades_words &= context.problem.has_rubric
    explanation, earlier = context.explanation(code, words), (*round_.said(Stage.APPROACH), *round_.remarks)
    submission_id = turn.store.coding.submit(
        turn.learner.id, round_.key, round_.problem_id, code, words or explanation, turn.now
    )
    context.remember(words)
    round_.phase, round_.turns, round_.language = Phase.GRADING, round_.turns + 1, context.language.name
    context.act()
    announce_run(context, read_by_llm=dry_run)
    turn.later(
        job(
            round_key=round_.key,
            submission_id=submission_id,
            problem_id=round_.problem_id,
            code=code,
            explanation=explanation,
            latest=words,
            earlier=earlier,
            grades_words=grades_words,
            language=context.language.name,
            executes=context.executes,
            interviewer=round_.interviewer,
            last_tier=last_tier,
            no_dry_run_because=spend_llm_call(turn).refused_because if dry_run and code else "there is nothing to read",
            no_llm_grade_because=spend_llm_call(turn).refused_because if grades_words else "the LLM was not asked",
        )
    )


class JudgeSubmission(Job):
    """Judges a saved submission. Each kind of round says what follows."""

    round_key: str
    submission_id: int
    problem_id: str
    code: str
    explanation: str
    latest: str = ""
    """The part of the explanation that came with this code."""
    earlier: tuple[str, ...] = ()
    """Where a complexity may have been claimed before that, oldest first."""
    grades_words: bool = False
    """Whether the explanation is graded even if the tests run."""
    language: str
    executes: bool
    interviewer: Interviewer
    last_tier: int
    no_dry_run_because: str
    no_llm_grade_because: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await problem_for(services, database, self.problem_id)
        return partial(self._finish, await self._judge(services, problem))

    def carry_on(self, context: Any, outcome: Outcome) -> None:
        raise NotImplementedError

    async def _judge(self, services: Services, problem: AnyProblem) -> Outcome:
        outcome, cause = None, ""
        try:
            if self.executes:
                outcome = outcomes.of_run(problem, await run_code(services, problem, self.code, self.language))
        except RunnerUnavailableError as error:
            cause = str(error)
        run = outcome.run if outcome else None
        tier = outcomes.next_tier(outcome.flaw if outcome else None, self.last_tier)
        dry_run = await services.evaluator.dry_run(
            problem,
            self.code,
            self.explanation,
            run,
            self.language,
            tier,
            self.interviewer,
            skip_llm_because=self.no_dry_run_because,
        )
        grade = None
        if self.explanation and (run is None or self.grades_words):
            grade = await services.evaluator.approach(
                problem, self.explanation, latest=self.latest, skip_llm_because=self.no_llm_grade_because
            )
        if outcome and run:
            claim = contradicted_claim((self.explanation, *self.earlier, self.latest), run, problem)
            found = {"dry_run": dry_run, "contradiction": claim, "hint_tier": tier, "approach": grade}
            return outcome.model_copy(update=found)
        if grade is None:
            return Outcome(result=outcomes.Result.UNDECIDED, not_run_because=cause)
        return outcomes.of_explanation(grade, dry_run).model_copy(update={"not_run_because": cause, "hint_tier": tier})

    def _finish(self, outcome: Outcome, turn: Turn) -> None:
        turn.store.coding.judge(self.submission_id, outcome.model_dump(mode="json", exclude_defaults=True))
        if context := Context[Any].still_at(turn, self.round_key):
            self.carry_on(context, outcome)


def judge_approach(context: Context[Any], text: str, kind: type["JudgeApproach"]) -> None:
    """Have the approach graded after the commit."""
    round_ = context.round
    refused = spend_llm_call(context.turn).refused_because if context.problem.has_rubric else ""
    context.turn.later(kind(round_key=round_.key, problem_id=round_.problem_id, text=text, skip_llm_because=refused))


class JudgeApproach(Job):
    """Grades an approach, and keeps the grade in the round. Each kind of round says what follows."""

    round_key: str
    problem_id: str
    text: str
    skip_llm_because: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await problem_for(services, database, self.problem_id)
        grade = await services.evaluator.approach(problem, self.text, skip_llm_because=self.skip_llm_because)

        def finish(turn: Turn) -> None:
            if context := Context[Any].still_at(turn, self.round_key):
                context.round.approach = grade
                context.store()
                self.carry_on(context)

        return finish

    def carry_on(self, context: Any) -> None:
        raise NotImplementedError
