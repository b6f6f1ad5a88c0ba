"""A problem's cases: which are shown, and their values in the types that the signature gives."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from corpus.importing.problems.fields import UnusableError, case_fields
from corpus.importing.scalars import as_json, unquoted
from corpus.importing.text.markdown import from_markdown
from corpus.problems.model import Edge
from corpus.problems.signature import NODES, VOID, Signature, plain

Case = dict[str, Any]
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_SHOWN = 2
_NAMES = re.compile(r'("(?:\\.|[^"\\])*")|\b[A-Za-z_]\w* *=')


def read_cases(fields: Mapping[str, Any], signature: Signature | None) -> tuple[list[Case], list[Case]]:
    """The examples, and the hidden cases. If the file does not say which are which, the first one or two are shown."""
    written = [(name, _fields(case)) for name in ("samples", "cases", "hidden") for case in _listed(fields, name)]
    for number, (_, case) in enumerate(written, 1):
        if lacking := [name for name in ("args", "expected") if name not in case]:
            raise UnusableError(f"Case {number} has no `{lacking[0]}`.")
    marks = [_is_shown(name, case) for name, case in written]
    if True in marks or (None in marks and False in marks):
        marks = [True not in marks if mark is None else mark for mark in marks]
    elif None in marks:
        marks = [place < max(1, min(_SHOWN, len(marks) // 2)) for place in range(len(marks))]
    else:
        raise UnusableError("Every case is hidden. Give at least one as an example, under `samples`.")
    cases = [case for _, case in written]
    values = _typed(cases, signature) if signature else [as_json([case["args"], case["expected"]]) for case in cases]
    given = "tables" if "tables" in fields else "args"
    samples, hidden = list[Case](), list[Case]()
    for case, (args, expected), shown in zip(cases, values, marks, strict=True):
        edge = case["edge"] if case.get("edge") in list(Edge) else Edge.TYPICAL
        explanation = from_markdown(str(case.get("explanation", "")))
        (samples if shown else hidden).append(
            {given: args, "expected": expected, "explanation": explanation, "edge": edge}
        )
    return samples, hidden


def _listed(fields: Mapping[str, Any], name: str) -> list[Any]:
    cases = fields.get(name, [])
    return cases if isinstance(cases, list) else [cases]


def _fields(case: Any) -> Case:
    if isinstance(case, list) and len(case) == 2:
        return {"args": case[0], "expected": case[1]}
    return case_fields(case) if isinstance(case, dict) else {}


def _is_shown(listed_under: str, case: Case) -> bool | None:
    hidden, shown = (_TRUTHS.get(str(case.get(name)).lower()) for name in ("hidden", "shown"))
    return {"samples": True, "hidden": False}.get(listed_under, shown) if hidden is None else not hidden


def _typed(cases: list[Case], signature: Signature) -> list[list[Any]]:
    """Each one's arguments and result. A function's only argument may stand alone, if it does so throughout."""
    faults = []
    for alone in (False, True) if len(signature.params) == 1 and not signature.methods else (False,):
        values = [_values(case, signature, alone=alone) for case in cases]
        misfits = [(n, misfit) for n, value in enumerate(values, 1) if (misfit := signature.misfit(*value))]
        if not misfits:
            return values
        faults.append(misfits)
    number, misfit = min(faults, key=len)[0]
    raise UnusableError(f"Case {number} does not fit the signature: {misfit}.")


def _values(case: Case, signature: Signature, *, alone: bool) -> list[Any]:
    given = case["args"]
    args = [given] if alone and not isinstance(given, dict) else _arguments(given, signature)
    if signature.methods:
        return [as_json(args), as_json(case["expected"])]
    if len(args) == len(signature.params):
        args = list(map(_as_type, args, signature.params))
    returns = signature.params[0] if signature.returns == VOID and signature.params else signature.returns
    expected = _as_type(case["expected"], returns)
    return [args, [] if expected is None and returns in NODES else expected]


def _arguments(given: Any, signature: Signature) -> list[Any]:
    """From a list, from a mapping by name, or from text such as `amounts = [2, 7], total = 9`."""
    if isinstance(given, dict):
        by_name = {plain(name): value for name, value in given.items()}
        names = list(map(plain, signature.names))
        return [by_name[name] for name in names] if by_name.keys() == set(names) else list(given.values())
    if isinstance(given, str) and (len(signature.params) != 1 or "=" in given.partition('"')[0]):
        with suppress(ValueError):
            return list(json.loads(f"[{_NAMES.sub(lambda found: found[1] or '', given)}]", parse_constant=str))
    return given if isinstance(given, list) else [given]


def _as_type(value: Any, kind: str) -> Any:
    """So `007` and `no` are text where text is wanted, and `"[1, 2]"` is a list where a list is."""
    if isinstance(value, list) and kind.endswith("[]"):
        return [_as_type(item, kind[:-2]) for item in value]
    if not isinstance(value, str):
        return as_json(value)
    if kind in ("string", "char"):
        return as_json(value) if not value else str(value)
    if kind == "bool":
        return _TRUTHS.get(value.lower(), value)
    with suppress(ValueError):
        return json.loads(value, parse_constant=str)
    return as_json(unquoted(value))
