import re

import pytest

from core.domain.grades import Mark, Verdict
from core.grading.local.judgement import judge
from corpus import models
from tests.core.grading.known_misses import known_miss
from tests.harness import BANK


@pytest.fixture(scope="module", autouse=True)
def _models():
    models.download(False)


# Each {right|swapped} gives both wordings.
@pytest.mark.parametrize(
    ("question_id", "template"),
    [
        pytest.param(
            "design/replication-vs-sharding",
            "{Replication|Sharding} puts the same data on several nodes, {sharding|replication} divides the data "
            "between nodes. Writes scale with {sharding|replication}.",
            marks=known_miss("the right wording's last sentence is taken for a swap"),
        ),
        (
            "java/queue-offer-poll-vs-add-remove",
            "When it's full, {add|offer} throws and {offer|add} gives false. "
            "When it's empty, {remove|poll} throws and {poll|remove} gives null.",
        ),
        (
            "python/lock-vs-rlock",
            "With {a Lock|an RLock} the thread deadlocks on itself. "
            "{An RLock|A plain Lock} can be taken again by the thread that owns it.",
        ),
        (
            "java/suppressed-exceptions",
            "You get the {body's|close} exception, with the one from {close|the body} attached as suppressed. "
            "With plain finally the {close|body's} exception replaces the other.",
        ),
    ],
)
def test_a_right_answer_stops_being_correct_when_two_concepts_are_swapped(question_id, template):
    answers = (re.sub(r"\{(.*?)\|(.*?)\}", side, template) for side in (r"\1", r"\2"))
    right, swapped = (judge(BANK.questions[question_id], answer) for answer in answers)
    assert right.verdict is Verdict.CORRECT
    assert swapped.verdict is not Verdict.CORRECT
    assert swapped.score < right.score


def test_a_swap_leaves_the_other_points_met():
    answer = (
        "An iterator is something that can give you an iterable, and the iterable hands out items one by one with "
        "__next__. The loop stops on StopIteration."
    )
    grade = judge(BANK.questions["python/iterable-vs-iterator"], answer)
    assert grade.marks == (Mark.INCORRECT, Mark.INCORRECT, Mark.MET)


@pytest.mark.parametrize(("verb", "correct"), [("can", False), ("can't", True)])
def test_an_aside_that_is_nearest_to_a_misconception_casts_doubt_unless_it_denies_it(verb, correct):
    answer = (
        "A hard link is a second name for the inode, a symlink is a little file holding a path. Delete the original "
        f"and the hard link still works while the symlink dangles. Hard links {verb} cross file systems."
    )
    assert (judge(BANK.questions["os/hard-vs-symbolic-link"], answer).verdict is Verdict.CORRECT) is correct
