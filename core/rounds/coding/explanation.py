"""Gathers all that a learner has said about a problem, so that nothing has to be said twice. Pure."""

from core.domain.runs import Run
from core.grading.coding.complexity import contradiction
from core.grading.coding.notation import find_complexities
from core.grading.panel import ANSWER_LIMIT
from corpus.problems.model import AnyProblem


def joined(*parts: str) -> str:
    """The parts as one text, each once. Past the limit, the oldest words go."""
    return "\n\n".join(dict.fromkeys(filter(None, parts)))[-ANSWER_LIMIT:]


def contradicted_claim(statements: tuple[str, ...], run: Run, problem: AnyProblem) -> str:
    """What the measurement says against the latest statement that has a complexity in it, if anything."""
    latest = next((text for text in reversed(statements) if find_complexities(text)[1]), "")
    return contradiction(latest, run, problem)
