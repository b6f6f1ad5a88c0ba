"""Reads the input that a learner types to try their code on, as any of the languages would spell it. Pure."""

import ast
import re
from typing import Any

from core.domain.errors import RefusalError
from core.languages.pasting import SPACES, TYPOGRAPHY
from core.languages.python.pasted import parse
from core.languages.python.values import show_call
from corpus.problems.model import PythonProblem
from corpus.problems.signature import Signature, plain

INPUT_LIMIT = 2_000
_STRING_OR_WORD = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+ *=|\w+|[;\n]+""")
_WORDS = {"true": "True", "false": "False", "null": "None", "nullptr": "None"}


def read_input(problem: PythonProblem, text: str) -> list[Any]:
    """A case's arguments, from values, a call, or for a class its calls. Raises `RefusalError` with the cause."""
    signature, example = problem.typed, show_call(problem.interface, problem.samples[0].args)
    try:
        if len(text) > INPUT_LIMIT:
            raise ValueError(f"it is longer than {INPUT_LIMIT:,} characters")
        args = _arguments(text, signature, design=problem.interface.design)
        if not signature:
            raise ValueError("this problem's types are not known")
        if misfit := signature.misfit(args):
            raise ValueError(misfit)
    except ValueError as error:
        cause = str(error).replace("`", "'")
        raise RefusalError(f"I can't run that input: `{cause}`. Write it like `run {example}`.") from error
    return args


def _arguments(text: str, signature: Signature | None, *, design: bool) -> list[Any]:
    spelt = _STRING_OR_WORD.sub(_in_python, text.translate(SPACES | TYPOGRAPHY).strip("` \n"))
    match parse(f"[{spelt}]"):
        case ast.Module([ast.Expr(ast.List(items))]):
            calls = [item for item in items if isinstance(item, ast.Call)]
        case _:
            raise ValueError("a bracket, a quote or a comma is out of place")
    if design and signature and calls == items:
        known = {plain(method.name): method.name for method in signature.methods}
        names = [ast.unparse(call.func).rpartition(".")[2] for call in calls]
        methods = [known.get(plain(name), name) for name in names[1:]]
        return [[signature.name, *methods], [list(map(_value, call.args)) for call in calls]]
    return list(map(_value, calls[0].args if len(items) == 1 and calls else items))


def _in_python(token: re.Match[str]) -> str:
    """Parameters' names and `new` are dropped, and a new line is a comma."""
    word = token[0]
    if word == "new" or (word.endswith("=") and word[0] not in "\"'"):
        return ""
    before = token.string[: token.start()].rstrip()
    if word[0] in ";\n":
        return " " if before.endswith((",", "[", "(", "=")) or token.string[token.end() :].lstrip()[:1] in "])" else ","
    return _WORDS.get(word, word)


def _value(node: ast.expr) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError) as error:
        raise ValueError(f"{ast.unparse(node)[:60]} is no plain value; text needs quotes") from error
