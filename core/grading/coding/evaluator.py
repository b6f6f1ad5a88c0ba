"""The judge of coding rounds, shared by chat and HTTP. It keeps no state."""

from collections.abc import Sequence

from core.domain.grades import Grade, Judge, Verdict
from core.domain.runs import Run
from core.grading.coding import findings, prompts
from core.grading.coding.complexity import contradiction
from core.grading.coding.replies import ApproachReply, DefenceReply, DryRunReply
from core.grading.coding.results import Consistency, Defence, DryRun
from core.grading.coding.rubrics import approach_rubrics, follow_up_rubrics
from core.grading.coding.screening import line
from core.grading.llm.client import LanguageModel
from core.grading.llm.scoring import to_grade
from core.grading.local import LocalGrader
from core.grading.panel import Panel, gives_up, noting
from corpus.problems.model import Problem

_UNVERIFIED = "the LLM's quotations could not be verified"


class Evaluator:
    """Each method makes at most one LLM call, none if given `skip_llm_because`, and never raises."""

    def __init__(
        self, local: LocalGrader, model: LanguageModel | None = None, fast_model: LanguageModel | None = None
    ) -> None:
        self._local = Panel(local)
        self._model = model
        self._fast_model = fast_model or model

    @property
    def has_llm(self) -> bool:
        return self._model is not None

    async def approach(self, problem: Problem, text: str, *, latest: str = "", skip_llm_because: str = "") -> Grade:
        """Grade an explanation against the accepted approach that fits it best.

        The local grader cannot see that later words take earlier ones back, so it also tries the `latest` alone.
        """
        if not problem.has_rubric:
            return Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="this problem has no rubric")
        causes = [skip_llm_because]
        if self._fast_model and not skip_llm_because and _says_something(text):
            with noting(causes):
                prompt = prompts.approach_prompt(problem, text)
                reply = await self._fast_model.ask(ApproachReply, prompt.system, prompt.user)
                return findings.to_approach(reply, problem, prompt, self._fast_model.name)
        grade = await self._approach_locally(problem, text, causes[-1])
        if grade.verdict is not Verdict.CORRECT and latest not in ("", text):
            return best_of(grade, await self._approach_locally(problem, latest, causes[-1]))
        return grade

    async def dry_run(
        self,
        problem: Problem,
        code: str,
        explanation: str,
        run: Run | None,
        language: str,
        tier: int | None,
        interviewer: str,
        *,
        skip_llm_because: str = "",
    ) -> DryRun | None:
        """The LLM's reading of an attempt, if there is one. `run` is None for code that was not executed."""
        if self._model and not skip_llm_because:
            with noting([]):
                prompt = prompts.dry_run_prompt(problem, code, explanation, run, language, tier, interviewer)
                reply = await self._model.ask(DryRunReply, prompt.system, prompt.user)
                cold = interviewer.casefold() == "adinath"
                found = findings.to_dry_run(
                    reply, problem, prompt, run, wants_hint=bool(tier), cold=cold, model=self._model.name
                )
                hint, question = [await self._unless_a_solution(problem, text) for text in (found.hint, found.question)]
                return found.model_copy(update={"hint": hint, "question": question})
        return None

    async def defence(
        self,
        problem: Problem,
        approach_text: str,
        code: str,
        run: Run | None,
        answers: Sequence[str],
        *,
        skip_llm_because: str = "",
    ) -> Defence:
        """Judge the consistency and both follow-ups. A measurement that contradicts the approach outranks the LLM."""
        causes, defence = [skip_llm_because], None
        answers = [*answers, "", ""][
            : len(problem.follow_ups)
        ]  # It may have been imported again since they were asked.
        if self._model and not skip_llm_because:
            with noting(causes):
                prompt = prompts.defence_prompt(problem, approach_text, code, answers)
                reply = await self._model.ask(DefenceReply, prompt.system, prompt.user)
                defence = await self._verified(reply, problem, prompt, run, self._model.name)
        if defence is None:
            grades = [await self._follow_up_locally(problem, n, text, causes[-1]) for n, text in enumerate(answers)]
            defence = Defence(consistency=None, follow_ups=tuple(grades), fallback=causes[-1])
        if reason := contradiction(approach_text, run, problem):
            contradicted = Consistency.CONTRADICTED
            return Defence(consistency=contradicted, follow_ups=defence.follow_ups, reason=reason, measured=True)
        return defence

    async def _verified(
        self, reply: DefenceReply, problem: Problem, prompt: prompts.Prompt, run: Run | None, model: str
    ) -> Defence:
        """Each of the three findings stands or falls alone."""
        grades = []
        for position, assessment in enumerate((reply.follow_up_1, reply.follow_up_2)[: len(problem.follow_ups)]):
            answer, causes, grade = prompt.parts[f"answer-{position + 1}"], [""], None
            if _says_something(answer):
                with noting(causes):
                    grade = to_grade(assessment, follow_up_rubrics(problem)[position], answer, model)
            if grade and findings.disputes(grade.explanation, run):
                grade = grade.model_copy(update={"explanation": ""})
            grades.append(grade or await self._follow_up_locally(problem, position, answer, causes[-1]))
        follow_ups, found = tuple(grades), reply.consistency
        if not findings.quotes_both(found, prompt):
            return Defence(consistency=None, follow_ups=follow_ups, fallback=_UNVERIFIED)
        reason = "" if findings.disputes(found.reason, run) else line(found.reason)
        return Defence(consistency=Consistency(found.status), follow_ups=follow_ups, reason=reason, model=model)

    async def _approach_locally(self, problem: Problem, text: str, cause: str) -> Grade:
        grades = []
        for position, rubric in enumerate(approach_rubrics(problem)):
            grade = await self._local.grade(rubric, text, skip_llm_because=cause)
            if grade.verdict is Verdict.UNGRADED:  # This might have been the approach that fits.
                return grade
            grades.append(grade.model_copy(update={"approach": position}))
        return best_of(*grades)

    async def _follow_up_locally(self, problem: Problem, position: int, answer: str, cause: str) -> Grade:
        # The second changes a constraint, which can make a misconception true, and the local models cannot tell.
        rubric = problem.follow_ups[1] if position else follow_up_rubrics(problem)[0]
        return await self._local.grade(rubric, answer, skip_llm_because=cause)

    async def _unless_a_solution(self, problem: Problem, text: str) -> str:
        """The text, unless it would itself pass as a full explanation of the approach."""
        solves = (
            bool(text)
            and problem.has_rubric
            and (await self._approach_locally(problem, text, "")).verdict is Verdict.CORRECT
        )
        return "" if solves else text


def best_of(*grades: Grade) -> Grade:
    """The grade that does most for the learner, and of equals the first."""
    return max(grades, key=_fit)


def _says_something(text: str) -> bool:
    return bool(text.strip()) and not gives_up(text)


def _fit(grade: Grade) -> tuple[int, float]:
    ranks = {Verdict.CORRECT: 2, Verdict.INCORRECT: 0, Verdict.UNGRADED: -1}
    return ranks.get(grade.verdict, 1), grade.score or 0
