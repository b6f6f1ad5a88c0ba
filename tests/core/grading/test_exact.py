import pytest

from core.domain.grades import Mark
from core.grading import exact
from corpus.questions import KeyPoint, Rubric
from tests.harness import BANK

MET, _, MISSING, INCORRECT = Mark


def mark(point, answer):
    return exact.marks(Rubric(question="Well?", answer=point, key_points=(KeyPoint(text=point),)), answer).get(0)


@pytest.mark.parametrize(
    ("output", "answer", "expected"),
    [
        ("3 2", "3, then 2", MET),
        ("3 2", "It prints 2 3.", INCORRECT),
        ("the value -126", "prints minus 126", MET),
        ("the value -126", "prints 126", INCORRECT),
        ("the number 20", "it prints twenty", MET),
        ("the number 2", "prints 3, since 2 is skipped", INCORRECT),
        ("the letters BACF", "B, A, C, F", MET),
        ("the path `/tmp/secret`", "just /tmp/secret", MET),
        ("the path `/tmp/secret`", "It prints /srv/files/tmp/secret", INCORRECT),
        ("`[2, 2, 2]`", "closures bind late", MISSING),
    ],
)
def test_an_output_is_compared_symbol_by_symbol(output, answer, expected):
    assert mark(f"The code prints {output}.", answer) is expected


@pytest.mark.parametrize("rate", ["O(n^2)", "O(n²)", "n*n", "quadratic", "n squared", "O(1)", "linear"])
def test_another_growth_rate_is_incorrect(rate):
    assert mark("The total time is O(n log n).", f"sort and sweep, so {rate}") is INCORRECT


@pytest.mark.parametrize("rate", ["nlogn", "O(N lg N)", "n * log(n)", "linearithmic", "O(n log n), not O(n^2)"])
def test_the_right_growth_rate_passes_in_any_spelling(rate):
    assert mark("The total time is O(n log n).", f"sort and sweep, so {rate}") is None


@pytest.mark.parametrize(
    ("point", "answer", "expected"),
    [
        ("The availability is about 99.7%.", "About 97%", INCORRECT),
        ("The availability is about 99.7%.", "0.997", None),
        ("The window is about 12.5 MB.", "12 MB or so", None),
        ("It is roughly 2,000 to 2,500 a second.", "2.3k", None),
        ("It is roughly 2,000 to 2,500 a second.", "23k", INCORRECT),
        ("The server answers 304.", "it sends a 302", INCORRECT),
        ("The query returns a count of 6.", "six, over 40 rows", None),
    ],
)
def test_another_number_is_incorrect(point, answer, expected):
    assert mark(point, answer) is expected


def test_no_model_answer_fails_its_own_exact_checks():
    assert {mark for q in BANK.concepts.values() for mark in exact.marks(q, q.answer).values()} == {MET}
