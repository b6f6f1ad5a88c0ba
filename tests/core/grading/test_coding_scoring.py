"""The arithmetic of coding rounds, and the debrief."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.chat.markup import parse, plain
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.domain.runs import CaseResult, Run, Status
from core.grading.coding import Consistency, Defence
from core.grading.coding.scoring import Cap, Part, Scorecard, Tag, debrief, reasoning_score, whiteboard_score
from corpus.problems.model import Edge, Growth
from tests.harness import BANK

PROBLEM = BANK.questions["code/matching-invoices"]
RISING = [Mark.INCORRECT, Mark.MISSING, Mark.PARTIAL, Mark.MET]
UNTRUSTED = st.sampled_from(["", "[x](http://a.example) **b**", "# c\n```\n| d |", "![e](f) <g>"])


def grade(verdict, *marks, **rest):
    return Grade(verdict=verdict, score=0.5, grader=Judge.LOCAL, marks=marks, **rest)


def ran(passed, total=10, **rest):
    return Run(status=Status.PASSED if passed == total else Status.FAILED, passed=passed, total=total, **rest)


FULL = grade(Verdict.CORRECT, Mark.MET, Mark.MET)
HALF = grade(Verdict.PARTIAL, Mark.MET, Mark.MISSING)
NOTHING = grade(Verdict.INCORRECT, Mark.MISSING, Mark.MISSING)
UNSURE = grade(Verdict.UNSURE, Mark.PARTIAL, Mark.MET)
DOUBTFUL = grade(Verdict.UNSURE, Mark.PARTIAL, Mark.MISSING)
UNGRADED = Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="the models are missing")


def defended(consistency=Consistency.MATCHED, first=FULL, second=FULL, **rest):
    return Defence(consistency=consistency, follow_ups=(first, second), **rest)


grades = st.just(UNGRADED) | st.builds(
    Grade,
    verdict=st.sampled_from([verdict for verdict in Verdict if verdict is not Verdict.UNGRADED]),
    score=st.floats(0, 1),
    grader=st.sampled_from([Judge.LLM, Judge.LOCAL]),
    marks=st.tuples(st.sampled_from(Mark), st.sampled_from(Mark)),
    misconceptions=st.sampled_from([(), (0,)]),
    explanation=UNTRUSTED,
    model=UNTRUSTED,
)
stopped = st.sampled_from([Status.ERROR, Status.TIMEOUT, Status.UNSUPPORTED])
runs = (
    st.none()
    | st.builds(ran, st.integers(0, 10))
    | st.builds(Run, status=stopped, passed=st.integers(0, 9), total=st.just(10), message=UNTRUSTED)
)
defences = st.builds(defended, st.none() | st.sampled_from(Consistency), grades, grades, reason=UNTRUSTED)


def test_the_whiteboard_scale():
    assert [whiteboard_score(True, hints) for hints in range(5)] == [
        (10, "Elite"),
        (8.5, "Strong"),
        (7, "Competent"),
        (5.5, "Developing"),
        (4, "Needs work"),
    ]


@given(st.integers(0, 20))
def test_a_hint_never_helps_the_score_and_solving_always_does(hints):
    assert whiteboard_score(True, hints)[0] >= whiteboard_score(True, hints + 1)[0] > whiteboard_score(False, hints)[0]
    assert whiteboard_score(False, hints)[0] == 0


@pytest.mark.parametrize(
    ("approach", "run", "defence", "score", "caps"),
    [
        (FULL, ran(10), defended(), 10, ()),
        (HALF, ran(10), defended(), 8.3, ()),
        (grade(Verdict.PARTIAL, Mark.MET, Mark.INCORRECT), ran(10), defended(), 7.8, ()),
        (grade(Verdict.CORRECT, Mark.MET, Mark.PARTIAL), ran(10), defended(), 9.1, ()),
        (FULL, ran(10), defended(Consistency.PARTLY_MATCHED), 9.3, ()),
        (FULL, ran(10), defended(Consistency.CONTRADICTED), 8.5, ()),
        (FULL, ran(10), defended(first=NOTHING), 9, ()),
        (FULL, ran(10), defended(second=grade(Verdict.INCORRECT)), 9, ()),
        (FULL, ran(9), defended(), 5, (Cap.FAILING_CODE,)),
        (HALF, ran(5), defended(Consistency.CONTRADICTED, NOTHING, NOTHING), 3.3, ()),
        (NOTHING, ran(10), defended(), 4, (Cap.INCORRECT_APPROACH,)),
        (NOTHING, ran(9), defended(), 4, (Cap.INCORRECT_APPROACH, Cap.FAILING_CODE)),
        (HALF, ran(10), defended(None), 7.9, ()),
        (HALF, Run(status=Status.UNSUPPORTED, passed=0, total=10), defended(), None, ()),
        (UNSURE, ran(10), defended(None, NOTHING, UNGRADED), 7.5, ()),
        (UNGRADED, None, defended(None, UNSURE, UNGRADED), None, ()),
        (DOUBTFUL, ran(10), defended(None), None, ()),
        (DOUBTFUL, ran(9), defended(None), 5, (Cap.FAILING_CODE,)),
        (DOUBTFUL, None, defended(None, NOTHING, NOTHING), None, ()),
    ],
)
def test_worked_scores(approach, run, defence, score, caps):
    scorecard = reasoning_score(PROBLEM, approach, run, defence)
    assert (scorecard.score, scorecard.caps) == (score, caps)


@given(grades, runs, defences)
def test_the_score_is_in_range_under_its_caps_and_rests_only_on_what_was_judged(approach, run, defence):
    scorecard = reasoning_score(PROBLEM, approach, run, defence)
    judged = [
        approach.verdict.credit is not None,
        run is not None and run.status is not Status.UNSUPPORTED,
        defence.consistency is not None,
        *(follow_up.verdict.credit is not None for follow_up in defence.follow_ups),
    ]
    assert [part in scorecard.rests_on for part in Part] == judged
    failing = judged[1] and run.status is not Status.PASSED
    earned = sum(part.weight * scorecard.parts[part] for part in scorecard.rests_on)
    above_cap = any(judged) and round(10 * earned / sum(part.weight for part in scorecard.rests_on), 6) >= 4.05
    withheld = approach.verdict is Verdict.UNSURE and Mark.MET not in approach.marks and above_cap and not failing
    assert (scorecard.score is not None) == (judged[1] and not withheld)
    assert Scorecard.model_validate_json(scorecard.model_dump_json()) == scorecard
    if scorecard.score is not None:
        limit = 4 if approach.verdict is Verdict.INCORRECT else 5 if failing else 10
        values = [10 * scorecard.parts[part] for part in scorecard.rests_on]
        assert 0 <= scorecard.score == min(scorecard.uncapped, limit)
        assert min(values) - 0.051 <= scorecard.uncapped <= max(values) + 0.051


@given(grades, runs, defences, st.sampled_from(Mark))
def test_doing_better_in_any_part_never_lowers_the_score(approach, run, defence, other):
    by_mark = [grade(Verdict.PARTIAL, mark, other) for mark in RISING]
    for rounds in (
        [(better, run, defence) for better in by_mark],
        [(approach, ran(passed), defence) for passed in range(11)],
        [(approach, run, defended(consistency, *defence.follow_ups)) for consistency in reversed(Consistency)],
        [(approach, run, defended(defence.consistency, better)) for better in by_mark],
    ):
        # A withheld score is one that would be above the cap, so it comes after every score that is given.
        scores = [reasoning_score(PROBLEM, *parts).score for parts in rounds]
        scores = [float("inf") if score is None else score for score in scores]
        assert scores == sorted(scores)


@given(grades, runs, defences)
def test_the_debrief_names_every_misconception_and_keeps_outside_text_inert(approach, run, defence):
    text = debrief(PROBLEM, approach, run, defence, reasoning_score(PROBLEM, approach, run, defence))
    expressed = any(one.misconceptions for one in (approach, *defence.follow_ups))
    [misconception] = PROBLEM.misconceptions
    assert text.count(misconception.claim) == text.count(misconception.correction) == int(expressed)
    assert {node.type for node in parse(text).walk()}.isdisjoint({"link", "image", "heading", "fence"})


EMPTY_FAILS = CaseResult(passed=False, edge=Edge.EMPTY)


@pytest.mark.parametrize(
    ("approach", "run", "defence", "tags"),
    [
        (FULL, ran(10, growth=Growth.LINEAR), defended(), []),
        (UNSURE, None, defended(None, UNSURE, UNGRADED), []),
        (HALF, ran(10, growth=Growth.QUADRATIC), defended(), [Tag.TOO_SLOW, Tag.INCOMPLETE_APPROACH]),
        (FULL, ran(9, cases=(EMPTY_FAILS,)), defended(), [Tag.FAILING_CODE, Tag.EDGE_CASES]),
        (FULL, ran(8, cases=(EMPTY_FAILS, CaseResult(passed=False))), defended(), [Tag.FAILING_CODE]),
        (FULL, None, defended(Consistency.CONTRADICTED, measured=True), [Tag.MISJUDGED_COMPLEXITY]),
        (FULL, None, defended(Consistency.PARTLY_MATCHED, HALF), [Tag.INCONSISTENT, Tag.WEAK_JUSTIFICATION]),
        (NOTHING, None, defended(second=NOTHING), [Tag.INCORRECT_APPROACH, Tag.WEAK_ADAPTATION]),
        (grade(Verdict.UNSURE, misconceptions=(0,)), None, defended(), [Tag.MISCONCEPTION]),
    ],
)
def test_tags(approach, run, defence, tags):
    assert list(reasoning_score(PROBLEM, approach, run, defence).tags) == tags


def test_the_debrief_says_why_an_approach_that_may_be_incorrect_leaves_no_score():
    parts = (DOUBTFUL, ran(10), defended(None))
    text = plain(debrief(PROBLEM, *parts, reasoning_score(PROBLEM, *parts)))
    assert text.startswith("No score. It turns on whether your approach is right")
    assert "Code: 100%" in text


def test_the_debrief_says_what_the_score_rests_on_and_who_graded():
    approach = HALF.model_copy(update={"grader": Judge.LLM, "model": "openai:small"})
    parts = approach, ran(9, cases=(EMPTY_FAILS,)), defended(None, FULL, UNGRADED, fallback="the LLM timed out")
    text = plain(debrief(PROBLEM, *parts, reasoning_score(PROBLEM, *parts)))
    for words in (
        "Score: 5 out of 10. It is capped, from 7.3, because the code did not pass its tests.",
        "It rests on approach, code and follow-up 1 alone; consistency and follow-up 2 could not be judged",
        f"Approach: 50% (weight 35%). Graded by openai:small.\n\n- Missing: {PROBLEM.key_points[1].text}",
        "It passed 9 of 10 tests.",
        "Consistency: unavailable (weight 15%). Not judged, because the LLM timed out.",
        "Follow-up 1: 100% (weight 10%). Graded by the local grader.",
        "Not graded, because the models are missing.",
        "the code failed on empty input.",
    ):
        assert words in text
