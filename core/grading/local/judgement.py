"""From the evidence about an answer to its marks, its score and its verdict."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from core.domain.grades import Grade, Judge, Mark, Verdict, verdict_of
from core.grading import exact
from core.grading.local import asides, fitted, guards, keywords, points, quoting, reference, swaps, text
from core.grading.local.evidence import Claim, Reading, Signals, vectors_of, weigh
from core.grading.local.points import points_of as points_of
from corpus.embedding import embedder
from corpus.questions import Rubric

_LIST_FROM = 0.45
_SURELY_LIST_FROM = 0.85
_PHRASE_TERMS = 6
_MISCONCEPTION_COSINE = 0.45
_MISCONCEPTION_FROM = 0.6
_SUSPECTED_FROM = 0.35


def judge(rubric: Rubric, typed: str) -> Grade:
    """Grade an answer. Loads the models at its first call, and raises `ModelError` if they cannot be read."""
    if not rubric.key_points and _plainly(typed) == _plainly(rubric.answer):  # It may be a symbol, or not English.
        return Grade(verdict=Verdict.CORRECT, score=1, grader=Judge.LOCAL)
    if text.is_foreign(typed, known_text(rubric), embedder().knows):
        return Grade(verdict=Verdict.UNSURE, score=0, grader=Judge.LOCAL)
    reading = read(rubric, typed)
    if reading is None:
        return _nothing(rubric)
    if rubric.key_points:
        grade = _by_points(rubric, typed, reading)
        marked = zip(rubric.key_points, grade.marks, strict=True)
        quotes = tuple("" if mark is Mark.MISSING else quoting.on_point(point, typed) for point, mark in marked)
        return grade.model_copy(update={"quotes": quotes})
    grade = _by_reference(rubric, reading)
    if grade.verdict is not Verdict.INCORRECT and _only_mentions(rubric, reading):
        return grade.model_copy(update={"verdict": Verdict.UNSURE, "score": (grade.score or 0) * 0.7})
    return grade


def read(rubric: Rubric, typed: str) -> Reading | None:
    """The answer as passages, or None if it says nothing that the question did not."""
    question = text.tidy(rubric.question)
    answer = guards.own_words(text.respell(text.tidy(typed), known_text(rubric), embedder().knows), question)
    if not answer:
        return None
    claims = points_of(rubric) or reference.claims_of(text.tidy(rubric.answer))
    return Reading(rubric, answer, [*claims, *_errors_of(rubric)])


def examine(rubric: Rubric, reading: Reading) -> tuple[list[Signals], dict[int, Signals]]:
    """The signals for each key point, and by position for each misconception that the answer comes near."""
    wanted, errors = points_of(rubric), _errors_of(rubric)
    sentences = text.sentences(text.tidy(rubric.answer))[:20] if errors else []
    truths = [*wanted, *(Claim((sentence, *text.clauses(sentence))) for sentence in sentences)]
    vectors_of([phrasing for truth in truths for phrasing in truth.phrasings])
    suspects = {position: error for position, error in enumerate(errors) if _leans_to(reading, error, truths)}
    weighed = weigh([pair for claim in (*wanted, *suspects.values()) for pair in reading.pairs(claim)])
    return (
        [reading.signals(point, [c for c in (*wanted, *errors) if c is not point], weighed) for point in wanted],
        {position: reading.signals(error, truths, weighed) for position, error in suspects.items()},
    )


def earning_text(rubric: Rubric, reading: Reading) -> str:
    """The sentences that would earn the marks, so that fluent filler around a keyword list does not hide it."""
    claims = points_of(rubric) or reference.claims_of(text.tidy(rubric.answer))
    earning = {reading.sentence_of(int(reading.closeness(claim).argmax())) for claim in claims}
    core = " ".join(sentence for sentence in reading.sentences if sentence in earning)
    return core if len(text.terms(core)) >= _PHRASE_TERMS else " ".join(reading.sentences)


def known_text(rubric: Rubric) -> str:
    """Everything that the rubric says, as one text."""
    claims = (*points_of(rubric), *_errors_of(rubric))
    return " ".join([rubric.question, rubric.answer, *(phrasing for claim in claims for phrasing in claim.phrasings)])


def _by_points(rubric: Rubric, typed: str, reading: Reading) -> Grade:
    is_model_answer = all(points.quoted(rubric, reading))
    core = earning_text(rubric, reading)
    listed = 0 if is_model_answer else keywords.chance(core, known_text(rubric))
    if listed >= _SURELY_LIST_FROM and len(text.terms(core)) >= _PHRASE_TERMS and not _has_output(rubric):
        return _nothing(rubric)
    evidence, suspects = examine(rubric, reading)
    found = points.findings(rubric, typed, reading, evidence)
    if not is_model_answer:
        found = swaps.remark(rubric, reading, found)
    marks, expressed = [finding.mark for finding in found], _expressed(suspects)
    score = fmean(finding.credit for finding in found) * (0.6 if expressed else 1)
    if listed >= _LIST_FROM or _disowns(rubric, reading):
        marks, score = [Mark.PARTIAL if mark is Mark.MET else mark for mark in marks], score * 0.7
    elif verdict_of(marks, bool(expressed)) is Verdict.CORRECT and _may_be_spoilt(rubric, reading, suspects):
        # Too weak a sign to call anything wrong, so the least certain point carries the doubt.
        marks[min(range(len(found)), key=lambda row: found[row].credit)], score = Mark.PARTIAL, score * 0.8
    return Grade(
        verdict=verdict_of(marks, bool(expressed)),
        score=score,
        grader=Judge.LOCAL,
        marks=tuple(marks),
        misconceptions=expressed,
    )


def _may_be_spoilt(rubric: Rubric, reading: Reading, suspects: Mapping[int, Signals]) -> bool:
    """Whether the answer adds something that is near a misconception, or at odds with the model answer."""
    added = asides.asides(rubric, reading)
    suspected = bool(added and _expressed(suspects, _SUSPECTED_FROM))
    return suspected or asides.mistaken(rubric, added) or asides.conflict(added)


def _has_output(rubric: Rubric) -> bool:
    """Whether the question asks what code prints, which can rightly be a list of words."""
    return any(exact.printed(point.text) for point in rubric.key_points)


def _nothing(rubric: Rubric) -> Grade:
    return Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.LOCAL, marks=(Mark.MISSING,) * len(rubric.key_points))


def _by_reference(rubric: Rubric, reading: Reading) -> Grade:
    return reference.grade(rubric, reading, _expressed(examine(rubric, reading)[1]))


def _leans_to(reading: Reading, error: Claim, truths: Sequence[Claim]) -> bool:
    """Whether some passage is about as close to the false claim as to any true one."""
    truth = np.max([reading.closeness(claim) for claim in (reading.question, *truths)], axis=0)
    return bool((reading.closeness(error) >= np.maximum(truth - 0.05, _MISCONCEPTION_COSINE)).any())


def _expressed(suspects: Mapping[int, Signals], least: float = _MISCONCEPTION_FROM) -> tuple[int, ...]:
    return tuple(
        position for position, signals in suspects.items() if fitted.chances("misconception", signals)[1] >= least
    )


def _only_mentions(rubric: Rubric, reading: Reading) -> bool:
    """Whether the answer has the right words without asserting anything: a keyword list, or claims it calls false."""
    if _disowns(rubric, reading):
        return True
    if reference.is_fair_list(rubric, reading):
        return False
    model_answer, known = text.tidy(rubric.answer), known_text(rubric)
    listed = keywords.chance(earning_text(rubric, reading), known)
    # A model answer that is itself a phrase or a list invites the same.
    return (
        listed >= _LIST_FROM
        and keywords.chance(model_answer, known) < _SURELY_LIST_FROM
        and (len(text.terms(model_answer)) >= _PHRASE_TERMS or listed >= _SURELY_LIST_FROM)
    )


def _disowns(rubric: Rubric, reading: Reading) -> bool:
    return guards.disowns(" ".join(reading.sentences)) and not guards.disowns(rubric.answer)


def _errors_of(rubric: Rubric) -> list[Claim]:
    return [Claim.of(error.claim) for error in rubric.misconceptions]


def _plainly(answer: str) -> str:
    return " ".join(text.tidy(answer).casefold().split()).removesuffix(".")
