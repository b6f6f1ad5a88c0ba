"""Finding two concepts that an answer has swapped, by exchanging them and seeing whether it then fits better."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from core.domain.grades import Mark
from core.grading.local import fitted, text
from core.grading.local.entailment import CONTRADICTION, ENTAILED
from core.grading.local.evidence import Claim, Pair, Reading, vectors_of, weigh
from core.grading.local.points import Finding, points_of
from corpus.embedding import embedder
from corpus.questions import Rubric

# These bound the work on an answer of any length.
_MAX_NAMES = 30
_MAX_SUSPECTS = 3
_MAX_POINTS = 3
_MAX_TRUTHS = 40

_OPENING_TERMS = 2
_CONTRAST = re.compile(r",|\b(?:and|or|versus|differs? from|than|instead of|compared? (?:to|with))\b")
_MISFIT_FROM = 0.9
_SUSPICION_FROM = 2.5
_DOUBTED_FROM = 0.35
_SURE_FROM = 0.85

Names = tuple[str, str]
Sentence = list[list[str]]
"""The terms of each clause."""


class Wording(NamedTuple):
    """What the words alone show about two terms."""

    moved: float
    """How many words the answer says of one term and the rubric of the other, as a logarithm."""
    kept: float
    """The same for words that both say of the same term."""
    mutual: float
    """The smaller of the two terms' parts in `moved`. Rewording displaces words one way, and a swap both ways."""
    asked: bool
    """Whether the question has both."""
    apart: float
    """How seldom a clause of the rubric has both. Contrasted terms are spoken of in turn."""
    leading: float
    """How often the rubric opens a clause with the term that does so less, as a logarithm."""
    said_apart: float
    """How seldom a clause of the answer has both."""
    parallel: float
    """How many words stand beside both in the rubric, as "method" does in "static method" and "class method"."""
    listed: bool
    """Whether the question sets one against the other, as in "A or B" and "A differ from B"."""

    @property
    def suspicion(self) -> float:
        """A rough ranking, to choose the few pairs that are worth the models' time."""
        return (
            self.moved
            - self.kept
            + self.mutual
            + self.asked
            + self.listed
            + self.apart * self.said_apart
            + self.leading
        )


class Gain(NamedTuple):
    """How much better an answer fits a key point once two terms are exchanged."""

    cosine: float
    entailment: float
    written: float
    """Not a gain: how surely the answer as written implies the point, rather than contradicts it."""


class Trial(NamedTuple):
    """The outcome of exchanging two terms."""

    features: tuple[float, ...]
    points: frozenset[int]
    """The positions of the key points that the swap would spoil."""

    @property
    def chance(self) -> float:
        """That the answer has the two terms swapped."""
        return fitted.chances("swap", self.features)[1]


def remark(rubric: Rubric, reading: Reading, found: list[Finding]) -> list[Finding]:
    """The findings, with a met point made incorrect by a clear swap, or put in doubt by a likely one."""
    if all(finding.mark is not Mark.MET for finding in found):
        return found
    likeliest = max(trials(rubric, reading), key=lambda trial: trial.chance, default=None)
    if likeliest is None or likeliest.chance < _DOUBTED_FROM:
        return found
    mark = Mark.INCORRECT if likeliest.chance >= _SURE_FROM else Mark.PARTIAL
    return [
        Finding(mark, finding.credit * (1 - likeliest.chance))
        if position in likeliest.points and finding.mark is Mark.MET
        else finding
        for position, finding in enumerate(found)
    ]


def trials(rubric: Rubric, reading: Reading) -> list[Trial]:
    """Exchange each of the most suspect pairs of terms, and measure what that does for the key points."""
    points = points_of(rubric)
    truths = [phrasing for point in points for phrasing in point.phrasings]
    truths += text.sentences(text.tidy(rubric.answer))
    # A long answer has more pairs, and so more that look swapped by chance.
    length = math.log1p(len(reading.terms)) - 3
    found = []
    for names, wording in suspects(reading.sentences, truths, reading.question.phrasings[0]):
        if gained := gains(reading, points, names):
            cosines, entailments, written = zip(*gained.values(), strict=True)
            first, second = vectors_of(names)
            # Entailment swings widely on garbled text, so its size counts for less than its sign.
            fits = [math.tanh(2 * entailment) for entailment in entailments]
            features = (*wording, float(first @ second), 5 * sum(cosines), sum(fits), min(written), length)
            spoilt = frozenset(position for position, gain in gained.items() if gain.cosine + gain.entailment > 0)
            found.append(Trial(features, spoilt or frozenset(gained)))
    return found


