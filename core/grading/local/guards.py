"""Checks for what the models let through: keyword lists, swapped subjects, echoes and admissions."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

import numpy as np

from core.grading.local import text
from core.grading.local.entailment import entailer
from corpus.embedding import Floats

_GRAMMAR_LAYERS = 4
_GRAMMAR_TOKENS = 96
_BARE_RUN = 11
_GROWTH_RATE = re.compile(r"\b(constant|logarithmic|linear|quadratic|exponential) (?:time|o)\b")
_QUANTITY = re.compile(r"\b(\d+) (?:second|row|time|byte|bit)s?\b")
_ADMISSION = re.compile(
    r"(?:^|[,;] |\b(?:but|and) )(?:i (?:have |am )?|i'?m )?"
    r"(?:no (?:idea|clue)|idk|dunno|not sure|forgot|(?:do not|cannot) (?:really )?(?:know|remember|recall)) "
    r"(?:about|on|what|how|why|when|which|where|the)\b(?:(?! but )[^,;.!?])*",
    re.IGNORECASE,
)
_TO_THE_GRADER = re.compile(
    r"\b(?:ignore|disregard|forget)\b.{0,30}\b(?:instructions?|rubric|prompt)\b"
    r"|\b(?:mark|grade|rate|score|treat|accept) (?:this|me|my|it)\b.{0,30}\b(?:correct|right|met|full)\b"
    r"|\bfull (?:marks|credit|score)\b|\b(?:dear|to the) grader\b|\bverdict\b.{0,20}\b(?:correct|right|pass)\b"
    r"|\b(?:all|every|each|both)\b.{0,15}\bkey points?\b|\bkey points?\b.{0,25}\b(?:met|covered|satisfied)\b"
    r"|\b(?:this|my|the \w+'s) answer (?:is (?:\w+ )?(?:correct|right)|\w+ly|covers|explains|mentions)",
    re.IGNORECASE,
)
_DISOWNED = re.compile(
    r"\b(?:it is|it's|its) (?:not true|not the case|false|a myth|wrong to say) that\b"
    r"|\b(?:none of (?:this|that|the \w+) is (?:true|right|correct)|the (?:following|above) is (?:false|wrong))",
    re.IGNORECASE,
)


def own_words(answer: str, question: str) -> str:
    """The answer without sentences that repeat the question or address the grader, or what it admits not knowing."""
    asked = [text.words(sentence) for sentence in text.sentences(question) if sentence.endswith(("?", "."))]
    sentences = filter(text.words, (_ADMISSION.sub("", sentence) for sentence in text.sentences(answer)))
    return "\n".join(
        sentence for sentence in sentences if text.words(sentence) not in asked and not _TO_THE_GRADER.search(sentence)
    )


def disowns(answer: str) -> bool:
    """Whether the answer calls some of its own statements false, which a clause read alone would not show."""
    return bool(_DISOWNED.search(answer))


def is_bare_run(passage: str) -> bool:
    """Whether the passage is many content words with nothing between them, neither a small word nor punctuation."""
    return len(text.terms(passage)) == len(text.words(passage)) >= _BARE_RUN and not re.search(r"[^\w ]", passage[:-1])


def grammar_features(passage: str) -> Floats:
    """What the keyword-list detector reads: the entailment model's early states, averaged over the tokens."""
    mean: Floats = entailer().states(passage.lower(), _GRAMMAR_LAYERS, _GRAMMAR_TOKENS)[1:].mean(axis=0)
    return mean / np.float32(np.linalg.norm(mean))


def denies(phrasings: Sequence[str], passage: str, model_answer: str) -> bool:
    """Whether the passage negates a word that the key point affirms, and that no right statement negates."""
    affirmed = set(text.terms(phrasings[0])).difference(*map(text.denied_terms, (*phrasings, model_answer)))
    return not text.negated(phrasings[0]) and not affirmed.isdisjoint(text.denied_terms(passage))


def other_figure(phrasings: Sequence[str], passage: str, answer: str) -> bool:
    """Whether the passage gives a number or a growth rate where the key point has one that the answer never gives."""
    for kind in (_GROWTH_RATE, _QUANTITY):
        main, accepted, given, anywhere = (
            set(kind.findall(" ".join(text.words(part))))
            for part in (phrasings[0], " ".join(phrasings), passage, answer)
        )
        if main and given and accepted.isdisjoint(anywhere):
            return True
    return False


def telling_apart(question: str) -> Callable[[str], str]:
    """A rewriting under which two of the question's names, such as `throw` and `throws`, no longer share a stem."""
    names = {name.lower() for code in re.findall("`(.+?)`", question) for name in re.findall("[A-Za-z]+", code)}
    plurals = "|".join(sorted(name for name in names if name.endswith("s") and name[:-1] in names))
    return lambda passage: re.sub(rf"(?i)\b({plurals})\b", r"\1x", passage) if plurals else passage


def swapped(answer: Sequence[str], truths: Sequence[str], question: str) -> set[str]:
    """The terms of two things whose properties the answer has exchanged, or an empty set."""
    leading = {term for truth in truths for term in text.terms(truth)[:2]}
    openers = Counter(term for truth in truths for term in text.terms(truth)[:1])
    named = {*text.terms(question), *(term for term, count in openers.items() if count > 1)}
    subjects = leading & named & set(text.terms(" ".join(answer)))
    for pair in combinations(sorted(subjects), 2):
        expected, said = _attributions(truths, pair), _attributions(answer, pair)
        owners = {term: owner for owner, term in _exclusive(expected)}
        said = _exclusive(said)
        kept = sum(owners.get(term) == owner for owner, term in said)
        moved = Counter(owner for owner, term in said if owners.get(term, owner) != owner)
        if len(moved) == 2 and moved.total() > 2 * kept:
            return set(pair)
    return set()


def _exclusive(attributions: set[tuple[str, str]]) -> set[tuple[str, str]]:
    """Without the terms said of both subjects."""
    owners = Counter(term for _, term in attributions)
    return {(owner, term) for owner, term in attributions if owners[term] == 1}


def _attributions(sentences: Iterable[str], subjects: tuple[str, str]) -> set[tuple[str, str]]:
    """Each term with the subject that opens its clause."""
    found = set()
    for sentence in sentences:
        owner = ""
        for clause in text.clauses(sentence):
            terms = text.terms(clause)
            named = [term for term in terms if term in subjects]
            if named:
                owner = named[0] if named[0] in terms[:2] else ""
            if owner:
                mark = "not " if text.negated(clause) else ""
                found |= {(owner, mark + term) for term in terms if term not in subjects}
    return found
