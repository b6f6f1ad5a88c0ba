"""Marks points with the local models: the embedder picks a point's passage, and the cross-encoder judges it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from core.grading.design import Finding, Findings, statements
from core.grading.local import text
from core.grading.local.layout import Role
from core.grading.local.marker import MADE, marker
from corpus.cases import Case, Point
from corpus.embedding import Floats, embed_cached, embedder

_MOST_SENTENCES = 120
_WEIGHT_OF_WORDS = 0.5
_RELATED_FROM = 0.4
_PLAINLY_FROM = 0.95
_SUPPORT_FROM = 0.3
_RIVALRY = 0.2
_SETTLED_FROM = 0.75
_FOR_A_PROMISE = 0.4
_PHRASINGS = 2
_NO_CREDIT, _FULL_CREDIT = 0.35, 0.9


def mark(case: Case, typed: str, wanted: Sequence[int], others: Sequence[int]) -> Findings:
    """The points that the words make. A stage's reference makes its own, as a model answer does."""
    said = _plainly(typed)
    given = {each for part, own in case.parts if _plainly(part.reference) in said for each in own}
    return judge(case, typed, wanted, others, given)


def judge(case: Case, typed: str, wanted: Sequence[int], others: Sequence[int], given: set[int]) -> Findings:
    """The same, where the `given` points need only their quotations."""
    heard = [case.question, *(each.probe for each in case.points), *(f"{d.question}\n{d.hint}" for d in case.dives)]
    quotes, points = statements.own(typed, heard)[:_MOST_SENTENCES], case.points
    if not quotes:
        return {}
    sentences = [statements.in_plain_words(each) for each in quotes]
    phrasings = [_phrasings(point) for point in points]
    closeness = _closeness(case, sentences, [each for own in phrasings for each in own])
    columns = np.split(closeness, np.cumsum([len(own) for own in phrasings])[:-1], axis=1)
    found: Findings = {}
    for position in (*wanted, *others):
        nearness = columns[position].max(axis=1)
        # The cross-encoder is apt to find a point in a sentence that is really about another.
        about_it = np.where(nearness >= closeness.max(axis=1) - _RIVALRY, nearness, 0)
        best = int(about_it.argmax())
        if position in given:
            found[position] = Finding(credit=1, quote=quotes[int(nearness.argmax())])
        elif about_it[best] >= (_RELATED_FROM if position in wanted else _PLAINLY_FROM):
            credit = 0.0
            for rows, tries in (((best,), 1), (_passage(nearness, best), _PHRASINGS)):
                passage = " ".join(sentences[row].rstrip(".;") + "." for row in rows)
                if credit < _SETTLED_FROM and statements.reasons(passage):
                    closest = np.argsort(-columns[position][list(rows)].max(axis=0))[:tries]
                    asked = f"{case.question} {points[position].probe}"
                    weight = 1 if statements.names_a_means(passage, phrasings[position], asked) else _FOR_A_PROMISE
                    credit = max(credit, weight * _credit(passage, [phrasings[position][each] for each in closest]))
            if credit:
                found[position] = Finding(credit=credit, quote=quotes[best])
    return found


@lru_cache(1_000)
def _phrasings(point: Point) -> list[str]:
    return [statements.in_plain_words(text.tidy(each)) for each in (point.text, *point.also)]


def _credit(passage: str, phrasings: Sequence[str]) -> float:
    chance = float(marker().chances(passage, [(Role.POINT, each) for each in phrasings])[:, MADE].max())
    return min(1, max(0, (chance - _NO_CREDIT) / (_FULL_CREDIT - _NO_CREDIT)))


def _closeness(case: Case, sentences: Sequence[str], phrasings: Sequence[str]) -> Floats:
    """Cosines, raised by shared words. Those of the prompt are left out, since every sentence is about them."""
    given = set(text.terms(f"{case.title} {case.question} use"))
    said, meant = ([set(text.terms(each)) - given for each in texts] for texts in (sentences, phrasings))
    shared = np.array([[len(words & own) / max(1, len(own)) for own in meant] for words in said], np.float32)
    closeness: Floats = embedder().embed(sentences) @ embed_cached(phrasings).T + _WEIGHT_OF_WORDS * shared
    return closeness


def _passage(cosines: Floats, best: int) -> tuple[int, ...]:
    """The closest sentence, the runner-up and the closer neighbour, since a reason often has a sentence to itself."""
    ranked = np.argsort(-cosines).tolist()
    neighbours = [row for row in ranked if abs(row - best) == 1]
    return tuple(sorted({best, *(row for row in (*ranked[:2], *neighbours[:1]) if cosines[row] >= _SUPPORT_FROM)}))


def _plainly(words: str) -> str:
    return " ".join(text.words(text.tidy(words)))
