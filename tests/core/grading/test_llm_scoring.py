from itertools import product

import pytest

from core.domain.grades import GraderUnavailableError, Mark, Verdict
from core.grading.llm.assessment import Assessment
from core.grading.llm.quotations import is_evidence
from core.grading.llm.scoring import MAX_EXPLANATION_LENGTH, score_of, to_grade, verdict_of
from corpus.questions import KeyPoint, Misconception, Rubric
from tests.servers.llm import assessment

RUBRIC = Rubric(
    question="How do a stack and a queue differ?",
    answer="A stack returns the newest item, and a queue the oldest.",
    key_points=(KeyPoint(text="A stack returns the newest item.", also=("LIFO",)), KeyPoint(text="A queue is FIFO.")),
    misconceptions=(
        Misconception(claim="A queue sorts its items.", correction="It keeps their order of arrival."),
        Misconception(claim="Popping takes linear time.", correction="It takes constant time."),
    ),
)
ANSWER = "Stacks are LIFO. Queues are first in, first out. A pop is O(n)."
STACK, QUEUE = ("met", "Stacks are LIFO"), ("met", "first in, first out")


def graded(reply, rubric=RUBRIC):
    return to_grade(Assessment.model_validate(reply), rubric, ANSWER, "openai:m")


@pytest.mark.parametrize(
    ("quotation", "answer"),
    [
        ("STACKS  are\nlifo", "Stacks are LIFO."),
        ("“it can't change”", "So it can’t change."),
        ('prints "done"', "It prints “done” once"),
        ("...uses equals and hashCode...", "It uses **equals** and `hashCode`, in turn"),
        ("O(1)", "Lookup is O(1) on average"),
        ("O(n2)", "It is O(n²)"),
        ("LIFO", "It is LIFO, of course"),
        ("Immutable", "immutable."),
        ("[]", "[]"),
        ("后进先出", "栈是后进先出的结构"),
    ],
)
def test_a_real_quotation_is_evidence(quotation, answer):
    assert is_evidence(quotation, answer, ["A stack is LIFO."])


@pytest.mark.parametrize(
    ("quotation", "answer"),
    [
        ("", ""),
        (" ... ", "Well ... yes"),
        ("is a", "It is a stack"),
        ("the", "the"),
        ("banana", "I would like a banana"),
        ("A stack is LIFO", "No idea"),
        ("is thread safe", "It is not thread safe"),
        ("is ... thread safe", "It is not thread safe"),
        ("mutable objects", "Immutable objects"),
        ("strings can", "Strings can't change"),
        ("a == b", "a != b"),
        ("returns 1", "returns -1"),
        ("grows by 1", "grows by 1.5"),
    ],
)
def test_a_trivial_or_altered_quotation_is_not(quotation, answer):
    assert not is_evidence(quotation, answer, ["A stack is LIFO."])


def test_a_small_word_counts_where_it_is_the_point():
    assert is_evidence("is", "Use `is`", ["Use the identity operator.", "is"])


@pytest.mark.parametrize(
    ("marks", "score", "verdict"),
    [
        ("met met", 1, Verdict.CORRECT),
        ("met partial", 0.75, Verdict.CORRECT),
        ("met met missing", 2 / 3, Verdict.PARTIAL),
        ("met met met incorrect", 0.525, Verdict.PARTIAL),
        ("partial missing", 0.25, Verdict.PARTIAL),
        ("partial missing missing", 1 / 6, Verdict.INCORRECT),
        ("incorrect missing", 0, Verdict.INCORRECT),
    ],
)
def test_the_arithmetic(marks, score, verdict):
    found = score_of([Mark(mark) for mark in marks.split()], has_misconception=False)
    assert (found, verdict_of(found)) == (pytest.approx(score), verdict)


def test_an_answer_that_says_something_false_is_never_correct():
    for marks in (marks for count in range(1, 6) for marks in product(Mark, repeat=count)):
        assert verdict_of(score_of(marks, has_misconception=True)) != Verdict.CORRECT
        assert verdict_of(score_of([*marks, Mark.INCORRECT], has_misconception=False)) != Verdict.CORRECT


def test_marks_follow_the_rubric_whatever_the_order_and_case_of_the_ids():
    reply = assessment(STACK, ("missing", ""))
    reply["points"].reverse()
    reply["points"][0]["id"] = " p2"
    grade = graded(reply)
    assert (grade.marks, grade.score, grade.verdict) == ((Mark.MET, Mark.MISSING), 0.5, Verdict.PARTIAL)
    assert grade.explanation == reply["explanation"]


@pytest.mark.parametrize("status", ["met", "partial", "incorrect"])
def test_an_invented_quotation_loses_its_status_and_the_explanation(status):
    grade = graded(assessment(STACK, (status, "A queue is FIFO.")))
    assert (grade.marks, grade.score, grade.explanation) == ((Mark.MET, Mark.MISSING), 0.5, "")


def test_a_misconception_needs_a_real_quotation():
    real = graded(assessment(STACK, QUEUE, misconceptions=[("M2", "pop is O(n)")]))
    assert (real.misconceptions, real.score, real.verdict) == ((1,), 0.7, Verdict.PARTIAL)
    invented = graded(assessment(STACK, QUEUE, misconceptions=[("M1", "queues are sorted")]))
    assert (invented.misconceptions, invented.score, invented.explanation) == ((), 1, "")


@pytest.mark.parametrize(
    ("points", "misconceptions"),
    [("", ""), ("P1", ""), ("P1 P1", ""), ("P1 P2 p2", ""), ("P1 P2 P3", ""), ("P1 P2", "M3"), ("P1 P2", "M1 M1")],
)
def test_missing_repeated_or_unknown_ids_are_malformed(points, misconceptions):
    reply = assessment(misconceptions=[(name, "A pop is O(n)") for name in misconceptions.split()])
    reply["points"] = [{"id": name, "status": "missing", "quotation": ""} for name in points.split()]
    with pytest.raises(GraderUnavailableError, match="malformed"):
        graded(reply)


@pytest.mark.parametrize(("status", "score"), [("met", 1), ("partial", 0.5), ("incorrect", 0)])
def test_with_no_key_points_the_model_answer_is_the_one_point(status, score):
    grade = graded(assessment((status, "Stacks are LIFO")), Rubric(question=RUBRIC.question, answer=RUBRIC.answer))
    assert (grade.score, grade.marks) == (score, ())


@pytest.mark.parametrize("text", ["Well\n\ndone.\x1b\x00 " * 200, "x" * 5000], ids=["words", "one word"])
def test_the_explanation_is_one_short_printable_line(text):
    explanation = graded(assessment(STACK, QUEUE, explanation=text)).explanation
    assert MAX_EXPLANATION_LENGTH - 10 < len(explanation) <= MAX_EXPLANATION_LENGTH
    assert explanation.isprintable()
    assert explanation.endswith("…")


def test_only_verified_quotations_are_kept():
    assert graded(assessment(STACK, ("incorrect", "first in,\nfirst out"))).quotes == (STACK[1], QUEUE[1])
    assert graded(assessment(("missing", STACK[1]), ("met", "A queue is FIFO"))).quotes == ("", "")


def test_a_wrong_figure_is_incorrect_whatever_the_model_says():
    point = "A pop takes constant time."
    for key_points in ((KeyPoint(text=point),), ()):
        rubric = Rubric(question="What does a pop cost?", answer=point, key_points=key_points)
        assert graded(assessment(("met", "A pop is O(n)")), rubric).verdict is Verdict.INCORRECT
