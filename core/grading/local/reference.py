"""Grading against a model answer alone, for a rubric with no key points."""

import json
import math
import re
from functools import cache
from pathlib import Path

from core.domain.grades import Grade, Judge, Verdict
from core.grading.local import exchange, guards, likeness, text
from core.grading.local.entailment import CONTRADICTION, ENTAILED
from core.grading.local.evidence import Claim, Reading, vectors_of, weigh
from corpus.embedding import Floats
from corpus.questions import Rubric

WEIGHTS = Path(__file__).with_name("reference_weights.json")
CORRECT_FROM = 0.77
INCORRECT_BELOW = 0.25
"""Low, because right answers that score badly come in clusters, on questions whose model answer is narrow."""

_PARTIAL_FROM = 0.5
_SAME_SUBJECT = 0.7
_REVERSED = 0.5
_VETO = 0.3
_MAX_SENTENCES = 20
_PREMISE_WORDS = 60
_LIST_TERMS = 8
_ASKS_FOR_A_LIST = re.compile(r"^(?:name|list|which|what are)\b|\b(?:include|contain|consist of)\?", re.IGNORECASE)


def grade(rubric: Rubric, reading: Reading, expressed: tuple[int, ...]) -> Grade:
    """Grade an answer, given the positions of the misconceptions that it expresses."""
    model_answer, question = text.tidy(rubric.answer), text.tidy(rubric.question)
    truths = text.sentences(model_answer)
    verdict, score = _decide(reading, model_answer)
    if guards.swapped(reading.sentences, truths, question):
        verdict, score = Verdict.INCORRECT, score * 0.5
    elif expressed:
        verdict, score = Verdict.PARTIAL if verdict is Verdict.CORRECT else Verdict.INCORRECT, score * 0.6
    elif verdict is not Verdict.INCORRECT and exchange.exchanges(reading.sentences, truths):
        verdict, score = Verdict.UNSURE, score * 0.8
    return Grade(verdict=verdict, score=score, grader=Judge.LOCAL, misconceptions=expressed)


def claims_of(reference: str) -> list[Claim]:
    """The model answer's sentences."""
    return [Claim((sentence,)) for sentence in text.sentences(reference)[:_MAX_SENTENCES] or [reference]]


def is_fair_list(rubric: Rubric, reading: Reading) -> bool:
    """Whether the question asks for a few names, so that a list of about as many is an answer and no trick."""
    model_answer = text.tidy(rubric.answer)
    wanted = len(text.terms(model_answer))
    return (
        bool(_ASKS_FOR_A_LIST.search(text.tidy(rubric.question)))
        and len(text.clauses(model_answer)) > 1
        and wanted <= _LIST_TERMS
        and len(reading.terms) <= 2 * wanted + 1
    )


def compare(reading: Reading, reference: str) -> likeness.Likeness:
    """Measure the answer against the tidied model answer."""
    return likeness.measure(reading, _premise(reading, reference), reference)


def _decide(reading: Reading, reference: str) -> tuple[Verdict, float]:
    signals, weights = compare(reading, reference), _weights()
    logit = weights["bias"] + sum(weights[name] * signal for name, signal in signals._asdict().items())
    score = 1 / (1 + math.exp(-logit))
    # The entailment model often sees a contradiction in a mere difference of wording, but seldom in both directions.
    contradicted = signals.contradicted
    if contradicted > _VETO:
        contradicted = min(contradicted, float(_backwards(reading, reference)[CONTRADICTION]))
    reversed_ = _reverses(reading, reference)
    if reversed_ and contradicted > _REVERSED:
        return Verdict.INCORRECT, score * 0.5
    if score < INCORRECT_BELOW:
        return Verdict.INCORRECT, score
    if reversed_ or contradicted > _VETO:
        return Verdict.UNSURE, score * 0.8
    if score >= CORRECT_FROM:
        return Verdict.CORRECT, score
    is_part = score >= _PARTIAL_FROM and _backwards(reading, reference)[ENTAILED] > 0
    return Verdict.PARTIAL if is_part else Verdict.UNSURE, score


def _premise(reading: Reading, reference: str) -> str:
    """The answer, or of a long one the sentences that are closest to the model answer's."""
    answer = " ".join(reading.sentences)
    if len(answer.split()) <= _PREMISE_WORDS:
        return answer
    closest = (reading.sentence_of(int(reading.closeness(claim).argmax())) for claim in claims_of(reference))
    return " ".join(text.distinct(closest))


def _backwards(reading: Reading, reference: str) -> Floats:
    """The log-odds that the model answer contradicts or implies the answer."""
    pair = reference, _premise(reading, reference)
    return weigh([pair])[pair]


def _reverses(reading: Reading, reference: str) -> bool:
    """Whether some clause is close to a clause of the model answer, and contradicts it."""
    truths = tuple(text.distinct(c for claim in claims_of(reference) for c in text.clauses(claim.phrasings[0])))[:40]
    said = [row for row, passage in enumerate(reading.passages) if len(text.clauses(passage)) == 1]
    cosines = reading.vectors[said] @ vectors_of(truths).T
    suspects = [
        (reading.passages[row], truth)
        for row, near in zip(said, cosines, strict=True)
        if near.max() >= _SAME_SUBJECT
        and text.negated(reading.passages[row]) != text.negated(truth := truths[near.argmax()])
    ]
    return any(odds[CONTRADICTION] > _REVERSED for odds in weigh(suspects[:3]).values())


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_bytes())
    return weights
