"""What a follow-up decides, and the learner's words in the feedback, with a grader that says what it is told to."""

from pathlib import Path

import pytest

from core.domain.grades import Grade, Judge, Mark, Verdict
from core.rounds.concept.probes import make_sure
from core.rounds.concept.second_grade import passed, together
from tests.harness import BANK, Chat, only

HASHMAP = BANK.questions["java/hashmap-internals"]
TOTALS = "SELECT answered, counted, credit FROM topic_totals"
MARKS = {"+": Mark.MET, "?": Mark.PARTIAL, "-": Mark.MISSING, "x": Mark.INCORRECT}


def grade(verdict, marks, grader=Judge.LOCAL, **more):
    return Grade(verdict=verdict, score=0.5, grader=grader, marks=tuple(MARKS[mark] for mark in marks), **more)


DOUBT = grade("unsure", "+++?", quotes=("it hashes", "chains", "equals", "gets bigger"))
GRADES = {
    "first": DOUBT,
    "met": grade("partial", "---+", quotes=("", "", "", "it doubles")),
    "it never grows": grade("incorrect", "---x", quotes=("", "", "", "it never grows")),
    "left out": grade("incorrect", "----"),
    "vague": grade("unsure", "---?"),
    "foreign": grade("unsure", ""),
    "markup": grade("correct", "++++", quotes=("**a**\n# <@1> [b](c)", "y" * 500, "twice", "twice")),
    "false aside": grade("partial", "++++", untrue="it is *sorted*"),
}


class Scripted:
    async def grade(self, _rubric, answer):
        return GRADES[answer]


@pytest.fixture
async def chat(tmp_path, models):
    async with Chat(tmp_path, models, llm=Scripted()) as chat:
        yield chat


async def test_a_doubt_is_asked_about_and_clearing_it_up_is_no_hint(chat):
    asked = await chat.answer("first", HASHMAP)
    assert "Let me make sure I follow. Can you spell out your answer to “as the map fills up”?" in asked
    assert await chat.rows(TOTALS) == [(1, 0, 0)]
    await chat.restart()
    assert HASHMAP.hint not in only(await chat.say("hint"))
    feedback = (await chat.press("Answer", fill={"answer": "met"}))[0]
    assert feedback.text.startswith("Correct")
    assert "Hard" not in feedback
    feedback = only(await chat.press("Model answer"))
    assert ("You: “it hashes”" in feedback, "You: “it doubles”" in feedback, "bigger" in feedback) == (
        True,
        True,
        False,
    )
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
    assert await chat.rows("SELECT rating FROM ratings ORDER BY id") == [(None,), (3,)]


async def test_a_hint_before_the_doubt_still_counts(chat):
    await chat.say(f"/practice {HASHMAP.id}")
    for words in ("hint", "first", "met"):
        await chat.say(words)
    assert await chat.rows("SELECT rating FROM ratings ORDER BY id") == [(None,), (2,)]


@pytest.mark.parametrize("reply", ["it never grows", "left out", "idk", "pass"])
async def test_a_point_that_the_reply_does_not_make_is_not_met(chat, reply):
    await chat.answer("first", HASHMAP)
    feedback, point = (await chat.say(reply))[0], HASHMAP.key_points[3].text
    wrong = f"You said otherwise. In fact: {point}\n↳ You: “it never grows”"
    assert feedback.text.startswith("Partly right")
    assert (wrong if reply == "it never grows" else f"Missing: {point}") in feedback
    assert await chat.rows(TOTALS) == [(1, 1, 0.5)]
    report = Path(only(await chat.say("/report")).files[0]).read_text()
    assert ("After a follow-up" in report, "**Partly right.**" in report) == (True, True)


@pytest.mark.parametrize("reply", ["vague", "foreign", "skip", "stop", "/practice sql"])
async def test_the_learner_decides_a_doubt_that_remains(chat, reply):
    await chat.answer("first", HASHMAP)
    feedback = (await chat.say(reply))[0]
    assert (feedback.text.startswith("I'm unsure"), "Partly right" in feedback.buttons) == (True, True)
    assert await chat.rows(TOTALS) == [(1, 0, 0)]


async def test_with_no_marks_there_is_nothing_to_ask(chat):
    assert (await chat.answer("foreign", HASHMAP)).text.startswith("I'm unsure")


async def test_quoted_words_are_short_and_stay_text(chat):
    await chat.answer("markup", HASHMAP)
    feedback = only(await chat.press("Model answer"))
    assert "You: “**a** # <@1> [b](c)”" in feedback
    assert (f"“{'y' * 99}…”" in feedback, feedback.text.count("“twice”")) == (True, 1)
    assert "This does not fit the model answer: “it is *sorted*”" in await chat.answer("false aside", HASHMAP)


@pytest.mark.parametrize("first", [("unsure", "+?"), ("partial", "+-")])
@pytest.mark.parametrize("claim", [{"untrue": "it is sorted"}, {"misconceptions": (0,)}])
def test_a_false_claim_in_either_half_is_never_correct(first, claim):
    for both in (
        together(grade(*first, **claim), grade("correct", "++")),
        together(grade(*first), grade("partial", "++", **claim)),
    ):
        assert (both.verdict, both.model_dump(include=set(claim))) == (Verdict.PARTIAL, claim)


@pytest.mark.parametrize(
    ("first", "reply", "verdict"),
    [
        (grade("partial", "+x-"), grade("partial", "--+"), "partial"),
        (grade("partial", "+x-"), grade("partial", "-++"), "correct"),
        (grade("partial", "+-"), grade("partial", "x+"), "partial"),
        (grade("partial", "+-"), grade("incorrect", "xx"), "partial"),
        (grade("partial", "+?-"), grade("partial", "--+"), "partial"),
        (grade("unsure", "+?"), grade("partial", "x+"), "partial"),
        (grade("unsure", "?-"), grade("incorrect", "--"), "incorrect"),
        (grade("unsure", "??"), grade("partial", "+-"), "partial"),
        (grade("unsure", "+?"), grade("partial", "-?", Judge.LLM), "partial"),
    ],
)
def test_the_verdict_of_both_halves(first, reply, verdict):
    assert together(first, reply).verdict == verdict


def test_passing_with_no_sure_point_is_a_miss():
    assert passed(grade("unsure", "??")).verdict is Verdict.INCORRECT


def test_making_sure_has_only_the_words_of_the_question_or_the_learner():
    frame = "Can you spell out your answer to what mean by mine where comes in take me through whole once more a little"
    asked = set()
    for question in BANK.concepts.values():
        size = len(question.key_points)
        for position in range(size):
            marks = "+" * position + "?" + "+" * (size - position - 1)
            text = make_sure(question, grade("unsure", marks, quotes=("",) * position + ("mine",)))
            words = {word.strip("“”.,?") for word in text.split()} - set(frame.split())
            assert [word for word in words if word not in question.question] == []
            asked.add(text)
    assert "Can you spell out what you mean by “mine”?" in asked


def test_many_doubts_ask_for_the_whole_answer():
    assert "whole answer" in make_sure(HASHMAP, grade("unsure", "????"))
