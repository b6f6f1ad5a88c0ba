"""What `coach corpus check` proves of concept questions, with the local models."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from core.decks.passes import Passes, digest
from core.domain.grades import Grade, Mark, Verdict
from core.grading import local
from core.runner.worker import Worker
from corpus import models
from corpus.questions import Question

_PER_CALL = 50
_COMPARING_SECONDS = 3600


async def find_concept_faults(
    questions: Sequence[Question], others: Sequence[Question], worker: Worker, cache: Path
) -> AsyncIterator[str]:
    """One line for each fault, the quickest check first. A question may repeat neither its fellows nor `others`.

    Raises `GraderUnavailableError`, `ModelError` or `WorkerError` if the models cannot run.
    """
    if not questions:
        return
    grader = local.LocalGrader(worker)
    await grader.warm()

    ids = {question.id for question in questions}
    everything = [*(other for other in others if other.id not in ids), *questions]
    for start in range(0, len(everything), _PER_CALL):
        await worker.run(_embed_ahead, everything[start : start + _PER_CALL])
    first = len(everything) - len(questions)
    for copy, original in await worker.run(_repeats, everything, first, seconds=_COMPARING_SECONDS):
        yield f"{copy}: it is a near-duplicate of {original}; remove one, or make it ask something else"

    grading = digest(
        (models.EMBEDDING.revision, models.ENTAILMENT.revision),
        Path(local.__file__).parent,
        Path(models.__file__).with_name("embedding.py"),
        Path(__file__),
    )
    hints = Passes(cache, digest(grading, Path(__file__).with_name("hints.py")))
    for question in questions:
        if (content := question.model_dump_json()) in hints:
            continue
        if what := await worker.run(_given_away, question):
            yield f"{question.id}: the hint gives away {what}; say where to look, and not what is found there"
        else:
            hints.add(content)

    answers = Passes(cache, grading)
    for question in questions:
        if (content := question.rubric.model_dump_json()) in answers:
            continue
        grade = await grader.grade(question.rubric, question.answer)
        if grade.verdict is Verdict.CORRECT:
            answers.add(content)
        else:
            yield f"{question.id}: the local grader calls the model answer {grade.verdict}; {_remedy(grade)}"


def _remedy(grade: Grade) -> str:
    if grade.marks and not grade.misconceptions and all(mark is Mark.PARTIAL for mark in grade.marks):
        return "it is sure of no key point, so make each one in a plain, full sentence of the answer"
    remedies = [
        f"key point {number} is {mark}, so state it in the answer, or add the answer's wording to its `also`"
        for number, mark in enumerate(grade.marks, 1)
        if mark is not Mark.MET
    ]
    remedies += [
        f"it seems to express misconception {position + 1}, so reword that claim to differ plainly from the answer"
        for position in grade.misconceptions
    ]
    return "; ".join(remedies) or "write it in plain, full English sentences"


def _embed_ahead(questions: Sequence[Question]) -> None:
    from core.decks.duplicates import embed_ahead

    embed_ahead(questions)


def _repeats(questions: Sequence[Question], start: int) -> list[tuple[str, str]]:
    from core.decks.duplicates import repeats

    return repeats(questions, start)


def _given_away(question: Question) -> str | None:
    from core.decks.hints import given_away

    return given_away(question)
