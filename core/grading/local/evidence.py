"""Signals of whether an answer makes a claim: shared words, closeness in meaning, and entailment."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.grading.local import text
from core.grading.local.entailment import CONTRADICTION, ENTAILED, entailer, softmax
from corpus.embedding import Floats, embedder
from corpus.questions import Rubric

# These bound the work on an answer of any length.
_MAX_SENTENCES = 12
_MAX_CLAUSES = 30
_MAX_PAIR_TOKENS = 128
_CONTEXT_WORDS = 32

_QUESTION_WORD_WEIGHT = 0.3
_LEANS_BACK = re.compile(r"(?:it|its|they|this|that|these|so|then|but|and|otherwise|because)\b", re.IGNORECASE)
_SHORT_SENTENCE_WORDS = 6

_MAX_CLAIMS = 1_000
_MAX_VECTORS = 10_000
_VECTORS: dict[str, Floats] = {}

Pair = tuple[str, str]


class Signals(NamedTuple):
    """What an answer shows about one claim. Cosines and shares run from 0 to 1; log-odds are scaled to about ±1."""

    cosine: float
    """Between the closest passage and phrasing."""
    mean_cosine: float
    """Between each phrasing and its closest passage."""
    lead: float
    """How much closer some passage is to this claim than to any rival claim, or to the question."""
    recall: float
    """The share of a phrasing's words in one passage, where the question's words count for little."""
    own_recall: float
    """The share in the whole answer of a phrasing's words that neither the question nor a rival has."""
    entailed: float
    """The higher log-odds of the claim's two pairs."""
    contradicted: float
    contradicted_least: float
    denied: float
    """The cosine, if only one of the closest passage and phrasing is negated."""
    verbatim: float
    """How nearly a passage is a phrasing word for word, when entailment is apt to be distracted."""
    refuted: float
    """How surely the passage is on the point and says the opposite."""
    own_cosine: float
    """The cosine once the question and the rivals are all taken out."""
    model_recall: float
    """The share in the answer of the new words in the model answer's sentence on this claim."""
    whole_recall: float
    """The same for the whole rubric. A vague passage means more in an answer that is otherwise well informed."""


@dataclass(frozen=True)
class Claim:
    """One statement in all its accepted phrasings."""

    phrasings: tuple[str, ...]

    @classmethod
    @lru_cache(_MAX_CLAIMS)
    def of(cls, *phrasings: str) -> "Claim":
        return cls(tuple(text.tidy(phrasing) for phrasing in phrasings))

    @property
    def vectors(self) -> Floats:
        return vectors_of(self.phrasings)

    @cached_property
    def terms(self) -> set[str]:
        return set(text.terms(" ".join(self.phrasings)))


def vectors_of(texts: Sequence[str]) -> Floats:
    """The vectors of a rubric's texts, which recur from answer to answer and so are kept.

    Only in memory: the rubric may be a card of a personal deck, which must leave nothing on disk.
    """
    if len(_VECTORS) > _MAX_VECTORS:
        _VECTORS.clear()
    if new := text.distinct(passage for passage in texts if passage not in _VECTORS):
        _VECTORS.update(zip(new, embedder().embed(new), strict=True))
    return np.array([_VECTORS[passage] for passage in texts])


