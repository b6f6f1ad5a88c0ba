"""Telling a list of keywords, even a padded one, from a statement, even a terse one."""

import math
import re
from itertools import pairwise

import numpy as np

from core.grading.local import fitted, guards, text
from corpus.embedding import Floats

_FEWEST_TERMS = 4
_PADDING = frozenset(("the", "of", "and"))
_NEAR_PADDING = _PADDING | {"a", "an", "is", "are", "in", "with", "to", "for"}
_WORDING_SCALE = 0.3  # Beside the states, a unit vector, so that one penalty suits both.


def chance(passage: str, known: str) -> float:
    """The chance that the passage is a keyword list, given `known`, the rubric's text."""
    if is_too_short(passage):
        return 0
    return 1 if guards.is_bare_run(passage) else fitted.chances("keywords", features(passage, known))[1]


def is_too_short(passage: str) -> bool:
    """Whether the passage has too few words for a list to differ from a phrase."""
    return sum(term.isalpha() for term in text.terms(passage)) < _FEWEST_TERMS


def features(passage: str, known: str) -> Floats:
    """The passage's grammar as the entailment model sees it, and counts of its wording and word order."""
    words, terms = text.words(passage), text.terms(passage)
    small = [word for word in words if word in text.SMALL_WORDS or word in text.NEGATIONS]
    known_pairs, known_terms = set(pairwise(text.words(known))), set(text.terms(known))
    of_words = (
        3 * sum(word not in _NEAR_PADDING for word in small),
        2 * sum(word in _PADDING for word in small),
        len(small),
        2 * len(re.findall(r"[.:;=(]", passage[:-1])),
        2 * passage.count(","),
        2 * sum(pair in known_pairs for pair in pairwise(words)),
    )
    of_terms = (len(set(terms)), sum(term in known_terms for term in terms))
    wording = [
        *(count / (len(words) + 1) for count in of_words),
        *(count / (len(terms) + 1) for count in of_terms),
        math.log1p(len(words)) / 4,
    ]
    return np.append(guards.grammar_features(passage), _WORDING_SCALE * np.array(wording, np.float32))
