"""Recovers Python from what chat programs, phones and web pages make of it. No repair moves a line."""

import ast
import re
import textwrap
import warnings
from collections.abc import Callable

from core.domain.runs import CODE_LIMIT
from core.languages.fences import split_blocks
from core.languages.pasting import SPACES, TYPOGRAPHY, unescaped

DEFINITION = re.compile(
    r"^[ \t]*(?:(?:async )?def \w+ ?\((?:.*\n\s*\S|.*\)[^:)\n]*: *\S)|class \w+ ?[(:].*\n\s*\S|\w+ *= *lambda\b)",
    re.MULTILINE,
)
"""A Python function or class with a body, whether or not it parses."""
IMPORT = re.compile(r"^\s*(?:import \w|from \S+ import )", re.MULTILINE)
_OPENS = re.compile(r"[ \t]*(?:(?:async )?def \w+ ?\(|class \w+ ?[(:]|@[\w.]+(?:\(|\s*$)|#)")
_STATEMENT = re.compile(r"(?!.*\bO\()(?:import |from \S+ import |[\w.]+\(|[\w., \[\]]+(?::[^=]+)?[-+*/|&]?=)")
_CONTINUES = re.compile(
    r"""[\s)\]}"']|$|(?:return|assert|pass|break|continue)\b|for .+ in .+:|(?:if|elif|while|with|except)\b.*:\s*$"""
    r"|(?:else|try|finally):"
)
_LEAD_IN = re.compile(r"^(\w[\w ,'’]*[:.!]) +(?=def \w+\(|class \w+[(:])", re.MULTILINE)
_LITERAL = re.compile(r"""(#.*|"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""")


def unfenced(text: str) -> tuple[str, str]:
    """Code runs from a line that opens it to the next one at the margin that is not Python."""
    code: list[str] = []
    words: list[str] = []
    in_code = in_string = False
    for line in _LEAD_IN.sub("\\1\n", text).split("\n"):
        continues = in_code and (in_string or _CONTINUES.match(line))
        is_statement = _STATEMENT.match(line) and (parse(line) or line.rstrip().endswith(tuple("([{,\\\"'")))
        in_code = bool(continues or is_statement or _OPENS.match(line))
        in_string ^= in_code and (line.count('"""') + line.count("'''")) % 2 == 1
        (code if in_code else words).append(line)
    return textwrap.dedent("\n".join(code)).strip("\n").rstrip(), "\n".join(words)


def parse(code: str) -> ast.Module | None:
    """The syntax tree, unless the code has none or is too long or too deep."""
    try:
        with warnings.catch_warnings(action="ignore"):  # A warning would put the learner's line in the log.
            return ast.parse(code) if len(code) <= CODE_LIMIT else None
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return None


def spellings(text: str) -> list[str]:
    """Readings of pasted Python, from the least changed to the most. The first that parses is the one to run."""
    code = text if "```" in text and parse(text) else split_blocks(text, _is_code)[0]
    code = unescaped(code, _LITERAL.sub("", code))  # `a &lt; b` parses, so this cannot wait for a syntax error.
    if (bare := _LITERAL.sub("", code)) != bare.translate(SPACES):
        code = code.translate(SPACES)
    readings = [code, _outside_literals(code, lambda part: part.translate(TYPOGRAPHY)), code.translate(TYPOGRAPHY)]
    layouts = (textwrap.dedent, lambda code: textwrap.dedent(code.expandtabs(4)), _restore_first_indent)
    return list(dict.fromkeys(layout(reading) for layout in layouts for reading in readings))


def _is_code(block: str) -> bool:
    return bool(DEFINITION.search(block) or IMPORT.search(block))


def _outside_literals(code: str, change: Callable[[str], str]) -> str:
    return "".join(part if place % 2 else change(part) for place, part in enumerate(_LITERAL.split(code)))


def _restore_first_indent(code: str) -> str:
    """A trimmed message loses the indentation of its first line alone."""
    first, _, rest = code.partition("\n")
    sibling = re.search(r"^([ \t]+)(?:def|class) ", rest, re.MULTILINE)
    return textwrap.dedent(f"{sibling[1]}{first}\n{rest}" if sibling and not first.startswith("class") else code)
