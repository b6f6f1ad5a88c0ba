"""Reads a candidate's words, with the best grader that answers: one message of a round, or a whole sitting."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from core.domain.grades import Grade, GraderUnavailableError, Judge, Verdict
from core.grading import design
from core.grading.local.text import sentences
from core.grading.panel import noting
from core.rounds.design import dives, facts
from core.rounds.design.estimates import Checked, check
from core.rounds.design.scoring import Scores
from core.rounds.design.state import Reading, dive_points
from core.selection.search import SearchUnavailableError
from core.turn import Services
from corpus.cases import Case
from corpus.questions import Record


class Task(Record):
    """Some words, and what to look for in them."""

    case: Case
    text: str
    wanted: tuple[int, ...] = ()
    others: tuple[int, ...] = ()
    """Points of other stages, which count wherever they are made."""
    earlier: str = ""
    """What they have argued so far, for an LLM."""
    gathering: bool = False
    """Whether it is their turn to find out the requirements."""
    skip_llm_because: str = ""


async def read(services: Services, task: Task) -> Reading:
    """What the words ask and which points they make. If nothing could judge them, the reading says why."""
    causes = [task.skip_llm_because] if task.skip_llm_because else []
    try:
        asked, unanswered = await facts.match(services.search, task.case, task.text, statements=task.gathering)
    except SearchUnavailableError:
        return Reading(grader=Judge.NONE, fallback="the local models are not available")
    reading, panel = Reading(facts=asked, unanswered=unanswered), services.panel
    if not task.wanted:
        return reading
    if panel.llm and not causes:
        with noting(causes):
            found, model = await design.by_llm(panel.llm, task.case, f"{task.earlier}\n\n{task.text}", task.wanted)
            return reading.model_copy(update={"findings": found, "grader": Judge.LLM, "model": model})
    try:
        found = await design.by_local(services.worker, panel.local, task.case, task.text, task.wanted, task.others)
    except GraderUnavailableError as error:
        return reading.model_copy(update={"grader": Judge.NONE, "fallback": ", and ".join([*causes, str(error)])})
    return reading.model_copy(update={"findings": found, "fallback": ", and ".join(causes)})


def grade_of(scores: Scores, readings: Sequence[Reading]) -> Grade:
    """The grade, which is the LLM's if it read any of the words. With some that nothing could read, there is none."""
    fallback = ", and ".join(dict.fromkeys(each.fallback for each in readings if each.fallback))
    if any(each.grader is Judge.NONE for each in readings):
        return Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback=fallback)
    by_llm = next((each for each in readings if each.grader is Judge.LLM), Reading())
    return Grade(
        verdict=scores.verdict,
        score=scores.total,
        grader=by_llm.grader,
        model=by_llm.model,
        fallback=fallback,
        explanation=f"{10 * scores.total:.1f} of 10 · {scores.level or 'below mid'} level",
    )


async def grade_whole(services: Services, case: Case, text: str) -> Grade:
    """Grade all of a candidate's words at once. Nobody chose their deep dives, so the best ones count."""
    reading = await read(services, Task(case=case, text=text, wanted=tuple(range(len(case.points)))))

    def credit(dive: int) -> float:
        return fmean(reading.findings.get(each, design.Finding()).credit for each in dive_points(case, dive))

    best = sorted(range(len(case.dives)), key=credit, reverse=True)[: dives.ASKED]
    return grade_of(Scores(case, reading.facts, _sound_estimates(case, text), reading.findings, best), [reading])


def _sound_estimates(case: Case, text: str) -> list[Checked]:
    """Those that are right anywhere. With no stages to go by, a figure for ten times the load is no correction."""
    stretches = ("\n".join(pair) for pair in pairwise(["", *sentences(text)]))
    results = (each for stretch in stretches for each in check(case.estimates, stretch, case.facts))
    return list({each.index: each for each in results if each.close}.values())
