"""Matches a résumé's claims to the bank: by the skills that they name, and by meaning."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from core.domain.preparation import Hook
from core.grading.llm.instructions import addresses_grader
from core.resume.claims import is_prose
from core.resume.deeds import claimable, tells_of_work
from core.resume.skills import Skill, named_in
from core.selection.search import Match, Search, SearchUnavailableError
from corpus.catalogue import Catalogue

MOST_HOOKS = 3
_MOST_CLAIMS = 30
_CLAIM_LIMIT = 400
_MATCHES = 8
_OFFERED = 3
_BROAD = 1
_BY_MEANING = 1.5


@dataclass(frozen=True, slots=True)
class Candidate:
    """A claim, with the questions and the problems that could test it, best first."""

    claim: str
    strength: float = 0
    """Zero if nothing really fits, and the ids are only the least bad."""
    concepts: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()


async def candidates(resume: Sequence[str], job: Sequence[str], search: Search, bank: Catalogue) -> list[Candidate]:
    """The résumé's most promising claims, strongest first. Without search, the skills that they name still serve."""
    claims = await asyncio.to_thread(_claims, resume, job)
    found: dict[str, list[Match]] = {}
    with suppress(SearchUnavailableError):
        for claim, _, _ in claims:
            found[claim] = await search.find(claim, _MATCHES) if _is_statement(claim) else []
    matched = [_candidate(claim, named, bonus, found.get(claim, []), bank) for claim, named, bonus in claims]
    if any(each.strength and _is_statement(each.claim) for each in matched):  # A list of skills is a last resort.
        matched = [each for each in matched if _is_statement(each.claim)]
    return sorted(matched, key=lambda candidate: -candidate.strength)


def best_hooks(found: Sequence[Candidate], bank: Catalogue) -> list[Hook]:
    """A hook for each claim that something fits, strongest first."""
    return [
        hook(each.claim, each.concepts[0], next(iter(each.problems), ""), bank)
        for each in found
        if each.strength and each.concepts
    ]


def hook(claim: str, concept_id: str, problem_id: str, bank: Catalogue) -> Hook:
    """A hook on ids of the bank, either of which may be empty."""
    topics = tuple(bank.topic_ids([concept_id, problem_id]).values())
    return Hook(claim=claim, concept_id=concept_id, problem_id=problem_id, topics=topics)


def distinct(hooks: Iterable[Hook], most: int = MOST_HOOKS) -> list[Hook]:
    """The first hooks that share no claim and no question, each problem being set once."""
    chosen: list[Hook] = []
    for new in hooks:
        if any(new.problem_id == old.problem_id for old in chosen):
            new = new.model_copy(update={"problem_id": ""})
        repeats = any(new.claim == old.claim or new.concept_id == old.concept_id for old in chosen)
        if not repeats and (new.concept_id or new.problem_id):
            chosen.append(new)
    return chosen[:most]


def _claims(resume: Sequence[str], job: Sequence[str]) -> list[tuple[str, list[Skill], float]]:
    """Each claim with its skills, and what it gains by being a deed, having figures and mattering to the job."""
    wanted = {skill for sentence in job for skill in named_in(sentence)}
    claims = []
    for claim in dict.fromkeys(claimable(resume)):
        if len(claim) > _CLAIM_LIMIT or addresses_grader(claim):
            continue
        named = named_in(claim)
        if _is_statement(claim):
            bonus = tells_of_work(claim) + 0.2 * any(map(str.isdigit, claim)) + 0.5 * (not wanted.isdisjoint(named))
            claims.append((claim, named, 1 + bonus))
        elif named:
            claims.append((claim, named, 0))
    return sorted(claims, key=lambda each: -_strength(_weight(each[1]), each[2]))[:_MOST_CLAIMS]


def _is_statement(claim: str) -> bool:
    return tells_of_work(claim) or is_prose(claim)


def _weight(named: Sequence[Skill]) -> float:
    return named[0].weight if named else 0


def _strength(weight: float, bonus: float) -> float:
    """A bare list of skills, which has no bonus, comes after any statement."""
    return weight + bonus if bonus else weight / 10


def _candidate(claim: str, named: list[Skill], bonus: float, matches: list[Match], bank: Catalogue) -> Candidate:
    near = [match.question_id for match in matches if match.question_id in bank.concepts]
    close = [match.question_id for match in matches if match.close]
    meant = [id_ for id_ in near if id_ in close]
    if named and named[0].weight == _BROAD:
        track = named[0].concept.partition("/")[0]
        meant = [id_ for id_ in meant if bank.concepts[id_].track == track]
    telling = [skill.concept for skill in named if skill.weight > _BROAD]
    concepts = [*telling[:_OFFERED], *meant[:_OFFERED], *(skill.concept for skill in named[:1]), *near[:_OFFERED]]
    # A problem is for the thing that was built, and not for a tool that is named in passing.
    problems = [skill.problem for skill in named if skill.weight == _weight(named)] + close
    weight = max(_weight(named), _BY_MEANING if meant else 0)
    return Candidate(
        claim,
        _strength(weight, bonus) if weight else 0,
        tuple(id_ for id_ in dict.fromkeys(concepts) if id_ in bank.concepts),
        tuple(id_ for id_ in dict.fromkeys(problems) if id_ in bank.problems),
    )
