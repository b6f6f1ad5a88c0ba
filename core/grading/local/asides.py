"""Checking what an answer says beyond its key points, which is where a false claim usually is."""

from core.grading.local import text
from core.grading.local.entailment import CONTRADICTION
from core.grading.local.evidence import Reading, vectors_of, weigh
from core.grading.local.points import points_of
from corpus.embedding import embedder
from corpus.questions import Rubric

_FEWEST_TERMS = 3
_ON_TOPIC = 0.3
_RESTATED = 0.9
_MOST_ASIDES = 2
_MAX_TRUTHS = 30


def asides(rubric: Rubric, reading: Reading) -> list[tuple[str, str]]:
    """Each sentence on the topic that earns no point and is not the rubric's own, after the closest true statement."""
    written = (rubric.answer, *(error.correction for error in rubric.misconceptions))
    truths = text.distinct(truth for part in written for truth in text.sentences(text.tidy(part)))[:_MAX_TRUTHS]
    earning = {reading.sentence_on(point) for point in points_of(rubric)}
    found = []
    for sentence, vector in zip(reading.sentences, reading.vectors, strict=False):
        if truths and sentence not in earning and len(text.terms(sentence)) >= _FEWEST_TERMS:
            cosines = vectors_of(truths) @ vector
            if _ON_TOPIC < cosines.max() < _RESTATED:
                found.append((truths[cosines.argmax()], f"{sentence.rstrip('.')}."))
    return found


def mistaken(rubric: Rubric, pairs: list[tuple[str, str]]) -> bool:
    """Whether an aside is closer to a misconception than to its true statement, and does not deny the misconception."""
    errors = [text.tidy(error.claim) for error in rubric.misconceptions]
    if not errors or not 0 < len(pairs) <= _MOST_ASIDES:
        return False
    vectors = embedder().embed([aside for _, aside in pairs])
    for (truth, aside), vector in zip(pairs, vectors, strict=True):
        true, *false = vectors_of([truth, *errors]) @ vector
        for error, cosine in zip(errors, false, strict=True):
            if cosine > true and text.negated(error) == text.negated(aside):
                return True
    return False


def conflict(pairs: list[tuple[str, str]]) -> bool:
    """Whether an aside more likely than not contradicts its true statement. Among many, one would by chance."""
    return 0 < len(pairs) <= _MOST_ASIDES and any(odds[CONTRADICTION] > 0 for odds in weigh(pairs).values())
