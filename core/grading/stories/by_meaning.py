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
from corpus.behavioural import BehaviouralQuestion
from corpus.embedding import Floats

_MET_FROM, _PARTIAL_FROM = 0.5, 0.3
_NEW_TERMS = 4
"""A passage with fewer content words than this, beyond the question's and earlier passages', counts for less."""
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
    lesser: Floats | None = None


def judge(question: BehaviouralQuestion, answer: str) -> StoryGrade:
    """Find each element of the question's form, and whether the answer is to this question."""
    said = passages(answer) or [answer]
    chances, _ = reader().read(said)
    roles = dict(zip(Role, (chances * _novelty(question, said)[:, None]).T, strict=True))
    evidence = _evidence(roles, said)
    found = {element: _find(element, evidence[element], said) for element in ELEMENTS[question.form]}
    findings = {element: finding for element, (finding, _) in found.items()}
    return StoryGrade(
        findings=tuple(findings.values()),
        score=score_of(question.form, {element: credit for element, (_, credit) in found.items()}, relevant=True),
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
    lived = np.max([roles[role] for role in (Role.SITUATION, Role.OWN_ACTION, Role.EVIDENCED_RESULT)], axis=0)
    return {
        Element.SITUATION: _Evidence(roles[Role.SITUATION]),
        Element.ACTIONS: _Evidence(roles[Role.OWN_ACTION], roles[Role.TEAM_ACTION]),
        Element.RESULT: _Evidence(roles[Role.EVIDENCED_RESULT], roles[Role.ASSERTED_RESULT]),
        Element.LEARNING: _Evidence(roles[Role.LESSON]),
        Element.BACKGROUND: _Evidence(roles[Role.BACKGROUND]),
        Element.EXAMPLE: _Evidence(lived),
        Element.REASON: _Evidence(roles[Role.BACKGROUND] * wishes),
    }


def _find(element: Element, evidence: _Evidence, said: Sequence[str]) -> tuple[Finding, float]:
    best = float(evidence.full.max())
    if best >= _MET_FROM:
        return Finding(element=element, mark=Mark.MET, quote=said[evidence.full.argmax()]), best
    lesser = evidence.full if evidence.lesser is None else np.maximum(evidence.full, evidence.lesser)
    if lesser.max() >= _PARTIAL_FROM:
        return Finding(element=element, mark=Mark.PARTIAL, quote=said[lesser.argmax()]), max(best, 0.3)
    return Finding(element=element, mark=Mark.MISSING), best
