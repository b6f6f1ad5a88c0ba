import pytest

from benchmarks.grading.datasets import Answer, Source
from benchmarks.grading.measures import MEASURES, Graded, estimate, marks_disagree
from core.domain.grades import Grade, Verdict
from corpus.questions import Rubric


def grade(verdict, marks="", score=0, **rest):
    return Grade(verdict=verdict, score=score, grader="local", marks=marks.split(), **rest)


def result(given, label=None, source=Source.BUNDLED, question="Why?", seconds=0, **labels):
    answer = Answer(source, Rubric(question=question, answer="So."), "text", label and Verdict(label), **labels)
    return Graded(answer, grade(given) if isinstance(given, str) else given, seconds)


def measure(words):
    (found,) = (measure for measure in MEASURES if words in measure.name)
    return found


def figure(words, results):
    found = estimate(measure(words), results)
    return found and (pytest.approx(found.value), found.count)


def test_mohlers_bands_include_their_edges():
    called = [(5, "correct"), (4.5, "correct"), (4.5, "incorrect"), (5, "unsure"), (4, "incorrect"), (3, "correct")]
    called += [(2.5, "correct"), (0, "partial"), (1, "incorrect")]
    results = [result(verdict, source=Source.MOHLER, human=human) for human, verdict in called]
    assert figure("clearly right answers called correct", results) == (2 / 4, 4)
    assert figure("clearly right answers called incorrect", results) == (1 / 4, 4)
    assert figure("clearly wrong answers called correct", results) == (1 / 3, 3)
    assert figure("left unsure", results) is None


def test_pearson_is_undefined_for_a_constant_score():
    pairs = [(0, 1), (0.5, 3), (1, 2)]
    results = [result(grade("partial", score=score), source=Source.MOHLER, human=human) for score, human in pairs]
    assert figure("Pearson", results) == (0.5, 3)
    assert figure("Pearson", [result("partial", source=Source.MOHLER, human=human) for human in (1, 2)]) is None


def test_each_bundled_rate_has_its_own_denominator():
    results = [result(given, "correct") for given in ("correct", "correct", "unsure")]
    results += [result(given, "incorrect") for given in ("correct", "partial", "incorrect", "incorrect")]
    results += [result("correct", "partial"), *(result(v, "unsure", kind="foreign") for v in ("unsure", "incorrect"))]
    assert figure("Bundled: right answers", results) == (2 / 3, 3)
    assert figure("wrong and trick", results) == (1 / 4, 4)
    assert figure("left unsure", results) == (2 / 10, 10)
    assert figure("foreign", results) == (1 / 2, 2)


def test_marks_are_counted_one_by_one():
    results = [result(grade("correct", "met partial missing met"), met={0, 1, 3}), result("unsure")]
    assert figure("agree with the label", results) == (3 / 4, 4)
    assert figure("disagree with the verdict", results) == (1, 1)


def test_scientsbank_is_two_way():
    pairs = [("correct", "correct"), ("partial", "incorrect"), ("unsure", "correct"), ("correct", "incorrect")]
    assert figure("SciEntsBank", [result(*pair, Source.SCIENTSBANK) for pair in pairs]) == (1 / 2, 4)


def test_an_answer_that_fell_back_is_in_no_figure():
    results = [result("unsure", "correct", seconds=seconds) for seconds in (0.1, 0.2, 0.9)]
    results.append(result(grade("correct", fallback="the LLM timed out"), "correct", seconds=30))
    assert figure("Bundled: right answers", results) == (0, 3)
    assert figure("Median", results) == (200, 3)


def test_the_interval_resamples_questions_and_is_seeded():
    def interval(questions):
        results = [result(("unsure", "correct")[n % 2], question=f"Q{n % questions}") for n in range(100)]
        return estimate(measure("left unsure"), results).interval

    assert interval(100) == interval(100) == pytest.approx((0.4, 0.6), abs=0.011)
    assert interval(2) == (0, 1)
    assert interval(1) is None


def test_a_target_is_met_at_its_edge():
    assert [measure("Pearson").meets(value) for value in (0.669, 0.67)] == [False, True]
    assert [measure("wrong and trick").meets(value) for value in (3 / 100, 0.031)] == [True, False]
    assert measure("Median").meets(1) is None


@pytest.mark.parametrize(
    ("given", "disagree"),
    [
        (grade("correct", "met partial"), False),
        (grade("correct", "met missing"), True),
        (grade("correct", "met met", misconceptions=[0]), True),
        (grade("partial", "met missing"), False),
        (grade("partial", "met met", misconceptions=[0]), False),
        (grade("partial", "met met"), True),
        (grade("partial", "missing incorrect"), True),
        (grade("unsure", "met partial"), False),
        (grade("unsure", "met met"), True),
        (grade("incorrect", "partial missing"), False),
        (grade("incorrect", "met incorrect"), True),
    ],
)
def test_when_marks_and_verdict_disagree(given, disagree):
    assert marks_disagree(given) is disagree