class Reading:
    """An answer cut into passages, ready to be compared with the claims of one rubric."""

    def __init__(self, rubric: Rubric, answer: str, claims: Sequence[Claim]) -> None:
        self.question = Claim.of(rubric.question)
        self._model = [Claim((sentence,)) for sentence in text.sentences(text.tidy(rubric.answer))[:_MAX_SENTENCES]]
        self._vocabulary = set[str]().union(
            *(claim.terms for claim in (*self._model, *claims[: len(rubric.key_points)]))
        )
        # One batch now is cheaper than one for each claim later.
        vectors_of([phrasing for claim in (self.question, *self._model, *claims) for phrasing in claim.phrasings])
        self.sentences = _most_relevant(text.sentences(answer), claims)
        self.terms = set(text.terms(answer))
        clauses = [text.clauses(sentence) for sentence in self.sentences]
        short = [clause for parts in clauses for clause in parts]
        joined = [f"{first}, {second}" for parts in clauses if len(parts) > 2 for first, second in pairwise(parts)]
        homes = {part: row for row, parts in enumerate(clauses) for part in parts}
        homes |= {f"{a}, {b}": row for row, parts in enumerate(clauses) for a, b in pairwise(parts)}
        homes |= {sentence: row for row, sentence in enumerate(self.sentences)}
        self.passages = text.distinct([*self.sentences, *short[:_MAX_CLAUSES], *joined[: _MAX_CLAUSES // 3]])
        self.vectors = embedder().embed(self.passages)
        self._homes = [homes[passage] for passage in self.passages]
        self._terms = [set(text.terms(passage)) for passage in self.passages]

    def closeness(self, claim: Claim) -> Floats:
        """Each passage's cosine with the claim's closest phrasing."""
        closest: Floats = (self.vectors @ claim.vectors.T).max(axis=1)
        return closest

    def pairs(self, claim: Claim) -> list[Pair]:
        """The closest passage against its phrasing, and that passage in its context against the claim itself."""
        passage, phrasing = self._align(claim)
        likeness = self.vectors @ claim.vectors.T + 0.5 * self._recalls(claim)
        home = self._homes[int((likeness[:, 0] + likeness.mean(axis=1)).argmax())]
        context = self.sentences[home]
        if home and (_LEANS_BACK.match(context) or len(context.split()) <= _SHORT_SENTENCE_WORDS):
            longer = f"{_closed(self.sentences[home - 1])} {context}"
            context = longer if len(longer.split()) <= _CONTEXT_WORDS else context
        return [(_closed(self.passages[passage]), claim.phrasings[phrasing]), (_closed(context), claim.phrasings[0])]

    def sentence_of(self, passage: int) -> str:
        return self.sentences[self._homes[passage]]

    def sentence_on(self, claim: Claim) -> str:
        """The sentence that is most like the claim, in meaning and in words."""
        return self.sentence_of(self._align(claim)[0])

    def _recalls(self, claim: Claim) -> Floats:
        asked = self.question.terms
        recalls = np.zeros((len(self.passages), len(claim.phrasings)), np.float32)
        for column, phrasing in enumerate(claim.phrasings):
            weights = {term: _QUESTION_WORD_WEIGHT if term in asked else 1 for term in text.terms(phrasing)}
            total = max(sum(weights.values()), 1)
            recalls[:, column] = [sum(weights[term] for term in said & weights.keys()) / total for said in self._terms]
        return recalls

    def _align(self, claim: Claim) -> tuple[int, int]:
        """The passage and the phrasing that are most alike."""
        likeness = self.vectors @ claim.vectors.T + 0.5 * self._recalls(claim)
        passage, phrasing = np.unravel_index(likeness.argmax(), likeness.shape)
        return int(passage), int(phrasing)

    def signals(self, claim: Claim, rivals: Sequence[Claim], weighed: Mapping[Pair, Floats]) -> Signals:
        """Measure a claim, given the log-odds of its `pairs`."""
        passage, phrasing = self._align(claim)
        odds = np.array([weighed[pair] for pair in self.pairs(claim)])
        cosines, recalls = self.vectors @ claim.vectors.T, self._recalls(claim)
        rivalry = np.max([self.closeness(rival) for rival in (self.question, *rivals)], axis=0)
        shared = self.question.terms.union(*(rival.terms for rival in rivals))
        own = [set(text.terms(phrasing)) - shared for phrasing in claim.phrasings]
        flipped = text.negated(self.passages[passage]) != text.negated(claim.phrasings[phrasing])
        likeness = float(cosines[passage, phrasing] + recalls[passage, phrasing]) / 2
        asked = self.question.terms
        stated = max(self._model, key=lambda part: float((part.vectors @ claim.vectors.T).max()), default=claim).terms
        return Signals(
            cosine=float(cosines.max()),
            mean_cosine=float(cosines.max(axis=0).mean()),
            lead=float((cosines.max(axis=1) - rivalry).max()),
            recall=float(recalls.max()),
            own_recall=max(_share(terms, self.terms) for terms in own),
            entailed=float(odds[:, ENTAILED].max()),
            contradicted=float(odds[:, CONTRADICTION].max()),
            contradicted_least=float(odds[:, CONTRADICTION].min()),
            denied=likeness * flipped,
            verbatim=max(likeness - 0.6, 0) * 2.5 * (not flipped),
            refuted=max(likeness - 0.4, 0) * 2 * max(float(odds[:, CONTRADICTION].min()), 0),
            own_cosine=self._cosine_without(claim, (self.question, *rivals)),
            model_recall=_share(stated - asked, self.terms),
            whole_recall=_share(self._vocabulary - asked, self.terms) ** 0.5,
        )

    def _cosine_without(self, claim: Claim, others: Sequence[Claim]) -> float:
        basis, _ = np.linalg.qr(np.array([other.vectors.mean(axis=0) for other in others]).T)
        said, wanted = (vectors - vectors @ basis @ basis.T for vectors in (self.vectors, claim.vectors))
        lengths = np.outer(np.linalg.norm(said, axis=1), np.linalg.norm(wanted, axis=1))
        return float((said @ wanted.T / np.maximum(lengths, 0.1)).max())


def weigh(pairs: Sequence[Pair]) -> dict[Pair, Floats]:
    """For each pair, the log-odds of contradiction, entailment and neither, divided by 6 to lie near ±1."""
    unique = list(dict.fromkeys(pairs))
    chances = softmax(entailer().logits(unique, _MAX_PAIR_TOKENS)).clip(1e-4, 1 - 1e-4)
    return dict(zip(unique, np.log(chances / (1 - chances)) / 6, strict=True))


def _most_relevant(sentences: list[str], claims: Sequence[Claim]) -> list[str]:
    """The sentences closest to each claim in turn, wherever they stand in the answer."""
    if len(sentences) <= _MAX_SENTENCES:
        return sentences
    vectors = embedder().embed(sentences)
    rankings = np.array([np.argsort(-(vectors @ claim.vectors.T).max(axis=1)) for claim in claims])
    best = list(dict.fromkeys(rankings.T.flatten().tolist()))[:_MAX_SENTENCES]
    return [sentences[row] for row in sorted(best)]


def _share(terms: set[str], among: set[str]) -> float:
    """How much of `terms` is in `among`, a little less for a very small set."""
    return len(terms & among) / (len(terms) + 0.5)


def _closed(sentence: str) -> str:
    return sentence if re.search(r"[.!?]$", sentence) else f"{sentence}."
