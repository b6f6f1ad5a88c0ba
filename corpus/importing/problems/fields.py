"""The usual names for a problem's fields, and whether an entry is meant as a problem at all."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_PROBLEM = {
    "question": "statement problem_statement question description prompt problem task body text content",
    "title": "title name",
    "id": "id slug problem_id",
    "topic": "topic category patterns pattern topics tags",
    "difficulty": "difficulty level",
    "signature": "signature function_signature method_signature",
    "entry": "entry entry_point entrypoint function function_name method method_name",
    "params": "params parameters",
    "returns": "returns return return_type",
    "starter": "starter starter_code",
    "cases": "cases tests test_cases testcases",
    "samples": "samples examples sample_cases sample_tests public_tests visible_tests",
    "hidden": "hidden hidden_cases hidden_tests hidden_test_cases private_tests",
    "language": "language lang reference_language solution_language",
    "reference": "reference reference_solution reference_code model_solution canonical_solution solution code",
    "references": "references solutions reference_solutions",
    "answer": "answer approach editorial explanation",
    "hints": "hints hint",
    "follow_ups": "follow_ups followups follow_up",
    "target": "target complexity",
}
_CASE = {
    "args": "args arguments input inputs in params given tables",
    "expected": "expected expected_output expected_result output out result returns expect want answer",
    "explanation": "explanation note why description",
    "shown": "sample example public visible",
}
_CODE = re.compile(r"^\s*(?:def|class|function) +\w+.*[:{]|\) *(?:\{|=>)", re.MULTILINE)
_CASE_LISTS = ("cases", "samples", "hidden")


class UnusableError(Exception):
    """A problem cannot be imported. The message is plain sentences that name the cause."""


@lru_cache(maxsize=256)
def field_name(key: str) -> str:
    """The key in snake case."""
    return re.sub(r"[ -]|(?<=[a-z])(?=[A-Z])", "_", key.strip()).lower()


def problem_fields(written: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that are not empty, under our own names. One that we have no name for keeps its own."""
    return {name: value for name, value in _renamed(written, _PROBLEM).items() if value}


def case_fields(written: Mapping[str, Any]) -> dict[str, Any]:
    """A case's fields, under our own names."""
    return _renamed(written, _CASE)


def is_code(value: Any) -> bool:
    """Whether it is text that defines a function or a class."""
    return isinstance(value, str) and bool(_CODE.search(value[:5_000]))


def is_problem(value: Any) -> bool:
    """Whether it has something that only a coding problem has, however much else it lacks."""
    if not isinstance(value, dict) or not _has_telling_key(tuple(value)):
        return False
    fields = problem_fields(value)
    signature, lists = fields.get("signature", ""), [fields[name] for name in _CASE_LISTS if name in fields]
    if any(_is_case(each[0] if isinstance(each, list) else each) for each in lists):
        return True
    if not isinstance(signature, str) or is_code(fields.get("starter")):
        return True
    names = set(map(field_name, value))
    has_code = "references" in fields or is_code(fields.get("reference"))
    if names & {"answer", "back", "definition"}:
        return bool(signature and (has_code or lists or is_code(fields.get("answer"))))
    is_solved = has_code and bool(names & {"statement", "reference", "reference_solution", "entry"})
    return bool(signature) or is_solved or ("question" in fields and "cases" in fields and has_code)


def holds_problems(value: Any) -> bool:
    """Whether it is a problem, or a list with one in it."""
    return any(map(is_problem, value)) if isinstance(value, list) else is_problem(value)


def _is_case(value: Any) -> bool:
    fields = case_fields(value) if isinstance(value, dict) else {}
    return ("args" in fields or "expected" in fields) and not fields.keys() & {"question", "q", "front"}


@lru_cache(maxsize=256)
def _has_telling_key(keys: tuple[str, ...]) -> bool:
    telling = {*_CASE_LISTS, "signature", "starter", "reference", "references"}
    return bool(telling & _renamed(dict.fromkeys(keys), _PROBLEM).keys())


def _renamed(written: Mapping[str, Any], spellings: Mapping[str, str]) -> dict[str, Any]:
    fields = {field_name(key): value for key, value in written.items()}
    for ours, names in spellings.items():
        if name := next((name for name in names.split() if name in fields), None):
            fields[ours] = fields.pop(name)
    return fields
