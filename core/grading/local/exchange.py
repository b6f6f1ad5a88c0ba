"""Whether an answer says of one thing what the model answer says of another, and the reverse."""

import re
from collections.abc import Sequence
from itertools import combinations

from core.grading.local import text

_OPENING_TERMS = 2
_MAX_SUBJECTS = 16
_MOVED_FROM = 3
_MOVED_RATIO = 2


def exchanges(answer: Sequence[str], truths: Sequence[str]) -> bool:
    """Whether the sentences fit the true ones far better with two of their subjects exchanged."""
    said, expected = _clauses(answer), _clauses(truths)
    subjects = sorted(_openers(said) & _openers(expected))[:_MAX_SUBJECTS]
    for pair in combinations(subjects, 2):
        (first, second), (true_first, true_second) = _properties(said, pair), _properties(expected, pair)
        kept = len(first & true_first) + len(second & true_second)
        moved = len(first & true_second) + len(second & true_first)
        if first and second and moved >= _MOVED_FROM and moved > _MOVED_RATIO * kept:
            return True
    return False


def _terms(passage: str) -> list[str]:
    """Content words, with a compound as one word: "write-back" and "write-through" differ only in small words."""
    return text.terms(re.sub(r"(?<=\w)-(?=\w)", "", passage))


def _clauses(sentences: Sequence[str]) -> list[list[list[str]]]:
    return [[_terms(clause) for clause in text.clauses(sentence)] for sentence in sentences]


def _openers(sentences: list[list[list[str]]]) -> set[str]:
    return {term for sentence in sentences for clause in sentence for term in clause[:_OPENING_TERMS]}


def _properties(sentences: list[list[list[str]]], pair: tuple[str, str]) -> tuple[set[str], set[str]]:
    """The terms said only of the first subject, and only of the second. A clause with no subject keeps the last."""
    found: dict[str, set[str]] = {subject: set() for subject in pair}
    for sentence in sentences:
        owners: set[str] = set()
        for clause in sentence:
            owners = set(pair).intersection(clause[:_OPENING_TERMS]) or owners
            for owner in owners:
                found[owner].update(term for term in clause if term not in pair)
    first, second = found.values()
    return first - second, second - first