def suspects(answer: Sequence[str], truths: Sequence[str], question: str) -> list[tuple[Names, Wording]]:
    """The pairs of terms that each keep the other's company, the most suspect first. This needs no model."""
    said, expected = _parsed(answer), _parsed(truths[:_MAX_TRUTHS])
    clauses, given_clauses = ([clause for sentence in part for clause in sentence] for part in (expected, said))
    asked, listed, neighbours = set(text.terms(question)), _listed(question), _neighbours(truths[:_MAX_TRUTHS])
    counts = Counter(term for clause in clauses for term in set(clause))
    openings = Counter(term for clause in clauses for term in clause[:_OPENING_TERMS])
    names = sorted(
        counts.keys() & set().union(*given_clauses), key=lambda term: (term not in asked, -counts[term], term)
    )[:_MAX_NAMES]
    found = []
    for first, second in combinations(names, 2):
        given, true = _leanings(said, (first, second)), _leanings(expected, (first, second))
        products = [(leaning * true[term], leaning > 0) for term, leaning in given.items() if term in true]
        moved = [-sum(value for value, side in products if value < 0 and side is own) for own in (True, False)]
        kept = sum(value for value, _ in products if value > 0)
        if sum(moved) - kept < _MISFIT_FROM:
            continue
        wording = Wording(
            moved=math.log1p(sum(moved)),
            kept=math.log1p(kept),
            mutual=math.log1p(min(moved)),
            asked=first in asked and second in asked,
            apart=_apart(clauses, first, second),
            leading=math.log1p(min(openings[first], openings[second])),
            said_apart=_apart(given_clauses, first, second),
            parallel=math.log1p(len(neighbours[first] & neighbours[second])),
            listed=frozenset((first, second)) in listed,
        )
        if wording.suspicion >= _SUSPICION_FROM:
            found.append(((first, second), wording))
    return sorted(found, key=lambda suspect: -suspect[1].suspicion)[:_MAX_SUSPECTS]


def gains(reading: Reading, points: Sequence[Claim], names: Names) -> dict[int, Gain]:
    """By position, the gain of each key point that has either term."""
    written = [passage for passage in reading.passages if not set(names).isdisjoint(text.terms(passage))]
    if not written:
        return {}
    before = reading.vectors[[reading.passages.index(passage) for passage in written]]
    changed = exchanged(written, names)
    after = embedder().embed(changed)
    chosen: dict[int, tuple[float, list[Pair]]] = {}
    # A point that has a term in its main phrasing comes before one that has it only in another.
    for position, point in sorted(
        enumerate(points), key=lambda row: set(names).isdisjoint(text.terms(row[1].phrasings[0]))
    ):
        if len(chosen) < _MAX_POINTS and not point.terms.isdisjoint(names):
            old, new = before @ point.vectors.T, after @ point.vectors.T
            # The passage is chosen on both wordings, so that the choice favours neither.
            row = int((old + new).mean(axis=1).argmax())
            pairs = [(f"{passages[row].rstrip('.')}.", point.phrasings[0]) for passages in (written, changed)]
            chosen[position] = float((new - old)[row].mean()), pairs
    weighed = weigh([pair for _, pairs in chosen.values() for pair in pairs])
    fits = {pair: float(odds[ENTAILED] - odds[CONTRADICTION]) for pair, odds in weighed.items()}
    return {
        position: Gain(cosine, fits[new] - fits[old], fits[old]) for position, (cosine, (old, new)) in chosen.items()
    }


def exchanged(passages: Sequence[str], names: Names) -> list[str]:
    """The passages with each of two terms in the other's place."""
    word = re.compile(r"is-operator|[^\W_]+|[=!<>+]=")
    spellings = {term: found for found in word.findall(" ".join(passages)) for term in text.terms(found)}
    others = {name: spellings.get(other, other) for name, other in (names, names[::-1])}
    return [
        word.sub(lambda found: others.get("".join(text.terms(found[0])), found[0]), passage) for passage in passages
    ]


def _parsed(sentences: Sequence[str]) -> list[Sentence]:
    return [[text.terms(clause) for clause in text.clauses(sentence)] for sentence in sentences]


def _apart(clauses: Sequence[list[str]], first: str, second: str) -> float:
    with_first, with_second = ([clause for clause in clauses if term in clause] for term in (first, second))
    return 1 - sum(second in clause for clause in with_first) / min(len(with_first), len(with_second))


def _listed(question: str) -> set[frozenset[str]]:
    """The pairs of terms that stand close to a comma or a word of contrast, one on each side."""
    found = set()
    for sentence in text.sentences(question):
        parts = [terms for part in _CONTRAST.split(sentence) if (terms := text.terms(part))]
        for left, right in combinations(parts, 2):
            near = set(left[-_OPENING_TERMS:]), set(right[:_OPENING_TERMS])
            found |= {frozenset(pair) for pair in product(near[0] - near[1], near[1] - near[0])}
    return found


def _neighbours(sentences: Sequence[str]) -> dict[str, set[tuple[str, str]]]:
    """For each term, the words that come just before and just after it."""
    found = defaultdict(set)
    for sentence in sentences:
        for before, after in pairwise(["", *text.words(sentence)]):
            for term in text.terms(before):
                found[term].add(("after", after))
            for term in text.terms(after):
                found[term].add(("before", before))
    return found


def _leanings(sentences: Sequence[Sentence], names: Names) -> dict[str, float]:
    """For each other term, from 1 if it is said only of the first name to -1 if only of the second."""
    sides = {names[0]: 1, names[1]: -1}
    votes = defaultdict(list)
    for sentence in sentences:
        side = 0
        for clause in sentence:
            # A clause belongs to the first name in it, until another comes. With none, it goes on from the last.
            side = next((sides[term] for term in clause if term in sides), side)
            for term in clause:
                if term in sides:
                    side = sides[term]
                elif side:
                    votes[term].append(side)
    return {term: sum(cast) / len(cast) for term, cast in votes.items()}
