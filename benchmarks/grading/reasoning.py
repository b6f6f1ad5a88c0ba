"""Smoke cases for the reasoning round: each is run, judged and scored, and held against what it should earn."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from benchmarks.grading.datasets import DATA
from core.domain.runs import Status
from core.grading.coding import Consistency
from core.grading.coding.scoring import Cap, Scorecard, Tag, reasoning_score
from core.languages.registry import native
from core.turn import Services
from corpus.questions import Record
from corpus.reading import read_yaml


class Expected(Record):
    """What a fair judge would find."""

    tests: Status
    score: tuple[float, float]
    consistency: tuple[Consistency | None, ...]
    """Any of these, where None is no judgement."""
    measured: bool = False
    """Whether the measured growth shows the consistency, so that it needs no LLM."""
    caps: frozenset[Cap] = frozenset()
    """Exactly the caps whose fault is present, even if the score is under them anyway."""
    tags: frozenset[Tag] = frozenset()
    """At least these."""


class Case(Record):
    """One whole round."""

    name: str
    problem: str
    approach: str
    code: str
    follow_ups: tuple[str, str]
    expected: Expected


@dataclass(frozen=True)
class Played:
    """A case's result."""

    case: Case
    faults: list[str]
    fallback: str
    """Why the configured grader did not judge some part, or empty if it judged them all."""


def load_cases() -> list[Case]:
    """The model-written cases."""
    return read_yaml(DATA / "reasoning_smoke.yaml", TypeAdapter(list[Case]).validate_python)


async def play(case: Case, services: Services) -> Played:
    """Make the calls that a round in chat makes for its score."""
    problem, evaluator = services.catalogue.problems[case.problem], services.evaluator
    approach = await evaluator.approach(problem, case.approach)
    run = await native(problem).judge(services.runner, problem, case.code)
    defence = await evaluator.defence(problem, case.approach, case.code, run, case.follow_ups)
    card = reasoning_score(problem, approach, run, defence)
    found = faults(case.expected, run.status, card, defence.consistency, has_llm=evaluator.has_llm)
    causes = (part.fallback for part in (approach, defence, *defence.follow_ups))
    return Played(case, found, next(filter(None, causes), ""))


def faults(
    expected: Expected, tests: Status, card: Scorecard, consistency: Consistency | None, *, has_llm: bool
) -> list[str]:
    """Each way in which the result is not as expected."""
    found = []
    if tests is not expected.tests:
        found.append(f"tests {tests}, not {expected.tests}")
    low, high = expected.score
    if card.score is None or not low <= card.score <= high:
        found.append(f"score {card.score}, not {low:g} to {high:g}")
    if (consistency or has_llm or expected.measured) and consistency not in expected.consistency:
        given, *wanted = (status or "unjudged" for status in (consistency, *expected.consistency))
        found.append(f"consistency {given}, not {' or '.join(wanted)}")
    for cap in Cap:
        if (Tag(cap) in card.tags) != (cap in expected.caps):
            found.append(f"{'no' if cap in expected.caps else 'an undeserved'} cap for {cap}")
    return found + [f"no tag for {tag}" for tag in sorted(expected.tags - set(card.tags))]
