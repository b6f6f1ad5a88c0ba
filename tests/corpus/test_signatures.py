import pytest
from pydantic import ValidationError

from corpus.problems.model import PythonProblem, Shape
from corpus.problems.signature import from_python, in_python, parse
from tests.harness import BANK

PROBLEMS = [problem for problem in BANK.problems.values() if isinstance(problem, PythonProblem)]
INVOICES = BANK.problems["code/matching-invoices"]


def test_a_signature_gives_the_starter_and_the_interface():
    fields = BANK.problems["code/the-way-back"].model_dump(exclude={"starter", "interface"})
    problem = PythonProblem.model_validate(fields)
    assert problem.starter == "def way_back(head: ListNode | None) -> ListNode | None:"
    assert (problem.interface.takes, problem.interface.returns) == ((Shape.LINKED_LIST,), Shape.LINKED_LIST)


def test_a_starter_gives_back_its_signature_but_for_the_types_that_python_lacks():
    for problem in PROBLEMS:
        plain = parse(
            problem.signature.replace(": long", ": int").replace("> long", "> int").replace(" char", " string")
        )
        assert from_python(in_python(plain), wide=False) == plain


def test_a_problem_with_only_a_starter_is_typed_by_it_if_it_can_be():
    fields = INVOICES.model_dump(exclude={"signature"})
    assert PythonProblem.model_validate(fields).typed.params == ("long[]", "long")
    assert PythonProblem.model_validate(fields | {"starter": "def matching_pair(a: dict, t):"}).typed is None


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        ("matching_pair(amounts, total)", "should read like"),
        ("matching_pair(amounts: list, total: int)", "'list' is no type"),
        ("matching_pair(amounts: int[], total: string) -> int[]", "10 is no string"),
    ],
)
def test_a_faulty_signature_is_named(signature, cause):
    with pytest.raises(ValidationError, match=cause):
        PythonProblem.model_validate(INVOICES.model_dump() | {"signature": signature})
