"""Gathers all that a learner has said about a problem, so that nothing has to be said twice. Pure."""

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String, is_token_subtype

from core.domain.runs import Run
from core.grading.coding.complexity import contradiction
from core.grading.coding.notation import find_complexities
from core.grading.panel import ANSWER_LIMIT
from corpus.problems.model import AnyProblem, PythonProblem

_LEXERS = {"sqlite": "sql"}
_PROSE = (Comment.Single, Comment.Multiline, String.Doc)


def joined(*parts: str) -> str:
    """The parts as one text, each once. Past the limit, the oldest words go."""
    return "\n\n".join(dict.fromkeys(filter(None, parts)))[-ANSWER_LIMIT:]


def comments(problem: AnyProblem, code: str, language: str) -> str:
    """The comments and docstrings of the code, apart from the starter's own."""
    starter = problem.starter if isinstance(problem, PythonProblem) else ""
    tokens = get_lexer_by_name(_LEXERS.get(language, language)).get_tokens(code)
    text = "".join(value if any(is_token_subtype(kind, prose) for prose in _PROSE) else "\n" for kind, value in tokens)
    lines = (line.strip("#/*-\"' \t") for line in text.splitlines())
    return "\n".join(line for line in lines if line and line not in starter)


def contradicted_claim(statements: tuple[str, ...], run: Run, problem: AnyProblem) -> str:
    """What the measurement says against the latest statement that has a complexity in it, if anything."""
    latest = next((text for text in reversed(statements) if find_complexities(text)[1]), "")
    return contradiction(latest, run, problem)
