"""A problem as people read it, in Markdown. Hidden cases and patterns are no part of that."""

import json
import re
from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from corpus.problems.model import AnyProblem, Call, DataSet, PythonProblem, Shape, SqlProblem
from corpus.problems.signature import camel
from corpus.questions import Question

_CONSTANTS = {"None": "null", "True": "true", "False": "false"}
_SHAPES = {
    Shape.LINKED_LIST: "A linked list is shown as its values; you get `ListNode`s, with `val` and `next`.",
    Shape.LINKED_LISTS: "A linked list is shown as its values; you get `ListNode`s, with `val` and `next`.",
    Shape.TREE: "A tree is shown level by level; you get `TreeNode`s, with `val`, `left` and `right`.",
    Shape.GRAPH: "A graph is shown as the neighbours of nodes 1, 2 and so on; you get node 1, a `GraphNode` with `val` "
    "and `neighbors`.",
}


def statement(problem: AnyProblem, tag: str = "python", starter: str = "") -> str:
    """The task, what to write, the samples and the constraints: in Python, or in another language with its starter."""
    task, constraints = problem.question, "\n".join(f"- {constraint}" for constraint in problem.constraints)
    if not isinstance(problem, PythonProblem):
        parts = _sql(problem)
    elif tag == problem.language or not starter:
        parts = [f"```python\n{problem.starter}\n```", *_examples(problem, in_python=True)]
    else:
        parts = [f"```{tag}\n{starter}\n```", *_examples(problem, in_python=False)]
        task, constraints = _respelt(task), _respelt(constraints)
    return "\n\n".join(
        filter(None, [problem.provenance, task, *parts, constraints and f"**Constraints**\n{constraints}"])
    )


def examples(problem: AnyProblem) -> str:
    """The samples alone, in no language's spelling."""
    return "\n\n".join(_examples(problem, in_python=False) if isinstance(problem, PythonProblem) else _sql(problem))


def solution(problem: AnyProblem, tag: str = "") -> str:
    """The approach, and the reference solution: in the language with that fence tag, if there is one in it."""
    codes = problem.solutions if isinstance(problem, PythonProblem) else {"sql": problem.reference}
    tag = tag if tag in codes else next(iter(codes))
    return f"{problem.answer}\n\n```{tag}\n{codes[tag]}\n```".lstrip()


def as_asked(question: Question) -> Question:
    """What the ledger and a study post keep of a question. For a problem, that is its statement and its solution."""
    if not isinstance(question, AnyProblem):
        return question.flattened()
    fields = {name: getattr(question, name) for name in Question.model_fields}
    texts = {"question": f"**{question.title}**\n\n{statement(question)}", "answer": solution(question)}
    return Question.model_validate(fields | texts)


def _respelt(markdown: str) -> str:
    """The text with the names, constants and powers in its code spans as the other languages' programmers read them."""

    def respell(span: re.Match[str]) -> str:
        code = re.sub(r'"[^"]*"|\w+', lambda word: _CONSTANTS.get(word[0], word[0]), span[0])
        return re.sub(r'"[^"]*"|(\w+)', lambda word: camel(word[1]) if word[1] else word[0], code).replace("**", "^")

    return re.sub(r"`[^`\n]+`", respell, markdown)


def _examples(problem: PythonProblem, *, in_python: bool) -> list[str]:
    shapes = (*problem.interface.takes, problem.interface.returns)
    notes = dict.fromkeys(_SHAPES[shape] for shape in shapes if shape in _SHAPES)
    samples = (
        f"**Example {number}**\n```\n{_call(problem, sample, in_python)}\n```\n"
        + (sample.explanation if in_python else _respelt(sample.explanation))
        for number, sample in enumerate(problem.samples, 1)
    )
    return [*notes, *map(str.rstrip, samples)]


def _call(problem: PythonProblem, sample: Call, in_python: bool) -> str:
    def values(items: JsonValue | tuple[JsonValue, ...]) -> str:
        return (_value(items) if in_python else json.dumps(items, ensure_ascii=False))[1:-1]

    interface, spell = problem.interface, str if in_python else camel
    if interface.design:
        names, arguments, results = (part if isinstance(part, list) else [] for part in (*sample.args, sample.expected))
        return "\n".join(
            f"{spell(str(name))}({values(args)})" + ("" if result is None else f" → {values([result])}")
            for name, args, result in zip(names, arguments, results, strict=True)
        )
    arrow = "→" if interface.in_place is None else "leaves"
    return f"{spell(interface.entry)}({values(sample.args)})\n{arrow} {values([sample.expected])}"


def _value(value: JsonValue | tuple[JsonValue, ...]) -> str:
    """As Python spells it, with double quotes."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | dict) else repr(value)


def _sql(problem: SqlProblem) -> list[str]:
    schema = "\n".join(
        f"{table}({', '.join(f'{column} {kind}' for column, kind in columns.items())})"
        for table, columns in problem.tables.items()
    )
    order = "Row order matters." if problem.ordered else "Rows may come in any order."
    returns = f"Return {', '.join(f'`{column}`' for column in problem.columns)}. {order}"
    if problem.changes:
        returns = f"Write one `UPDATE` or `DELETE`, not a `SELECT`. I check what `{problem.changes}` holds afterwards."
    return [f"```sql\n{schema}\n```", returns, *(_data_set(problem, sample) for sample in problem.samples)]


def _data_set(problem: SqlProblem, sample: DataSet) -> str:
    tables = [_grid(name, list(columns), sample.tables.get(name, ())) for name, columns in problem.tables.items()]
    result = f"{problem.changes} afterwards" if problem.changes else "result"
    shown = "\n\n".join([*tables, _grid(result, problem.columns, sample.expected)])
    return f"**Example**\n```\n{shown}\n```\n{sample.explanation}"


def _grid(name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [list(columns), *(["NULL" if cell is None else str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in cells)
    return "\n".join([f"-- {name}", *lines])
