"""A behavioural answer judged with no key, from what each passage does. Imported in the worker only."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.domain.grades import Judge, Mark
from core.grading.local.text import terms
from core.grading.stories.grade import ELEMENTS, Element, Finding, StoryGrade, score_of
from core.grading.stories.passages import passages
from core.grading.stories.reader import Role, reader
from core.grading.stories.relevance import margin
from corpus.behavioural import BehaviouralQuestion
from corpus.embedding import Floats

_MET_FROM, _PARTIAL_FROM = 0.5, 0.3
_AS_GOOD = 0.05
_CONCRETE = (Role.SITUATION, Role.OWN_ACTION, Role.TEAM_ACTION, Role.EVIDENCED_RESULT, Role.LESSON, Role.BACKGROUND)
_SUBSTANTIAL_FROM = 0.55
_ENOUGH_PASSAGES = 5
_NEW_TERMS = 3
"""A passage with fewer content words than this, beyond the question's and earlier passages', counts for less."""
_WE = re.compile(r"\b(?:we|our)\b", re.IGNORECASE)
_I = re.compile(r"\b(?:i|im|ive|me|my|myself)\b", re.IGNORECASE)
_WISH = re.compile(
    r"\b(?:want\w*|looking (?:for|to)|(?:i['’]?d|would) (?:\w+ )?(?:like|love|rather)|hop(?:e|ing)|next|because|why"
    r"|dr[ae]wn?s?|appeal\w*|attract\w*|interest\w*|enjoy\w*|like|love|care|miss|keen|ready|appl(?:y|ied|ying)|your?"
    r"|reason|motivat\w*|goal|aim\w*|plan|leav\w+|th(?:is|e) (?:role|job|team|position)|matters?|prefer|here)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Evidence:
    """For each passage, the chance that it gives an element in full, and the chance that it gives a lesser form."""

    full: Floats
    lesser: Floats | float = 0


def judge(question: BehaviouralQuestion, answer: str) -> StoryGrade:
    """Find each element of the question's form, and whether the answer is to this question."""
    said = passages(answer) or [answer]
    chances, novelty = reader().read(said), _novelty(question, said)
    roles = dict(zip(Role, (chances * novelty[:, None]).T, strict=True))
    if _WE.search(answer) and not _I.search(answer):  # Then nothing that was done is claimed as their own.
        roles[Role.TEAM_ACTION] = np.maximum(roles[Role.TEAM_ACTION], roles[Role.OWN_ACTION])
        roles[Role.OWN_ACTION] = np.zeros_like(roles[Role.OWN_ACTION])
    solid = np.max([roles[role] for role in _CONCRETE], axis=0)
    substance = float(np.average(solid, weights=[len(passage) for passage in said]))
    # Among empty words, a sentence that looks concrete is more often misread than real. Enough of them outweigh that.
    trust = min(1, max(substance / _SUBSTANTIAL_FROM, float(solid.sum()) / _ENOUGH_PASSAGES))

    evidence = _evidence(roles, said)
    found = {element: _find(element, evidence[element], trust, said) for element in ELEMENTS[question.form]}
    findings = {element: finding for element, (finding, _) in found.items()}
    credits = {element: credit * (0.7 + 0.3 * substance) for element, (_, credit) in found.items()}
    own = findings.get(Element.ACTIONS)
    suited = margin(question, said)
    return StoryGrade(
        findings=tuple(findings.values()),
        only_we=bool(own and own.mark is Mark.PARTIAL and roles[Role.TEAM_ACTION].max() >= _MET_FROM),
        relevant=suited >= 0,
        score=score_of(question.form, credits, fit=float(np.clip(0.75 + suited / 2, 0, 1))),
        grader=Judge.LOCAL,
    )


def _novelty(question: BehaviouralQuestion, said: Sequence[str]) -> Floats:
    seen, shares = set(terms(question.question)), []
    for passage in said:
        shares.append(min(1, len(set(terms(passage)) - seen) / _NEW_TERMS))
        seen.update(terms(passage))
    return np.array(shares, np.float32)


def _evidence(roles: dict[Role, Floats], said: Sequence[str]) -> dict[Element, _Evidence]:
    wishes = np.array([bool(_WISH.search(passage)) for passage in said])
    facts = roles[Role.BACKGROUND]
    reason = np.maximum(facts * np.where(wishes, 1, 0.4), roles[Role.LESSON] * 0.7).astype(np.float32)
    lived = np.max([roles[role] for role in (Role.SITUATION, Role.OWN_ACTION, Role.EVIDENCED_RESULT)], axis=0)
    others = np.arange(len(said)) != reason.argmax()
    career = facts * others * np.where(wishes, 0.8, 1).astype(np.float32)
    # A further fact bears out the rest, though less well than an event.
    example = np.maximum(lived, career * 0.7 * (np.arange(len(said)) != career.argmax()))
    return {
        Element.SITUATION: _Evidence(roles[Role.SITUATION]),
        Element.ACTIONS: _Evidence(roles[Role.OWN_ACTION], roles[Role.TEAM_ACTION]),
        Element.RESULT: _Evidence(roles[Role.EVIDENCED_RESULT], roles[Role.ASSERTED_RESULT]),
        Element.LEARNING: _Evidence(roles[Role.LESSON]),
        Element.BACKGROUND: _Evidence(career),
        Element.EXAMPLE: _Evidence(example),
        Element.REASON: _Evidence(reason),
    }


def _find(element: Element, evidence: _Evidence, trust: float, said: Sequence[str]) -> tuple[Finding, float]:
    """The finding, and its credit from 0 to 1."""
    best = float(evidence.full.max()) * trust
    if best >= _MET_FROM:
        first = int((evidence.full >= evidence.full.max() - _AS_GOOD).argmax())
        return Finding(element=element, mark=Mark.MET, quote=said[first]), best
    lesser = np.maximum(evidence.full, evidence.lesser)
    if lesser.max() >= _PARTIAL_FROM:
        credit = max(best, _PARTIAL_FROM * trust)
        return Finding(element=element, mark=Mark.PARTIAL, quote=said[int(lesser.argmax())]), credit
    return Finding(element=element, mark=Mark.MISSING), best
