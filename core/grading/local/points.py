"""Marking key points: each is weighed beside the others, because an answer is seldom right or wrong in one place."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from core.domain.grades import Mark
from core.grading import exact
from core.grading.local import fitted, guards, text
from core.grading.local.evidence import Claim, Reading, Signals, vectors_of
from corpus.questions import Rubric

_MET_FROM = 0.55
_CLEARLY_MET_FROM = 0.62
_PARTLY_MET_FROM = 0.25
_CONTRADICTED_FROM = 0.6


class Context(NamedTuple):
    """What bears on a key point besides its own signals."""

    swapped: bool
    other_figure: bool
    denied: bool
    any_swapped: bool
    length: float
    """Of the answer, for each key point. A short answer has probably left one out."""
    others_entailed: float
    others_contradicted: float
    others_refuted: float
    others_cosine: float


class Finding(NamedTuple):
    """The mark for a key point, and the chance that the point is made."""

    mark: Mark
    credit: float


def points_of(rubric: Rubric) -> list[Claim]:
    """The key points as claims."""
    return [Claim.of(point.text, *point.also) for point in rubric.key_points]


def contexts(rubric: Rubric, reading: Reading, evidence: Sequence[Signals]) -> list[Context]:
    """The context of each key point, given the signals of them all."""
    points, answer, model_answer = points_of(rubric), "\n".join(reading.sentences), text.tidy(rubric.answer)
    apart = guards.telling_apart(rubric.question)
    phrasings = [apart(phrasing) for point in points for phrasing in point.phrasings]
    exchanged = guards.swapped(list(map(apart, reading.sentences)), phrasings, apart(text.tidy(rubric.question)))
    found = []
    for position, point in enumerate(points):
        passage = reading.pairs(point)[0][0]
        others = [*evidence[:position], *evidence[position + 1 :]] or evidence
        found.append(
            Context(
                swapped=not exchanged.isdisjoint(text.terms(apart(point.phrasings[0]))[:4]),
                other_figure=guards.other_figure(point.phrasings, passage, answer),
                denied=guards.denies(point.phrasings, passage, model_answer),
                any_swapped=bool(exchanged),
                length=math.log1p(len(text.terms(answer)) / len(points)) / 3,
                others_entailed=fmean(other.entailed for other in others),
                others_contradicted=fmean(other.contradicted_least for other in others),
                others_refuted=max(other.refuted for other in others),
                others_cosine=fmean(other.own_cosine for other in others),
            )
        )
    return found


def findings(rubric: Rubric, typed: str, reading: Reading, evidence: Sequence[Signals]) -> list[Finding]:
    """What the answer did with each key point."""
    found = []
    rows = zip(evidence, contexts(rubric, reading, evidence), quoted(rubric, reading), strict=True)
    settled = exact.marks(rubric, typed)  # Tidying would spell out an output such as "BC".
    for position, (signals, context, is_quoted) in enumerate(rows):
        _, met, contradicted = fitted.chances("mark", (*signals, *context))
        guess = mark = _mark(met, contradicted)
        if position in settled:
            mark = guess if (settled[position], guess) == (Mark.MISSING, Mark.INCORRECT) else settled[position]
            met = max(met, _CLEARLY_MET_FROM) if mark is Mark.MET else met
        elif is_quoted:
            mark, met = Mark.MET, 1
        elif context.swapped or (context.other_figure and guess is not Mark.MISSING):
            mark = Mark.INCORRECT
        found.append(Finding(mark, met if mark is guess else float(mark is Mark.MET)))
    # One point that barely passes is believable beside clear ones. Several, with nothing clearer, are a vague answer.
    if all(credit < _CLEARLY_MET_FROM for mark, credit in found if mark is Mark.MET):
        return [Finding(Mark.PARTIAL if mark is Mark.MET else mark, credit) for mark, credit in found]
    return found


def quoted(rubric: Rubric, reading: Reading) -> list[bool]:
    """For each key point, whether the answer has, word for word, the model answer's two sentences closest to it."""
    sentences = text.sentences(text.tidy(rubric.answer))[:20] or [rubric.answer]
    said = [text.words(sentence) for sentence in reading.sentences]
    rankings = ((vectors_of(sentences) @ point.vectors.T).max(axis=1).argsort() for point in points_of(rubric))
    return [all(text.words(sentences[row]) in said for row in ranking[-2:]) for ranking in rankings]


def _mark(met: float, contradicted: float) -> Mark:
    if met >= _MET_FROM:
        return Mark.MET
    if contradicted >= _CONTRADICTED_FROM:
        return Mark.INCORRECT
    return Mark.PARTIAL if met >= _PARTLY_MET_FROM else Mark.MISSING
