import re

import pytest

from core.domain.grades import Judge, Mark, Verdict
from core.grading.stories.by_meaning import judge
from core.grading.stories.grade import Element
from core.grading.stories.passages import passages
from corpus import models
from corpus.behavioural import load_behavioural

QUESTIONS = load_behavioural()[1]
MISTAKE = QUESTIONS[0].model_copy(
    update={
        "theme": "failure",
        "form": "story",
        "question": "Tell me about a mistake of yours that reached production.",
        "about": ("I made a mistake.", "My change broke something in production.", "I fixed what I had broken."),
    }
)
SITUATION = "Last autumn I shipped a rounding bug by mistake, and our parking app overcharged 300 drivers in a morning."
ACTIONS = "I rolled my change back, wrote a script to refund each driver, and added tests for the half-penny cases."
WE = "We rolled the change back, and the team wrote a script to refund each driver."
RESULT = "Everyone had their money by the next day, and billing complaints fell from twenty a month to two."
LESSON = "Since then I replay a day of real payments before I merge anything that touches prices."
STORY = f"{SITUATION} {ACTIONS} {RESULT} {LESSON}"


@pytest.fixture(scope="module", autouse=True)
def _models():
    models.download(False)


def test_each_element_is_quoted():
    grade = judge(MISTAKE, STORY)
    assert (grade.verdict, grade.grader, grade.gaps) == (Verdict.CORRECT, Judge.LOCAL, ())
    assert grade.to_grade().quotes == (SITUATION, ACTIONS, RESULT, LESSON)


@pytest.mark.parametrize(
    "answer",
    [
        re.sub(r"[.,]", "", STORY.lower()),
        f"**Situation:** {SITUATION}\n**Action:** {ACTIONS}\n**Result:** {RESULT}",
        f"{STORY} \ud83d \x00",
    ],
    ids=["spoken", "labelled", "awkward"],
)
def test_how_a_story_is_typed_does_not_matter(answer):
    assert judge(MISTAKE, answer).verdict is Verdict.CORRECT


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.id)
def test_every_example_passes(question):
    assert judge(question, question.answer).verdict is Verdict.CORRECT


@pytest.mark.parametrize(
    "answer",
    [
        "Situation: a serious mistake reached production. Action: I took decisive steps and aligned everyone. "
        "Result: quality rose by 80%. Learning: accountability matters.",
        "If my bug overcharged drivers, I would roll it back and refund them. Complaints would fall to two a month.",
        f"{MISTAKE.question} " * 4,
        f"{SITUATION} " * 4,
        "?!",
        "a" * 8000,
    ],
    ids=["labels", "hypothetical", "echo", "repeated", "marks", "one word"],
)
def test_an_empty_answer_does_not_pass(answer):
    grade = judge(MISTAKE, answer)
    assert grade.verdict is not Verdict.CORRECT
    assert grade.score < judge(MISTAKE, STORY).score / 2


def test_a_reply_says_what_i_did():
    told = f"{SITUATION} {WE} {RESULT} {LESSON}"
    before, after = judge(MISTAKE, told), judge(MISTAKE, f"{told}\n{ACTIONS}")
    assert (before.only_we, before.gaps, before.verdict) == (True, (Element.ACTIONS,), Verdict.PARTIAL)
    assert (after.only_we, after.verdict) == (False, Verdict.CORRECT)


def test_a_reply_gives_the_evidence():
    told = f"{SITUATION} {ACTIONS} It all went well after that. {LESSON}"
    before, after = judge(MISTAKE, told), judge(MISTAKE, f"{told}\n{RESULT}")
    assert (before.has_evidence, before.finding(Element.RESULT).mark) == (False, Mark.PARTIAL)
    assert (after.has_evidence, after.verdict) == (True, Verdict.CORRECT)


def test_a_fine_story_on_another_subject_does_not_pass():
    grade = judge(
        MISTAKE,
        "Our intern Sam was too nervous to speak at design reviews last summer. I coached him every Thursday and had "
        "him rehearse his proposal with me. By August he was chairing the review, and he got a return offer.",
    )
    assert (grade.relevant, grade.finding(Element.ACTIONS).mark) == (False, Mark.MET)
    assert grade.verdict is not Verdict.CORRECT


def test_passages_are_the_learners_words_without_labels():
    assert passages("S: It took 2.5 days, e.g. in May.\n- Result: it broke") == [
        "It took 2.5 days, e.g. in May.",
        "it broke",
    ]
    spoken = re.sub(r"[.,]", "", STORY.lower())
    assert len(passages(spoken)) > 2
    assert " ".join(passages(spoken)) == spoken
