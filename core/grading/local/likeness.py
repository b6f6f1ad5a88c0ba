"""How like the model answer an answer is in its words and meaning, for a rubric with no key points."""

import re
from typing import NamedTuple

import numpy as np

from core.grading.local import synonyms, text
from corpus.embedding import Floats, embedder

# These bound the work on texts of any length.
_MAX_WORDS = 120
_MAX_STATEMENTS = 20

_UNRELATED_COSINE = 0.4


class Likeness(NamedTuple):
    """How an answer compares with the model answer."""

    recall: float
    """The share of the model answer's new words that have a near match. A square root: the first says the most."""
    cosine: float
    """Between their closest statements, with the question taken out so that being on the subject earns nothing."""


def measure(question: str, answer: str, reference: str) -> Likeness:
    """Measure the answer against the model answer. All three are tidied."""
    terms, sentences = set(text.terms(question)), text.sentences(answer)[:_MAX_STATEMENTS]
    asked, *parts = embedder().embed([question, *sentences, *_statements(reference, terms)])
    own = np.array([_without(part, asked) for part in parts])
    cosine = float((own[: len(sentences)] @ own[len(sentences) :].T).max())
    return Likeness(_recall(answer, reference, terms) ** 0.5, cosine)


def _statements(reference: str, asked: set[str]) -> list[str]:
    """The model answer's sentences, asides and alternatives that say more than the question."""
    parts = (part for sentence in text.sentences(reference) for part in re.split(r"[()]| or ", sentence))
    return [part for part in parts if set(text.terms(part)) - asked][:_MAX_STATEMENTS] or [reference]


def _recall(answer: str, reference: str, asked: set[str]) -> float:
    """The mean credit for the model answer's words beyond the question's: 1 for a synonym, less for a near one."""
    expected, said = _words_by_term(reference), _words_by_term(answer)
    wanted = [term for term in expected if term not in asked][:_MAX_WORDS] or list(expected)[:_MAX_WORDS]
    # Two words that the rubric itself uses may be the very ones that it tells apart.
    covered = said.keys() | synonyms.widened(said.keys() - expected.keys() - asked)
    credit = float(sum(term in covered for term in wanted))
    # Numbers are close in meaning to one another, so only the same one counts.
    missed = [expected[term] for term in wanted if term not in covered and not term.isdigit()]
    offered = [word for term, word in said.items() if term not in asked or term in wanted][:_MAX_WORDS]
    if missed and offered:
        nearest = (embedder().embed(missed) @ embedder().embed(offered).T).max(axis=1)
        credit += float(((nearest - _UNRELATED_COSINE) / (1 - _UNRELATED_COSINE)).clip(0, 1).sum())
    return credit / max(len(wanted), 1)


def _words_by_term(passage: str) -> dict[str, str]:
    return {term: word for word in text.words(passage) for term in text.terms(word)}


def _without(vector: Floats, direction: Floats) -> Floats:
    """The rest of a unit vector, at unit length unless almost nothing is left."""
    rest: Floats = vector - (vector @ direction) * direction
    return rest / np.float32(max(float(np.linalg.norm(rest)), 0.1))
