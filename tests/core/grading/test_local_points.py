import pytest

from core.domain.grades import Mark, Verdict
from core.grading.local.judgement import judge
from corpus import models
from corpus.questions import KeyPoint, Rubric
from tests.core.grading.known_misses import known_miss
from tests.harness import BANK

MERGE = BANK.questions["delivery/git-resolve-conflict"]
THREADS = BANK.questions["java/thread-start-vs-run"]
RIGHT = "start launches a new thread, and run just executes on the current thread."


@pytest.fixture(scope="module", autouse=True)
def _models():
    models.download(False)


@pytest.mark.parametrize(
    "answer",
    [
        "Both sides edited the same lines. Fix the files, delete the markers, stage them and commit.",
        "Overlapping edits. Resolve markers by hand, then `git add` and `git commit`.",
    ],
)
def test_orders_and_code_are_not_taken_for_a_keyword_list(answer):
    assert judge(MERGE, answer).verdict is Verdict.CORRECT


@pytest.mark.parametrize(
    "answer",
    [
        "branches, file, markers, edit, stage, commit, merge, overlap",
        "the branches of the file and the markers of the edit and the stage of the commit",
    ],
)
def test_a_plain_keyword_list_is_incorrect_rather_than_unsure(answer):
    grade = judge(MERGE, answer)
    assert (grade.verdict, set(grade.marks)) == (Verdict.INCORRECT, {Mark.MISSING})


def test_the_model_answer_is_correct_even_if_it_reads_as_a_keyword_list():
    layers = "physical, link, network, transport, session, presentation, application"
    rubric = Rubric(question="Name the OSI layers.", answer=layers, key_points=(KeyPoint(text=layers),))
    assert judge(rubric, layers).verdict is Verdict.CORRECT


@known_miss("the model answer word for word drowns what follows it")
def test_an_added_claim_at_odds_with_the_model_answer_is_quoted_and_is_not_correct():
    grade = judge(MERGE, f"{MERGE.answer} There is no way to back out of a merge.")
    assert (grade.verdict, grade.untrue) == (Verdict.PARTIAL, "There is no way to back out of a merge.")


def test_each_point_is_given_the_words_as_they_were_typed():
    grade = judge(THREADS, "start() launches a NEW thread. run's just a call on the current thread")
    assert grade.quotes == ("start() launches a NEW thread.", "run's just a call on the current thread")


@pytest.mark.parametrize(
    ("question_id", "answer", "verdict"),
    [
        (
            "dsa/merge-intervals",
            "Sort by start, then extend the last interval whenever the next overlaps. O(n^2)",
            "partial",
        ),
        ("design/serial-availability", "All must be up, so you multiply the availabilities. About 97%", "partial"),
        (
            "security/path-traversal",
            "It prints /srv/files/tmp/secret. An absolute part discards what came before. Resolve the path and check "
            "that it is inside the base directory.",
            "partial",
        ),
        (
            "networking/status-401-vs-403",
            "401 is when the credentials are missing or invalid. No idea about 403.",
            "partial",
        ),
        ("dsa/doubling-inner-loop", "nlogn. outer is n, inner doubles j so log n steps", "correct"),
        ("web/react-mutating-state", "same ref so react bails out. do setItems([...items, x])", "correct"),
    ],
)
def test_a_slip_is_caught_and_a_terse_answer_is_not_held_against_anyone(question_id, answer, verdict):
    assert judge(BANK.questions[question_id], answer).verdict == verdict


def test_a_terse_half_answer_meets_a_point():
    answer = "JSESSIONID cookie, container looks up the session by that id in its own map"
    assert Mark.MET in judge(BANK.questions["java/servlet-session-tracking"], answer).marks


@pytest.mark.parametrize(
    "aside",
    [
        "I learnt this in my first job.",
        pytest.param("Calling start twice throws an exception.", marks=known_miss("it is taken for a contradiction")),
    ],
)
def test_a_harmless_aside_costs_nothing(aside):
    assert judge(THREADS, f"{RIGHT} {aside}").verdict is Verdict.CORRECT


@known_miss("the swap is only partly caught")
def test_names_that_share_a_stem_can_be_caught_swapped():
    rubric = Rubric(
        question="How do `throw` and `throws` differ?",
        answer="`throw` raises an exception. `throws` declares what a method may pass on.",
        key_points=(KeyPoint(text="`throw` raises an exception."), KeyPoint(text="`throws` declares what may escape.")),
    )
    assert judge(rubric, "throws raises an exception, and throw declares what may escape").verdict is Verdict.INCORRECT
    assert judge(rubric, "throw raises an exception, and throws declares what may escape").verdict is Verdict.CORRECT
