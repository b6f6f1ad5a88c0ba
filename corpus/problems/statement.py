"""A problem as people read it, in Markdown. Hidden cases and patterns are no part of that."""

import json
from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from corpus.problems.model import AnyProblem, Call, DataSet, PythonProblem, Shape, SqlProblem
from corpus.questions import Question

_SHAPES = {
    Shape.LINKED_LIST: "A linked list is shown as its values; you get `ListNode`s, with `val` and `next`.",
    Shape.LINKED_LISTS: "A linked list is shown as its values; you get `ListNode`s, with `val` and `next`.",
    Shape.TREE: "A tree is shown level by level; you get `TreeNode`s, with `val`, `left` and `right`.",
}


def statement(problem: AnyProblem) -> str:
    """The task, what to write, the samples and the constraints."""
    parts = _python(problem) if isinstance(problem, PythonProblem) else _sql(problem)
    constraints = "\n".join(f"- {constraint}" for constraint in problem.constraints)
    return "\n\n".join(filter(None, [problem.provenance, problem.question, *parts, f"**Constraints**\n{constraints}"]))


def solution(problem: AnyProblem) -> str:
    """The approach, and the reference solution."""
    return f"{problem.answer}\n\n```{problem.language}\n{problem.reference}\n```"


def as_asked(question: Question) -> Question:
    """What the ledger and a study post keep of a question. For a problem, that is its statement and its solution."""
    if not isinstance(question, AnyProblem):
        return question.flattened()
    fields = {name: getattr(question, name) for name in Question.model_fields}
    texts = {"question": f"**{question.title}**\n\n{statement(question)}", "answer": solution(question)}
    return Question.model_validate(fields | texts)


def _python(problem: PythonProblem) -> list[str]:
    shapes = (*problem.interface.takes, problem.interface.returns)
    notes = dict.fromkeys(_SHAPES[shape] for shape in shapes if shape in _SHAPES)
    samples = (
        f"**Example {number}**\n```\n{_call(problem, sample)}\n```\n{sample.explanation}"
        for number, sample in enumerate(problem.samples, 1)
    )
    return [f"```python\n{problem.starter}\n```", *notes, *samples]


def _call(problem: PythonProblem, sample: Call) -> str:
    interface = problem.interface
    if interface.design:
        names, arguments, results = (part if isinstance(part, list) else [] for part in (*sample.args, sample.expected))
        return "\n".join(
            f"{name}({_values(args if isinstance(args, list) else [])})"
            + ("" if result is None else f" → {_values([result])}")
            for name, args, result in zip(names, arguments, results, strict=True)
        )
    arrow = "→" if interface.in_place is None else "leaves"
    return f"{interface.entry}({_values(sample.args)})\n{arrow} {_values([sample.expected])}"


def _values(values: Iterable[JsonValue]) -> str:
    return ", ".join(map(_value, values))


def _value(value: JsonValue) -> str:
    """As Python spells it, with double quotes."""
    if isinstance(value, list):
        return f"[{_values(value)}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _sql(problem: SqlProblem) -> list[str]:
    schema = "\n".join(
        f"{table}({', '.join(f'{column} {kind}' for column, kind in columns.items())})"
        for table, columns in problem.tables.items()
    )
    order = "Row order matters." if problem.ordered else "Rows may come in any order."
    returns = f"Return {', '.join(f'`{column}`' for column in problem.columns)}. {order}"
    return [f"```sql\n{schema}\n```", returns, *(_data_set(problem, sample) for sample in problem.samples)]


def _data_set(problem: SqlProblem, sample: DataSet) -> str:
    tables = [_grid(name, list(columns), sample.tables.get(name, ())) for name, columns in problem.tables.items()]
    shown = "\n\n".join([*tables, _grid("result", problem.columns, sample.expected)])
    return f"**Example**\n```\n{shown}\n```\n{sample.explanation}"


def _grid(name: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [list(columns), *(["NULL" if cell is None else str(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in cells)
    return "\n".join([f"-- {name}", *lines])
